"""One prompt through each provider's SDK, to a stand-in that speaks their wire formats."""

import asyncio
import json
import time
from decimal import Decimal
from pathlib import Path

import pytest
from support.llm import (
    CACHED,
    HANG_UP,
    INPUT,
    OUTPUT,
    SILENCE,
    Ending,
    Failure,
    anthropic_error,
    language_model,
    openai_error,
)
from support.network import closed_port
from support.provider import serving_provider

from groundwire_contracts.internal.commands import RewordQuery
from groundwire_contracts.internal.parcels import PassagesParcel
from groundwire_shared.lang import in_words
from groundwire_shared.llm import retrying
from groundwire_shared.llm.client import Chat
from groundwire_shared.llm.endpoints import endpoint_of
from groundwire_shared.prompts.asking import JUDGE, ToJudge
from groundwire_shared.settings import Settings

YES = {"answers_it": True}
CLAUDE = "anthropic:claude-haiku-4-5"
BEDROCK = "bedrock:us.anthropic.claude-haiku-4-5-20251001-v1:0"
PLENTY = {"model_calls": 20, "tokens": 100_000, "cost_usd": 1}


@pytest.fixture(autouse=True)
def _no_back_off(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(retrying, "back_off_s", lambda _: 0)


async def ask(allowance=(), retries=2, more_follow=False, answer="Yes.", deadline=None, **settings):
    command = RewordQuery(
        run_id="r",
        step="s",
        deadline=deadline,
        tried=[],
        nearest=PassagesParcel(),
        stages=["judge"],
        allowance=PLENTY | dict(allowance),
        call_retries=retries,
    )
    chat = Chat(command, Settings(**settings))
    said = await chat.ask(JUDGE, ToJudge(question="Why?", answer=answer), more_follow=more_follow)
    assert "very-secret" not in repr(chat.usage())
    warnings = [in_words(warning) for warning in chat.usage()["warnings"]]
    assert "very-secret" not in "".join(warnings)
    return said and said.reply.answers_it, chat.usage() | {"warnings": warnings}


@pytest.mark.parametrize(
    ("name", "is_priced"), [("gpt-4o", False), (CLAUDE, True), (BEDROCK, True)]
)
async def test_each_provider_counts_cached_tokens_apart(model, name: str, is_priced: bool) -> None:
    model.script(judge=YES)
    reply, usage = await ask(llm_model=name)
    [use], [received] = usage["model_usage"], model.received
    assert (reply, usage["warnings"], use.prompt) == (True, [], JUDGE.reference)
    assert (use.input_tokens, use.cached_tokens, use.output_tokens) == (
        INPUT - CACHED,
        CACHED,
        OUTPUT,
    )
    assert usage["used"]["tokens"] == INPUT + OUTPUT
    # A gateway may charge anything for a known name.
    assert (
        Decimal("0.001") < use.cost_usd < Decimal("0.0015") if is_priced else use.cost_usd is None
    )
    assert "sk-very-secret-123" in received.key
    assert "json_schema" in json.dumps(received.body)
    assert not any(
        word in json.dumps(received.body) for word in ("temperature", "cache", '"tools"')
    )


async def test_an_operators_price_and_cap_field(model) -> None:
    model.script(judge=YES)
    prices = {"small": {"input": 2, "cached": 1, "output": 10}}
    _, usage = await ask(llm_prices=prices)
    await ask(llm_cap_field="max_completion_tokens", llm_temperature=0)
    usual, newer = (received.body for received in model.received)
    assert usage["model_usage"][0].cost_usd == usage["used"]["cost_usd"] == Decimal("0.0035")
    assert (usual["max_tokens"], usual["response_format"]["json_schema"]["strict"]) == (4096, True)
    assert (newer["max_completion_tokens"], newer["temperature"], "max_tokens" in newer) == (
        4096,
        0,
        False,
    )
    assert [message["role"] for message in usual["messages"]] == ["system", "user"]


async def test_no_temperature_goes_to_anthropic(model, recwarn) -> None:
    model.script(judge=YES)
    reply, _ = await ask(llm_model=CLAUDE, llm_temperature=0)
    assert (reply, "temperature" in model.received[0].body) == (True, False)
    assert not [warning for warning in recwarn if "temperature" in str(warning.message)]


async def test_an_address_keeps_its_query_after_the_route(model) -> None:
    with serving_provider() as azure:
        azure.script(json.dumps(YES))
        reply, _ = await ask(llm_url=f"{azure.url}/v1?api-version=2024-10-21")
    assert (reply, azure.received[0].path) == (True, "/v1/chat/completions?api-version=2024-10-21")


@pytest.mark.parametrize(
    ("name", "provider", "cap_field"),
    [
        ("m@https://r.openai.azure.com/openai/v1", "azure.ai.openai", "max_completion_tokens"),
        ("m@https://r.services.ai.azure.com/openai/v1", "azure.ai.openai", "max_completion_tokens"),
        ("m@https://r.cognitiveservices.azure.com:443", "azure.ai.openai", "max_completion_tokens"),
        ("m@https://openai.azure.com.example/v1", "openai", "max_tokens"),
        ("bedrock:m@http://127.0.0.1:1", "aws.bedrock", "max_tokens"),
    ],
)
def test_a_server_is_known_by_its_address(name: str, provider: str, cap_field: str) -> None:
    endpoint = endpoint_of(name, Settings())
    assert (endpoint.provider_name, endpoint.cap_field) == (provider, cap_field)


async def test_a_server_that_counts_nothing_is_charged_the_worst_and_reported_unknown(
    model,
) -> None:
    model.script(judge=Ending("uncounted", YES))
    _, usage = await ask(llm_prices={"small": {"input": 1, "output": 1}})
    assert usage["used"]["tokens"] > 4096
    assert usage["model_usage"][0].cost_usd is None


async def test_an_invalid_reply_goes_back_with_its_fault(model) -> None:
    model.script(judge=['{"answer": 1}', "```json\n" + json.dumps(YES) + "\n```"])
    reply, usage = await ask()
    assert (reply, usage["used"]["model_calls"], usage["warnings"]) == (True, 2, [])
    assert "answers_it is missing" in model.received[1].last_turn
    assert [m["role"] for m in model.received[1].body["messages"]] == [
        "system",
        "user",
        "assistant",
        "user",
    ]


QUOTA = openai_error(429, "credit_balance_exhausted", "insufficient_quota")
SPEND_LIMIT = anthropic_error(
    429, "rate_limit_error", details={"error_code": "enforced_spend_limit_reached"}
)
TOO_LONG = Failure(
    400,
    {
        "error": {
            "code": 400,
            "type": "exceed_context_size_error",
            "message": "the request exceeds the available context size",
        }
    },
)
THROTTLED = Failure(429, {"message": "KEY"}, {"x-amzn-ErrorType": "ThrottlingException"})


@pytest.mark.parametrize(
    ("name", "reply", "calls", "cause"),
    [
        *((name, Ending("refused"), 1, "refused") for name in ("small", CLAUDE, BEDROCK)),
        *((name, Ending("cut off", '{"ans'), 1, "cut off") for name in ("small", CLAUDE, BEDROCK)),
        ("small", "Certainly!", 3, "not the JSON"),
        ("small", QUOTA, 1, "quota is exhausted"),
        ("small", openai_error(429, "rate_limit_exceeded"), 3, "rate-limited"),
        (
            "small",
            openai_error(401, "invalid_api_key"),
            1,
            "refused the key (status 401, invalid_api_key)",
        ),
        ("small", openai_error(404, "model_not_found"), 1, "no such model"),
        ("small", openai_error(400, "context_length_exceeded"), 1, "too long"),
        ("small", TOO_LONG, 1, "too long"),
        ("small", openai_error(503, "KEY"), 3, "unavailable (status 503)"),
        ("small", openai_error(500, "x", x_should_retry="false"), 1, "status 500"),
        ("small", Failure(200, "<html>KEY</html>", {"Content-Type": "text/html"}), 1, "not a chat"),
        (CLAUDE, anthropic_error(529, "overloaded_error"), 3, "status 529"),
        (CLAUDE, anthropic_error(402, "billing_error"), 1, "quota"),
        (CLAUDE, SPEND_LIMIT, 1, "quota"),
        (BEDROCK, THROTTLED, 3, "rate-limited"),
    ],
)
async def test_each_failure_is_named_and_retried_only_if_that_may_help(
    model, name, reply, calls, cause
) -> None:
    model.script(judge=reply)
    said, usage = await ask(llm_model=name)
    assert (said, len(model.received), usage["used"]["model_calls"]) == (None, calls, calls)
    assert cause in usage["warnings"][0]
    assert usage["warnings"][1] == "The judge stage did without a language model."


async def test_a_time_out_may_have_cost_money(model) -> None:
    model.script(judge=SILENCE)
    _, usage = await ask(llm_timeout_s=0.2, llm_prices={"small": {"input": 1, "output": 1}})
    assert "did not answer within 0.2 s" in usage["warnings"][0]
    assert (usage["model_usage"][0].cost_usd, usage["used"]["cost_usd"] > 0) == (None, True)


@pytest.mark.parametrize("failure", [QUOTA, openai_error(429, "slow_down", retry_after="3600")])
async def test_an_exhausted_quota_or_a_long_wait_holds_for_later_runs(model, failure) -> None:
    model.script(judge=[failure, YES])
    assert [(await ask())[0] for _ in range(2)] == [None, None]
    assert len(model.received) == 1


async def test_retry_after_is_waited_out(model) -> None:
    times = []

    def timed(reply):
        return lambda _: times.append(time.monotonic()) or reply

    limited = openai_error(429, "rate_limit_exceeded", retry_after_ms="600")
    model.script(judge=[timed(limited), timed(YES)])
    assert (await ask())[0] is True
    [breaker] = retrying._breakers.values()
    # A first back-off is at most 0.32 s, so only the header explains this pause.
    assert times[0] + 0.6 <= breaker.rest_until <= times[1]


async def test_a_fallback_elsewhere_never_gets_the_first_models_key(model, monkeypatch) -> None:
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    with language_model() as spare:
        spare.script(judge=YES)
        down = {
            "llm_url": f"http://127.0.0.1:{closed_port()}",
            "llm_fast_fallback": f"big@{spare.url}",
        }
        said, usage = await ask(**down)
        await ask(**down, llm_keys={spare.url: "its-own"})
    assert (said, [received.key for received in spare.received]) == (True, ["none", "its-own"])
    assert [use.model for use in usage["model_usage"]] == ["small", "big"]
    assert usage["warnings"] == ["The model small could not judge: it cannot be reached."]


@pytest.mark.parametrize("budget", PLENTY)
async def test_no_call_is_made_that_could_pass_the_allowance(model, budget: str) -> None:
    said, usage = await ask({budget: 0})
    assert (said, model.received, usage["short_of"]) == (None, [], [budget])


async def test_a_small_allowance_shortens_the_reply(model) -> None:
    model.script(judge=YES)
    await ask({"tokens": 1000})
    await ask({"cost_usd": Decimal("0.001")}, llm_prices={"small": {"input": 0, "output": 1}})
    by_tokens, by_cost = (received.body["max_tokens"] for received in model.received)
    assert (256 <= by_tokens < 1000, by_cost) == (True, 512)


async def test_a_prompt_that_the_server_would_cut_is_not_sent(model) -> None:
    _, usage = await ask(answer="word " * 3000, llm_context_tokens=4096)
    assert (model.received, "LLM_CONTEXT_TOKENS" in usage["warnings"][0]) == ([], True)


@pytest.mark.parametrize(("name", "marker"), [(CLAUDE, "cache_control"), (BEDROCK, "cachePoint")])
async def test_a_prefix_is_marked_only_if_it_is_long_and_will_be_read_again(
    model, name, marker
) -> None:
    model.script(judge=YES)
    await ask(llm_model=name, more_follow=True)
    for words, calls in ((5000, [False, False]), (5001, [True])):
        await asyncio.to_thread(Path("judge.md").write_text, "word " * words)
        for more_follow in calls:
            await ask(llm_model=name, prompts=".", more_follow=more_follow)
    assert [marker in json.dumps(received.body["system"]) for received in model.received] == [
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize("loss", [HANG_UP, Failure(504, "Gateway Timeout")])
async def test_a_reply_that_is_lost_is_retried_and_may_have_cost_money(model, loss) -> None:
    model.script(judge=[loss, YES])
    said, usage = await ask(llm_prices={"small": {"input": 1, "output": 1}})
    [use] = usage["model_usage"]
    assert (said, use.model_calls, use.cost_usd) == (True, 2, None)


async def test_one_runs_short_deadline_does_not_open_the_circuit(model) -> None:
    model.script(judge=SILENCE)
    assert (await ask(deadline=time.time() + 0.2))[0] is None
    model.script(judge=YES)
    assert (await ask())[0] is True


def test_the_key_of_a_model_with_an_address_goes_there_alone() -> None:
    gateway = "m@http://127.0.0.1:9/v1"
    settings = Settings(llm_model=gateway, llm_key="ours")
    assert [endpoint_of(name, settings).key == "ours" for name in (gateway, "gpt")] == [True, False]
