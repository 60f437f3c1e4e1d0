"""Reading a conversation from OpenAI's chat form, Responses items and Anthropic's blocks."""

import pytest
from pydantic import ValidationError
from support.conversations import ARGUMENTS, ASKED, FORMS, RESULT, SYSTEM

from groundwire_contracts import CheckRequest
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import turns_of

IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "aGk="}}


def turns(*messages: dict) -> list[Turn]:
    return turns_of(CheckRequest(answer="Hi.", messages=messages))


def said(*messages: dict) -> list[tuple[str, str]]:
    return [(turn.role, turn.text) for turn in turns(*messages)]


def text(words: str) -> dict:
    return {"type": "text", "text": words}


def tool_result(content: object, **more: object) -> dict:
    return {"type": "tool_result", "tool_use_id": "c1", "content": content, **more}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_turns(form):
    assert [(t.id, t.role, t.text, t.tool, t.call_id) for t in turns(*FORMS[form])[1:]] == [
        ("message 2 (user)", "user", ASKED, "", ""),
        ("message 3 (call)", "call", ARGUMENTS, "track", "c1"),
        ("message 4 (tool)", "result", RESULT, "", "c1"),
    ]
    assert said(*FORMS[form])[0] == ("system", SYSTEM)


@pytest.mark.parametrize("form", FORMS)
def test_the_system_prompt_and_results_are_sources_and_the_users_words_are_not(form):
    request = CheckRequest(answer="Hi.", messages=FORMS[form])
    assert [source.text for source in request.named_sources()] == [SYSTEM, RESULT]
    assert [source.text for source in request.users_words()] == [ASKED]


@pytest.mark.parametrize("form", FORMS)
def test_turns_survive_the_bus_and_being_written_as_messages(form):
    request = CheckRequest(answer="Hi.", messages=FORMS[form])
    read = turns_of(request)
    assert turns_of(CheckRequest.model_validate_json(request.model_dump_json())) == read
    again = turns(*(turn.as_message() for turn in read))
    assert [t.model_dump(exclude={"id"}) for t in again] == [
        t.model_dump(exclude={"id"}) for t in read
    ]


def test_chat_words_come_before_parallel_calls_and_each_has_its_own_id():
    calls = [{"id": name, "function": {"name": name, "arguments": "{}"}} for name in "ab"]
    read = turns({"role": "assistant", "content": "One moment.", "tool_calls": calls})
    assert [(turn.id, turn.tool, turn.call_id) for turn in read] == [
        ("message 1 (assistant)", "", ""),
        ("message 1 (call)", "a", "a"),
        ("message 1 (call 2)", "b", "b"),
    ]


def test_chat_has_an_older_form_of_calls():
    read = turns(
        {"role": "assistant", "function_call": {"name": "track", "arguments": ARGUMENTS}},
        {"role": "function", "name": "track", "content": RESULT},
    )
    assert [(turn.role, turn.tool, turn.text) for turn in read] == [
        ("call", "track", ARGUMENTS),
        ("result", "track", RESULT),
    ]


def test_chat_parts_are_joined_without_their_images():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,aGk="}}
    assert said({"role": "user", "content": [text("A"), image, text("B")]}) == [("user", "A\n\nB")]
    assert said({"role": "user", "content": [image]}) == []


def test_an_empty_result_is_a_turn_and_an_empty_message_is_not():
    assert said({"role": "tool", "content": ""}, {"role": "user", "content": " "}) == [
        ("result", "")
    ]


def test_responses_reasoning_is_left_out_and_the_assistants_words_are_not():
    assert said(
        {"type": "reasoning", "id": "r1", "summary": [{"type": "summary_text", "text": "Hm."}]},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "A"}]},
    ) == [("assistant", "A")]


@pytest.mark.parametrize(
    ("output", "read"),
    [
        ([{"type": "input_text", "text": "A"}, {"type": "input_image", "image_url": "x"}], "A"),
        ({"kg": 12}, '{"kg": 12}'),
        ([{"type": "parcel", "kg": 12}], '[{"type": "parcel", "kg": 12}]'),
        ([], "[]"),
    ],
)
def test_a_responses_output_is_text_parts_or_data(output, read):
    assert said({"type": "function_call_output", "call_id": "c", "output": output}) == [
        ("result", read)
    ]


@pytest.mark.parametrize(("error", "read"), [(None, "Sent."), ("Timed out.", "Timed out.")])
def test_a_responses_mcp_call_holds_its_own_result(error, read):
    item = {"type": "mcp_call", "id": "m", "name": "send", "arguments": "{}", "output": "Sent."}
    call, result = turns(item | {"error": error})
    assert (call.role, call.call_id, result.call_id) == ("call", "m", "m")
    assert (result.text, result.is_error) == (read, bool(error))


@pytest.mark.parametrize("is_error", [True, False])
def test_an_anthropic_result_keeps_its_error_mark(is_error):
    [turn] = turns({"role": "user", "content": [tool_result("No.", is_error=is_error)]})
    assert (turn.role, turn.text, turn.is_error) == ("result", "No.", is_error)


def test_an_anthropic_result_is_not_the_users_words():
    blocks = [tool_result([text(RESULT), IMAGE]), text("Thanks.")]
    assert said({"role": "user", "content": blocks}) == [("result", RESULT), ("user", "Thanks.")]


def test_an_anthropic_document_is_read_if_it_is_text():
    plain = {"type": "document", "source": {"type": "text", "data": "A"}}
    found = {"type": "search_result", "source": "kb", "title": "T", "content": [text("B")]}
    pdf = {"type": "document", "source": {"type": "base64", "data": "aGk="}}
    assert said({"role": "user", "content": [plain, found, pdf]}) == [
        ("document", "A"),
        ("document", "# T\n\nB"),
    ]


@pytest.mark.parametrize(
    "message", [{"content": "Hi."}, {"type": "message", "content": "Hi."}, {"role": "robot"}]
)
def test_a_message_needs_a_known_role(message):
    with pytest.raises(ValidationError, match="role"):
        turns(message)
