"""Errors, as `application/problem+json` (RFC 9457)."""

import re
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import Response
from pydantic import BaseModel

from groundwire_contracts import Error
from groundwire_contracts.internal.messages import message_of
from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang import error_in_words

MEDIA_TYPE = "application/problem+json"
_LANGUAGE_RANGE = re.compile(r"([a-z]+)(?:-[a-z0-9-]+)?(?:;q=([01](?:\.[0-9]*)?))?")
_STATUSES = {
    "invalid_request": 400,
    "not_found": 404,
    "unknown_collection": 404,
    "unknown_profile": 404,
    "conflict": 409,
    "limit_exceeded": 413,
    "busy": 429,
}


class Problem(BaseModel):
    """An error response, as RFC 9457 defines it."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    error: Error
    """The error as the bus gives it. OpenAI's clients look for it under this name."""


class ProblemError(Exception):
    """An error with an HTTP status of its own, such as 401, that the bus never gives."""

    def __init__(self, status: int, detail: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.status, self.headers = status, headers

    def as_response(self, language: str | None) -> Response:
        codes = (code for code, status in _STATUSES.items() if status == self.status)
        code = next(codes, HTTPStatus(self.status).name.lower())
        error = Error(code=code, message=str(self), coded=message_of(self).root)
        return problem(error, language, self.status, self.headers)


def problem(
    error: Error, language: str | None, status: int = 0, headers: Mapping[str, str] | None = None
) -> Response:
    """The response for an error. By default its code decides the status."""
    status, error = status or _STATUSES.get(error.code, 503), for_caller(error, language)
    body = Problem(
        title=HTTPStatus(status).phrase, status=status, detail=error.message, error=error
    )
    retry_after = {"Retry-After": "1"} if status in (429, 503) else {}
    return Response(body.model_dump_json(), status, {**retry_after, **(headers or {})}, MEDIA_TYPE)


def for_caller(error: Error, language: str | None) -> Error:
    """The error in the caller's language, as text that can be encoded."""
    text = error_in_words(error, language).message
    return Error(code=error.code, message=text.encode(errors="backslashreplace").decode())


def accepted_language(header: str) -> str | None:
    """The language that `Accept-Language` prefers among Groundwire's, if it names any."""
    ranges = filter(
        None, map(_LANGUAGE_RANGE.fullmatch, header.lower().replace(" ", "").split(","))
    )
    weights = [(found[1], float(found[2] or 1)) for found in ranges if found[1] in LANGUAGES]
    language, weight = max(weights, key=lambda pair: pair[1], default=(None, 0))
    return language if weight else None
