"""The response to a proxied call."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from http import HTTPStatus

from fastapi import Response

from groundwire_contracts.errors import GroundwireError
from groundwire_services.gateway.problems import MEDIA_TYPE
from groundwire_services.gateway.proxy import openai_format
from groundwire_services.gateway.streams import EventStream
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.llm.completions import parsed


class UpstreamError(Exception):
    """The model's server gave no reply. Its error and its status are passed to the caller."""

    def __init__(self, status: int, raw: str, retry_after: str | None = None) -> None:
        own = parsed(raw).get("error") or raw[:500]
        error = own if isinstance(own, dict) else {"message": own}
        code, message = error.get("code") or "upstream_error", error.get("message") or ""
        self.error = error | {"code": str(code), "message": str(message)}
        self.status, self.retry_after = status, retry_after

    def as_response(self) -> Response:
        title = next((known.phrase for known in HTTPStatus if known == self.status), "Error")
        body = {"type": "about:blank", "title": title, "status": self.status}
        body |= {"detail": self.error["message"], "error": self.error}
        headers = {"Retry-After": self.retry_after} if self.retry_after else {}
        return Response(json.dumps(body), self.status, headers, MEDIA_TYPE)


async def response_from(parts: AsyncGenerator[bytes], run_id: str, *, streams: bool) -> Response:
    """The response made of `parts`. It waits for the first, so early errors keep their status."""
    try:
        first = await anext(parts)
    except UpstreamError as error:
        return error.as_response()
    if streams:
        return EventStream(_stream(first, parts), run_id)
    await parts.aclose()
    return Response(first, headers={"Groundwire-Run-Id": run_id}, media_type="application/json")


async def _stream(first: bytes, parts: AsyncGenerator[bytes]) -> AsyncGenerator[bytes]:
    async with aclosing(parts):
        yield first
        try:
            with translated_errors():
                async for part in parts:
                    yield part
        except UpstreamError as error:
            yield openai_format.as_event({"error": error.error})
        except GroundwireError as error:
            yield openai_format.as_event({"error": error.as_error().model_dump()})
        else:
            yield openai_format.DONE
