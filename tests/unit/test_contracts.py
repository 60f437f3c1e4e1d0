"""What a request may hold, and what is said when it may not."""

from typing import Any

import pytest

from groundwire_contracts import AskRequest, CheckRequest, Error, ErrorResult, errors, subjects
from groundwire_contracts.errors import GroundwireError, InvalidRequestError, LimitExceededError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.limits import (
    Limits,
    json_depth,
    parse_object,
    rejection,
    validate_request,
    validated,
)
from groundwire_contracts.reviews import Decision

SMALL = Limits(
    max_answer_chars=5, max_question_chars=5, max_source_chars=10, max_sources=2, max_json_depth=2
)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sauces": []}, "unknown field 'sauces'"),
        ({"budget": {"dollars": 1}}, "unknown field 'budget.dollars'"),
        ({"answer": " \n"}, "answer: it is empty"),
        ({"answer": 7}, "answer: input should be a valid string"),
        ({"answer": "a\ud800"}, "character 1 is half of a surrogate pair"),
        ({"run_id": "a.b"}, "run_id must be 1 to 64 letters"),
        ({"run_id": "a\n"}, "run_id must be"),
        ({"run_id": "a" * 65}, "run_id must be"),
        ({"id": True}, "id must be a whole number"),
        ({"sources": "private"}, "sources must be a list"),
        ({"sources": [{"text": "private"}]}, "sources must be a list"),
        ({"sources": ["a", {"id": "1", "text": "b"}]}, "two sources have the id '1'"),
        ({"sensitivity": 1}, "sensitivity must be balanced"),
        ({"budget": {"deadline_s": 0}}, "budget.deadline_s"),
        ({"budget": {"deadline_s": float("inf")}}, "budget.deadline_s"),
        (dict.fromkeys("abcde"), "and 2 more"),
    ],
)
def test_an_invalid_request_names_its_cause(fields: dict[str, Any], cause: str) -> None:
    with pytest.raises(InvalidRequestError) as raised:
        validate_request(CheckRequest, {"answer": "private", **fields}, Limits())
    assert cause in str(raised.value)
    assert "private" not in str(raised.value)


@pytest.mark.parametrize(
    ("most", "too_much", "message"),
    [
        ({"answer": "🙂" * 5}, {"answer": "🙂" * 6}, "6 characters; the limit is 5 .*MAX_ANSWER"),
        ({"question": "q" * 5}, {"question": "q" * 6}, "6 characters; .*MAX_QUESTION_CHARS"),
        ({"sources": ["a"] * 2}, {"sources": ["a"] * 3}, "3 sources; the limit is 2"),
        ({"sources": ["a" * 5] * 2}, {"sources": ["a" * 6] * 2}, "12 characters in all"),
        ({"sources": ["[[]]"]}, {"sources": ["[[[]]]"]}, "3 levels deep; the limit is 2"),
    ],
)
def test_a_limit_is_named_with_the_size_seen(most: Any, too_much: Any, message: str) -> None:
    validate_request(CheckRequest, {"answer": "a", **most}, SMALL)
    with pytest.raises(LimitExceededError, match=message):
        validate_request(CheckRequest, {"answer": "a", **too_much}, SMALL)


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"{", "not valid JSON"), (b"\xff", "not UTF-8"), (b"[]", "object"), (b"[" * 99, "99 levels")],
)
def test_a_body_that_is_no_json_object(body: bytes, cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=cause):
        parse_object(body, Limits())


def test_brackets_in_a_string_add_no_depth() -> None:
    assert json_depth('{"a": "[[\\"[[", "b": [1]}') == 2


def test_a_rejection_keeps_only_the_identity_that_is_valid() -> None:
    error = Error(code="invalid_request", message="No.")
    assert rejection({"run_id": "a.b", "id": 7}, error) == ErrorResult(id=7, error=error)
    assert rejection({"run_id": "a", "id": [7]}, error) == ErrorResult(run_id="a", error=error)


def test_a_fingerprint_tells_requests_apart_but_ignores_defaults() -> None:
    plain = CheckRequest(answer="a").fingerprint()
    assert CheckRequest(answer="a", fix=False, sources=[]).fingerprint() == plain
    assert CheckRequest(answer="a", fix=True).fingerprint() != plain


def test_a_result_from_a_newer_release_is_still_read() -> None:
    result = ErrorResult.model_validate({"new": 1, "error": {"code": "new", "message": "No."}})
    assert type(errors.exception_for(result.error)) is GroundwireError


def test_every_exception_survives_the_bus() -> None:
    for kind in vars(errors).values():
        if isinstance(kind, type) and issubclass(kind, GroundwireError):
            assert type(errors.exception_for(kind("No.").as_error())) is kind


def test_the_public_subjects_and_what_each_takes() -> None:
    for kind, request in (("check", CheckRequest(answer="a")), ("ask", AskRequest(question="q"))):
        subject = subjects.for_request(request)
        assert subject == f"groundwire.v1.request.{kind}"
        assert subjects.REQUEST_KINDS[subject] is type(request)
    assert subjects.result("r1") == "groundwire.v1.result.r1"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"question": " "}, "nothing to answer"),
        ({"question": "q", "collection": "../a"}, "a letter"),
    ],
)
def test_a_bad_question_names_its_cause(fields: dict[str, str], cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=cause):
        validate_request(AskRequest, fields, Limits())


def test_a_quote_of_a_chunk_has_its_place_in_the_document() -> None:
    chunk = Chunk(source="a", title="T", headings=("A", "B"), text="One.\fTwo.", start=10, page=3)
    quote = chunk.quote(5, 9)
    assert (quote.quote, quote.start, quote.end, quote.page, quote.heading) == (
        "Two.",
        15,
        19,
        4,
        "A > B",
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"images": ["R0lGODlh"]}, "set `agent` too"),
        ({"images": ["a!"], "agent": True}, "not base64"),
        ({"images": ["aGk="], "agent": True}, "not a PNG"),
        ({"images": ["A" * 7_000_000], "agent": True}, "the limit is 5,000,000"),
    ],
)
def test_an_unusable_image_is_refused(fields, cause) -> None:
    with pytest.raises(InvalidRequestError, match=cause):
        validate_request(AskRequest, {"question": "Why?"} | fields, Limits())


def test_only_system_and_tool_messages_are_sources() -> None:
    parts = [{"type": "text", "text": "Be kind."}, {"type": "image_url"}]
    said = {"system": parts, "user": "Hi.", "assistant": "Hello.", "tool": "{}", "developer": None}
    messages = [{"role": role, "content": content} for role, content in said.items()]
    request = CheckRequest(answer="Yes.", messages=messages)
    assert [(source.id, source.text) for source in request.named_sources()] == [
        ("message 1 (system)", "Be kind."),
        ("message 4 (tool)", "{}"),
    ]
    assert [source.text for source in request.users_words()] == ["Hi."]


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "edit", "text": " "},
        {"action": "approve", "text": "So."},
        {"action": "add_evidence"},
        {"action": "reject", "sources": ["So."]},
    ],
)
def test_a_decision_has_what_its_action_needs_and_no_more(fields) -> None:
    with pytest.raises(InvalidRequestError, match="needs"):
        validated(Decision, fields)
