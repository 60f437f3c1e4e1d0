"""A request with tool calls, from its fields to its report."""

import pytest
from openai.types.chat import ChatCompletionMessageFunctionToolCall
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE, crash, preceded_by

from groundwire import CheckRequest, InvalidRequestError, LimitExceededError
from groundwire.bootstrap import EmbeddedRuns
from groundwire.cli.render.report import render_report
from groundwire.cli.terminal import out
from groundwire.runner import Runner
from groundwire_contracts.internal.parcels import CallsParcel, CheckedCallsParcel
from groundwire_contracts.internal.replies import CallsVerified
from groundwire_services.router.conversations import Conversations
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.flows import calls
from groundwire_services.router.output.result import assemble
from groundwire_services.router.start import admit, request_of
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings

ASKED = [{"role": "user", "content": "Please refund $20 on NW-39001."}]
GIVEN = {"name": "refund", "arguments": {"order_id": "NW-39001", "amount": 20}}
INVENTED = {"name": "refund", "arguments": {"order_id": "NW-99999", "amount": 500}}
AS_TEXT = '{"order_id": "NW-99999"}'


async def check(verifier=LITERAL_VERIFIER, **fields):
    runs = EmbeddedRuns(Settings(), stand_ins={"verifier": verifier})
    return await Runner(Settings(), runs).check({"messages": ASKED, **fields})


async def admitted(**fields):
    request = CheckRequest(run_id="r1", messages=ASKED, tool_calls=[INVENTED], **fields)
    return await admit(request, ParcelStore(), Conversations(Settings()), Settings())


async def test_one_invented_value_makes_the_report_hallucinated():
    report = await check(answer=TRUE, sources=[TRUE], tool_calls=[GIVEN, INVENTED], fix=True)
    assert [call.verdict for call in report.tool_calls] == ["grounded", "hallucinated"]
    assert (report.verdict, report.trust, report.faithfulness) == ("hallucinated", "critical", 1)
    assert (report.correction.text, report.correction.verdict) == (TRUE, "grounded")
    with out.capture() as shown:
        out.print(render_report(TRUE, report))
    assert "order_id: Neither the conversation" in shown.get()


async def test_a_good_call_does_not_hide_a_false_claim():
    assert (await check(answer=None, tool_calls=[GIVEN])).verdict == "grounded"
    assert (await check(answer=FALSE, tool_calls=[GIVEN])).verdict == "hallucinated"


async def test_a_report_without_calls_has_no_such_field():
    report = await check(answer=TRUE, tool_calls=None)
    assert "tool_calls" not in report.model_dump()


@pytest.mark.parametrize(
    "call",
    [
        {"id": "c1", "type": "function", "function": {"name": "refund", "arguments": AS_TEXT}},
        {
            "type": "function_call",
            "id": "f",
            "call_id": "c1",
            "name": "refund",
            "arguments": AS_TEXT,
        },
        {"type": "tool_use", "id": "c1", "name": "refund", "input": {"order_id": "NW-99999"}},
        {"type": "tool_call", "id": "c1", "name": "refund", "args": {"order_id": "NW-99999"}},
        {"id": "c1", "type": "custom", "custom": {"name": "refund", "input": "refund NW-99999"}},
        ChatCompletionMessageFunctionToolCall(
            id="c1", type="function", function={"name": "refund", "arguments": AS_TEXT}
        ),
    ],
)
async def test_a_call_may_have_the_shape_of_any_api(call):
    [checked] = (await check(tool_calls=[call])).tool_calls
    assert (checked.id, checked.name, checked.verdict) == ("c1", "refund", "hallucinated")
    assert [argument.value for argument in checked.arguments] == ["NW-99999"]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"answer": "", "tool_calls": []}, "answer: it is empty"),
        (
            {"tool_calls": [{"name": "refund", "params": {}}]},
            "tool_calls.0: it needs `arguments`.$",
        ),
        ({"tool_calls": [{"arguments": {}}]}, "tool_calls.0.name"),
        ({"tool_calls": "refund"}, "tool_calls: input should be a valid list"),
    ],
)
async def test_a_bad_request_says_what_is_wrong(fields, problem):
    with pytest.raises(InvalidRequestError, match=problem):
        await check(**fields)


async def test_arguments_count_towards_the_answers_limit():
    with pytest.raises(LimitExceededError):
        await check(tool_calls=[{"name": "write", "arguments": {"text": "a" * 100_001}}])


async def test_the_reason_is_in_the_users_language():
    asked = [{"role": "user", "content": "Pouvez-vous rembourser ma commande, s'il vous plaît ?"}]
    report = await check(messages=asked, tool_calls=[INVENTED])
    assert report.tool_calls[0].arguments[0].reason.startswith("Ni la conversation ni les sources")


async def test_a_question_gives_values_as_a_message_does():
    report = await check(messages=[], question=ASKED[0]["content"], tool_calls=[GIVEN, INVENTED])
    assert [call.verdict for call in report.tool_calls] == ["grounded", "hallucinated"]


async def test_a_schema_gives_its_choices_and_not_its_examples():
    order = {"enum": ["NW-00001"], "examples": ["NW-00002"], "description": "Such as NW-00003."}
    tools = [{"name": "refund", "input_schema": {"properties": {"order_id": order}}}]
    proposed = [{"name": "refund", "input": {"order_id": f"NW-0000{at}"}} for at in (1, 2, 3)]
    report = await check(tool_calls=proposed, tool_definitions=tools)
    assert [call.verdict == "grounded" for call in report.tool_calls] == [True, False, False]


@pytest.mark.parametrize(
    ("part", "verdict"),
    [
        ({"type": "image_url", "image_url": {"url": "data:image/png;base64,AA"}}, "unchecked"),
        ({"type": "document", "source": {"type": "base64", "data": "AA"}}, "unchecked"),
        ({"type": "document", "source": {"type": "text", "data": "A receipt."}}, "hallucinated"),
        ({"type": "tool_result", "content": [{"type": "image", "source": {}}]}, "unchecked"),
        ({"type": "tool_use", "name": "find", "input": {"type": "image"}}, "hallucinated"),
    ],
)
async def test_a_value_may_come_from_what_cannot_be_read(part, verdict):
    messages = [*ASKED, {"role": "user", "content": [part]}]
    report = await check(messages=messages, tool_calls=[GIVEN, INVENTED])
    assert [call.verdict for call in report.tool_calls] == ["grounded", verdict]


async def test_calls_are_unchecked_if_the_verifier_fails():
    report = await check(preceded_by(crash), tool_calls=[GIVEN], budget={"retries": 0})
    assert (report.verdict, report.risk) == ("unchecked", None)
    assert report.tool_calls[0].arguments[0].reason == "The verifier failed (RuntimeError)."


async def test_calls_are_unchecked_at_the_deadline():
    report = await assemble(dispatch.on_deadline(await admitted()), ParcelStore())
    assert [call.verdict for call in report.tool_calls] == ["unchecked"]
    assert "deadline" in report.tool_calls[0].arguments[0].reason


async def test_a_late_reply_on_earlier_calls_changes_nothing():
    first = await admitted()
    second = calls.start(first, CallsParcel(ref="others"))
    late = CallsVerified(**first.commands[0].address, calls=CheckedCallsParcel(content=[]))
    assert dispatch.on_reply(first, late).calls.checked
    assert dispatch.on_reply(second, late) == second
    assert not calls.start(second, None).is_waiting_for("calls")


async def test_a_dead_letter_keeps_the_calls():
    run = await admitted(tool_definitions=[{"parameters": {"default": "NW-1"}}])
    again = await request_of(run, ParcelStore())
    assert again.tool_calls == run.calls.proposed.content
    assert again.tool_definitions == [{"enum": ["NW-1"]}]
