"""Errors, as `application/problem+json` (RFC 9457)."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import Response
from pydantic import BaseModel

from groundwire_contracts import Error

MEDIA_TYPE = "application/problem+json"
_STATUSES = {
    "invalid_request": 400,
    "not_found": 404,
    "unknown_collection": 404,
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
        self.status, self.headers = status, headers
        code = next((code for code, own in _STATUSES.items() if own == status), None)
        self.error = Error(code=code or HTTPStatus(status).name.lower(), message=detail)

    def as_response(self) -> Response:
        return problem(self.error, self.status, self.headers)


def problem(error: Error, status: int = 0, headers: Mapping[str, str] | None = None) -> Response:
    """The response for an error. By default its code decides the status."""
    status = status or _STATUSES.get(error.code, 503)
    printable = error.message.encode(errors="backslashreplace").decode()
    error = Error(code=error.code, message=printable)
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=printable, error=error)
    later = {"Retry-After": "1"} if status in (429, 503) else {}
    return Response(body.model_dump_json(), status, {**later, **(headers or {})}, MEDIA_TYPE)
