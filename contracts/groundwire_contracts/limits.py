"""How large a request may be, and the one place where untrusted input becomes a request."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from pydantic import BaseModel, PositiveInt, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_contracts.internal.messages import Message, Worded
from groundwire_contracts.requests import (
    AnyRequest,
    Label,
    Priority,
    RunId,
    Source,
    WithEvidence,
    turns_of,
)
from groundwire_contracts.results import Error, ErrorResult

Kind = TypeVar("Kind", bound=AnyRequest)
Valid = TypeVar("Valid", bound=BaseModel)

_BRACKET_OR_STRING = re.compile(r'[][{}]|"(?:[^"\\]++|\\.)*+"?')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
EXPECTED = {
    "run_id": "1 to 64 letters, digits, hyphens or underscores",
    "thread_id": "1 to 64 letters, digits, hyphens or underscores",
    "collection": "a letter or digit, then up to 63 letters, digits, hyphens or underscores",
    "id": "a whole number, or a text of at most 1,000 characters",
    "tags": 'up to 16 texts by name, as in {"app": "shop"}. A name is a letter or digit, then up '
    "to 63 of those, dots, hyphens or underscores. A text is one line of up to 200 characters",
    "sources": 'a list in which each source is a text or {"id": "...", "text": "..."}',
    "tools": 'a list of up to 16 names in lower case, as in ["wikipedia"]',
    "profile": "a lower-case letter or digit, then up to 63 of those, hyphens or underscores",
    "sensitivity": "balanced, cautious, strict, or a number between 0 and 1",
}
# The contracts cannot read `lang/`, so a test keeps these equal to its English `[sizes]`.
_SIZES = {
    "request_depth": "The request is {seen:,} levels deep",
    "source_depth": "A JSON source is {seen:,} levels deep",
    "answer": "The answer has {seen:,} characters",
    "question": "The question has {seen:,} characters",
    "messages": "The messages have {seen:,} characters in all",
    "sources": "The sources have {seen:,} characters in all",
    "source_count": "There are {seen:,} sources",
}
_PROBLEMS_SHOWN = 3
_RUN_ID: TypeAdapter[str] = TypeAdapter(RunId)
_LABEL: TypeAdapter[str | int] = TypeAdapter(Label)


class Limits(BaseModel):
    """The size limits on a request and on a document."""

    max_answer_chars: PositiveInt = 100_000
    max_question_chars: PositiveInt = 10_000
    max_source_chars: PositiveInt = 2_000_000
    max_sources: PositiveInt = 1_000
    max_json_depth: PositiveInt = 64
    max_document_bytes: PositiveInt = 100_000_000


def parse_object(body: bytes, limits: Limits) -> dict[str, object]:
    """Parses a request's body as a JSON object, within the limit on depth."""
    try:
        text = body.decode("utf-8-sig")
        _enforce(limits, "max_json_depth", json_depth(text), "request_depth")
        fields = json.loads(text)
    except UnicodeDecodeError:
        raise InvalidRequestError("The request is not UTF-8 text.") from None
    except ValueError as error:
        raise InvalidRequestError(f"The request is not valid JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise InvalidRequestError("The request must be a JSON object.")
    return fields


def validate_request(
    kind: type[Kind], fields: Mapping[str, object] | AnyRequest, limits: Limits
) -> Kind:
    """Builds a request from untrusted fields, and enforces the size limits."""
    request = validated(kind, fields)
    question = getattr(request, "question", None) or ""
    answer = len(getattr(request, "answer", "")) + len(getattr(request, "context", ""))
    answer += sum(len(call.arguments) for call in getattr(request, "tool_calls", ()))
    _enforce(limits, "max_answer_chars", answer, "answer")
    _enforce(limits, "max_question_chars", len(question), "question")
    if isinstance(request, WithEvidence):
        limit_sources([*request.named_sources(), *request.users_words()], limits)
        in_all = sum(len(turn.text) for turn in turns_of(request))
        _enforce(limits, "max_source_chars", in_all, "messages")
    return request


def validated(kind: type[Valid], fields: object) -> Valid:
    """Builds any model from untrusted fields, or raises `InvalidRequestError`."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise InvalidRequestError(f"Invalid request: {describe(error)}.") from None


def limit_sources(sources: list[Source], limits: Limits) -> None:
    """Raises `LimitExceededError` if the sources are too many, too long or too deep."""
    in_all = sum(len(source.text) for source in sources)
    _enforce(limits, "max_sources", len(sources), "source_count")
    _enforce(limits, "max_source_chars", in_all, "sources")
    for source in sources:
        if source.text.lstrip().startswith(("{", "[")):
            depth = json_depth(source.text)
            _enforce(limits, "max_json_depth", depth, "source_depth")


def rejection(fields: Mapping[str, object], error: Error) -> ErrorResult:
    """The error result for a bad request, with its `run_id` and `id` where they are valid."""

    def usable(name: str, kind: TypeAdapter[str] | TypeAdapter[str | int]) -> object:
        try:
            return kind.validate_python(fields.get(name))
        except ValidationError:
            return None

    identity = {"run_id": usable("run_id", _RUN_ID), "id": usable("id", _LABEL)}
    return ErrorResult.model_validate({**identity, "error": error})


def json_depth(text: str) -> int:
    """The nesting depth of JSON text, counted without a parser, whose stack could overflow."""
    changes = (_DEPTH_CHANGE.get(token[0], 0) for token in _BRACKET_OR_STRING.finditer(text))
    return max(accumulate(changes), default=0)


def priority_of(header: str | None) -> Priority:
    """The priority that a request's header names. Without one, a request is interactive."""
    match header:
        case None | "interactive":
            return "interactive"
        case "batch":
            return "batch"
    raise InvalidRequestError("The header Groundwire-Priority must be interactive or batch.")


def describe(error: ValidationError, unknown: str = "field") -> str:
    """What is wrong with each field, without the values, which may be private."""
    problems = list(dict.fromkeys(_problem(detail, unknown) for detail in error.errors()))
    more = len(problems) - _PROBLEMS_SHOWN
    return "; ".join(problems[:_PROBLEMS_SHOWN]) + (f"; and {more} more" if more > 0 else "")


def _problem(detail: ErrorDetails, unknown: str) -> str:
    path = [
        str(step)[:80] for step in detail["loc"] if "[" not in str(step)
    ]  # Not a union's types.
    if path[-1:] == ["str"] and detail["type"] == "string_type":
        path.pop()
    message = detail["msg"].removeprefix("Value error, ")
    if detail["type"] == "model_type":  # pydantic's own words name a class.
        message = "it must be a mapping of fields"
    if not path:
        return message
    if path[0] in EXPECTED and detail["type"] != "value_error":
        return f"{path[0]} must be {EXPECTED[path[0]]}"
    if detail["type"] == "extra_forbidden":
        return f"unknown {unknown} {'.'.join(path)!r}"
    if detail["type"] == "missing":
        return f"{'.'.join(path)} is missing"
    return f"{'.'.join(path)}: {message[0].lower()}{message[1:]}"


def _enforce(limits: Limits, setting: str, seen: int, what: str) -> None:
    limit = getattr(limits, setting)
    if seen > limit:
        name, size = f"GROUNDWIRE_{setting.upper()}", Message.of(f"sizes.{what}", seen=seen)
        text = f"{_SIZES[what].format(seen=seen)}; the limit is {limit:,} ({name})."
        message = Message.of("errors.over_limit", size=size, limit=limit, setting=name)
        raise LimitExceededError(Worded(text, message))
