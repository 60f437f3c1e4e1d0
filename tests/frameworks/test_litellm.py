"""The guardrail in LiteLLM's own proxy, started from a config file."""

import json
import re
import sys
from pathlib import Path

import httpx
import pytest
import yaml
from support.hotel import FALSE, QUESTION, REFUSAL, TRUE, example
from support.network import closed_port
from support.processes import Running

KEY = "sk-only-for-these-tests-0123456789"
CALL = {"name": "find_hotel", "arguments": "{}"}
BODIES = {
    "chat/completions": {
        "messages": [
            {"role": "user", "content": QUESTION},
            {
                "role": "assistant",
                "tool_calls": [{"id": "1", "type": "function", "function": CALL}],
            },
            {"role": "tool", "tool_call_id": "1", "content": TRUE},
        ]
    },
    "responses": {
        "input": [
            {"role": "user", "content": QUESTION},
            {"type": "function_call", "call_id": "1", **CALL},
            {"type": "function_call_output", "call_id": "1", "output": TRUE},
        ]
    },
    "messages": {
        "max_tokens": 100,
        "system": TRUE,
        "messages": [{"role": "user", "content": QUESTION}],
    },
}


@pytest.fixture(scope="module")
def post(model, tmp_path_factory):
    """The example's guardrail is always on, and a request can add one for `correct` or `block`."""
    config = yaml.safe_load(example("LiteLLM"))
    documented = config["guardrails"][0]["litellm_params"]
    for policy in ("correct", "block"):
        params = documented | {"default_on": False, "groundwire": {"policy": policy}}
        config["guardrails"].append({"guardrail_name": policy, "litellm_params": params})
    upstream = {"model": "openai/m", "api_base": model.url, "api_key": "unused"}
    config["model_list"] = [{"model_name": "m", "litellm_params": upstream}]
    config["general_settings"] = {"master_key": KEY}
    (path := tmp_path_factory.mktemp("litellm") / "config.yaml").write_text(yaml.safe_dump(config))
    port, program = closed_port(), [Path(sys.executable).with_name("litellm")]
    arguments = ("--config", path, "--host", "127.0.0.1", "--port", str(port))
    with Running(*arguments, program=program) as proxy:
        proxy.wait_for("Uvicorn running")

        def post(route, said, policy=None, **more):
            model.says(said)
            body = {"model": "m", "guardrails": [policy] if policy else [], **BODIES[route], **more}
            url, headers = f"http://127.0.0.1:{port}/v1/{route}", {"Authorization": f"Bearer {KEY}"}
            return httpx.post(url, json=body, headers=headers, timeout=None)

        yield post


def streamed_text(reply):
    return "".join(re.findall(r'"(?:content|delta|text)": ?"(.)"', reply.text))


@pytest.mark.parametrize("route", BODIES)
@pytest.mark.parametrize(
    ("policy", "said", "shown", "verdict"),
    [
        (None, FALSE, FALSE, "hallucinated"),
        ("correct", FALSE, TRUE, "hallucinated"),
        ("block", TRUE, TRUE, "grounded"),
    ],
)
def test_a_reply_is_checked_against_its_request(post, route, policy, said, shown, verdict):
    reply = post(route, said, policy)
    assert (reply.status_code, reply.headers.get("Groundwire-Verdict")) == (200, verdict)
    assert set(re.findall(r"The hotel has \d+ rooms\.", reply.text)) == {shown}


@pytest.mark.parametrize("route", BODIES)
def test_a_false_reply_is_blocked(post, route):
    reply = post(route, FALSE, "block")
    assert reply.status_code == 400
    assert REFUSAL in reply.text and FALSE not in reply.text


@pytest.mark.parametrize("route", BODIES)
@pytest.mark.parametrize("policy", ["correct", "block"])
def test_a_stream_is_held_back_until_it_has_passed(post, route, policy):
    assert streamed_text(post(route, TRUE, policy, stream=True)) == TRUE
    blocked = post(route, FALSE, policy, stream=True)
    assert REFUSAL in blocked.text and FALSE not in blocked.text
    assert streamed_text(blocked) == ""


def test_annotate_lets_a_false_stream_pass(post):
    assert streamed_text(post("chat/completions", FALSE, stream=True)) == FALSE


def test_json_is_blocked_and_not_edited(post):
    def status(text):
        said, form = json.dumps({"text": text}), {"type": "json_object"}
        return post("chat/completions", said, "correct", response_format=form).status_code

    assert (status(TRUE), status(FALSE)) == (200, 400)


def test_a_reply_with_no_evidence_is_unchecked_and_so_blocked(post):
    assert post("responses", TRUE, input=QUESTION).headers["Groundwire-Verdict"] == "unchecked"
    assert post("responses", TRUE, "block", input=QUESTION).status_code == 400
    assert post("responses", TRUE, "block", input=QUESTION, instructions=TRUE).status_code == 200
