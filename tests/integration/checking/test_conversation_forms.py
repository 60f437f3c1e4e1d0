"""Every way in takes a conversation in each of its three forms."""

import csv
import json
from pathlib import Path

import pytest
from anthropic.types import ToolUseBlock
from openai.types.chat import ChatCompletionMessage
from openai.types.responses import ResponseFunctionToolCall
from support.conversations import ANTHROPIC, ASKED, CHAT, FORMS, RESPONSES, RESULT, SYSTEM
from typer.testing import CliRunner

from groundwire import Client, InvalidRequestError
from groundwire.cli import app
from groundwire.cli.actions.check import read_messages
from groundwire_shared.settings import Settings

WRONG = RESULT.replace("12", "21")
ROWS = [
    {"answer": answer, "messages": messages, "hallucinated": answer == WRONG}
    for messages in FORMS.values()
    for answer in (RESULT, WRONG)
]
VERDICTS = ["grounded", "hallucinated"] * len(FORMS)


def run(*arguments: str):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def saved(value: object) -> str:
    Path("given.json").write_text(json.dumps(value))
    return "given.json"


def verdicts(output: str) -> list[str]:
    return [json.loads(line)["verdict"] for line in output.splitlines()]


def test_the_client():
    with Client() as client:
        reports = [client.check(row["answer"], messages=row["messages"]) for row in ROWS]
    assert [report.verdict for report in reports] == VERDICTS
    assert {report.claims[0].evidence[0].source for report in reports} == {"message 4 (tool)"}


def test_the_client_takes_the_objects_of_the_providers_sdks_and_no_others():
    calls = {
        "chat": ChatCompletionMessage(**CHAT[2]),
        "responses": ResponseFunctionToolCall(**RESPONSES[2]),
        "anthropic": {"role": "assistant", "content": [ToolUseBlock(**ANTHROPIC[2]["content"][1])]},
    }
    with Client() as client:
        for form, call in calls.items():
            messages = [*FORMS[form][:2], call, FORMS[form][3]]
            assert client.check(RESULT, messages=messages).verdict == "grounded"
        with pytest.raises(InvalidRequestError, match=r"messages\.0"):
            client.check(RESULT, messages=[object()])


@pytest.mark.parametrize("form", FORMS)
def test_the_messages_option(form):
    file = saved(FORMS[form])
    done = [run("check", "--text", answer, "--messages", file) for answer in (RESULT, WRONG)]
    assert [each.exit_code for each in done] == [0, 1]


@pytest.mark.parametrize(
    ("body", "read"),
    [
        ({"model": "m", "messages": CHAT}, CHAT),
        ({"instructions": SYSTEM, "input": RESPONSES[1:]}, [CHAT[0], *RESPONSES[1:]]),
        ({"system": ANTHROPIC[0]["content"], "messages": ANTHROPIC[1:]}, ANTHROPIC),
        ({"input": ASKED}, [CHAT[1]]),
    ],
)
def test_the_file_may_be_the_body_of_a_request(body, read):
    assert read_messages(Path(saved(body)), Settings()) == read


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[{", "not valid JSON"),
        ('["Hi."]', "list of messages"),
        ('"Hi."', "list of messages"),
        ('{"turns": []}', "list of messages"),
        ("[" * 5000, "max_json_depth"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_conversation_is_named(content, cause):
    Path("given.json").write_text(content)
    with pytest.raises(InvalidRequestError, match=f"given.json: .*{cause}"):
        read_messages(Path("given.json"), Settings())


@pytest.mark.parametrize("kind", ["jsonl", "json", "csv"])
def test_a_batch(kind):
    with Path("rows").open("w", newline="") as file:
        if kind == "csv":
            cells = [(row["answer"], json.dumps(row["messages"])) for row in ROWS]
            csv.writer(file).writerows([("answer", "messages"), *cells])
        else:
            file.write("\n".join(map(json.dumps, ROWS if kind == "jsonl" else [ROWS])))
    assert verdicts(run("check", "--batch", "rows").stdout) == VERDICTS


def test_in_a_batch_a_rows_own_messages_stand():
    own = [{"role": "tool", "content": WRONG}]
    Path("rows").write_text(json.dumps([{"answer": WRONG}, {"answer": WRONG, "messages": own}]))
    done = run("check", "--batch", "rows", "--messages", saved(ANTHROPIC))
    assert verdicts(done.stdout) == ["hallucinated", "grounded"]


def test_an_evaluation():
    gates = ("--fail-under", "precision=1", "--fail-under", "recall=1")
    assert run("eval", saved(ROWS), *gates).exit_code == 0
    flipped = [row | {"hallucinated": not row["hallucinated"]} for row in ROWS]
    assert run("eval", saved(flipped), *gates).exit_code == 1
