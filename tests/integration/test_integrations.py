"""What needs no framework. The rest is in tests/frameworks."""

import json
import shutil
import sys

import pytest
from support.hotel import FALSE, TRUE, example
from support.network import closed_port
from support.processes import CHECKOUT, run
from typer.testing import CliRunner

from groundwire import Client, InvalidRequestError, LimitExceededError, UnavailableError
from groundwire.cli import app
from groundwire.integrations.checker import Checker
from groundwire.testing import assert_grounded
from groundwire_contracts.errors import SettingsError

EVIDENCE = [{"role": "system", "content": TRUE}]


def test_a_failed_assertion_shows_the_claim_and_its_quote():
    with pytest.raises(AssertionError) as failed:
        assert_grounded(FALSE, [TRUE])
    assert f"{failed.value}\n" == example("Tests", 1)


def test_a_failed_assertion_names_an_invented_argument():
    asked = [{"role": "user", "content": "Please cancel order NW-39001."}]
    call = {"name": "cancel", "arguments": {"order_id": "NW-99999"}}
    with pytest.raises(AssertionError, match=r"cancel\(order_id=NW-99999\)"):
        assert_grounded(None, messages=asked, tool_calls=[call])


def test_an_unchecked_answer_fails_and_a_greeting_passes():
    with pytest.raises(AssertionError, match="The answer is unchecked"):
        assert_grounded(TRUE)
    assert assert_grounded("Hello!").verdict == "no_claims"


def test_an_assertion_leaves_the_callers_client_open():
    with Client() as client:
        for _ in range(2):
            assert assert_grounded(TRUE, messages=EVIDENCE, client=client).verdict == "grounded"


def test_a_sources_name_cannot_steer_the_terminal():
    with pytest.raises(AssertionError) as failed:
        assert_grounded(FALSE, [{"id": "a\x1b[2J\nb", "text": TRUE}])
    assert r"'a\x1b[2J\nb'" in str(failed.value)


@pytest.mark.parametrize(
    ("policy", "options", "named"),
    [
        ("fix", {}, "'fix'"),
        ("block", {"on_unchecked": "allow"}, "'allow'"),
        ("block", {"run_id": "a"}, "'run_id'"),
        ("block", {"sensitivity": "hot"}, "sensitivity"),
    ],
)
def test_a_wrong_option_is_refused_at_once(policy, options, named):
    with pytest.raises(InvalidRequestError, match=named):
        Checker(policy, **options)


@pytest.mark.parametrize("error", [UnavailableError, LimitExceededError])
async def test_a_check_that_cannot_run_raises_or_passes_as_unchecked(error):
    is_down = error is UnavailableError
    url = f"nats://127.0.0.1:{closed_port()}"
    with Client(nats_url=url) if is_down else Client(max_answer_chars=10) as client:
        with pytest.raises(error):
            await Checker("block", client=client).adecide(FALSE, EVIDENCE)
        for checker in (
            Checker("annotate", client=client),
            Checker("block", client=client, on_unchecked="pass"),
        ):
            decision = checker.decide(FALSE, EVIDENCE)
            assert (decision.text, decision.annotation.verdict) == (FALSE, "unchecked")
            assert "could not be checked" in decision.annotation.warnings[0]


def test_a_refusal_is_in_the_language_of_the_reply():
    sources = ["L'hôtel a 40 chambres et une piscine."]
    decision = Checker("block", sources=sources).decide(
        "L'hôtel a 400 chambres et une piscine.", []
    )
    assert decision.text.startswith("Je ne peux pas")


def test_mcp_names_the_extra_that_it_lacks(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(SettingsError, match="`mcp` extra"):
        app(["mcp"], standalone_mode=False)


def test_no_framework_is_imported_until_it_is_used():
    code = "import sys, groundwire.cli, groundwire.testing, groundwire.integrations.checker\n"
    loaded = run(sys.executable, "-c", code + "print(*sys.modules)").stdout.split()
    assert "groundwire.testing" in loaded
    assert {"agents", "langchain", "litellm", "mcp", "pydantic_ai"}.isdisjoint(loaded)


def test_the_example_checks_a_dataset_of_deepevals():
    shutil.copy(CHECKOUT / "tests/unit/batch_files/deepeval/saved.csv", ".")
    done = CliRunner().invoke(app, example("DeepEval").split()[1:])
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    assert verdicts == ["hallucinated", "grounded", "grounded"]
