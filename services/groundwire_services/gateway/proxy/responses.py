"""The response to a proxied call."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from http import HTTPStatus

from fastapi import Response

from groundwire_contracts.errors import GroundwireError
from groundwire_contracts.internal.messages import Message
from groundwire_services.gateway.problems import MEDIA_TYPE, for_caller
from groundwire_services.gateway.proxy import openai_format
from groundwire_services.gateway.streams import EventStream
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.lang import in_words
from groundwire_shared.llm.completions import parsed


class UpstreamError(Exception):
    """The model's server gave no reply. Its error and its status are passed to the caller."""

    def __init__(self, status: int, raw: str, retry_after: str | None = None) -> None:
        own = parsed(raw).get("error") or raw[:500]
        error = own if isinstance(own, dict) else {"message": own}
        code, message = error.get("code") or "upstream_error", error.get("message") or ""
        self._coded = error.pop("groundwire", None)  # Only a `RelayError` has it.
        self._error = error | {"code": str(code), "message": str(message)}
        self.status, self.retry_after = status, retry_after

    def as_error(self, language: str | None) -> dict[str, object]:
        """The error in OpenAI's format. What the model's server wrote itself stays as it is."""
        worded = {"message": in_words(Message(str(self._coded)), language)} if self._coded else {}
        return self._error | worded

    def as_response(self, language: str | None) -> Response:
        error = self.as_error(language)
        title = next((known.phrase for known in HTTPStatus if known == self.status), "Error")
        body: dict[str, object] = {"type": "about:blank", "title": title, "status": self.status}
        body |= {"detail": error["message"], "error": error}
        headers = {"Retry-After": self.retry_after} if self.retry_after else {}
        return Response(json.dumps(body), self.status, headers, MEDIA_TYPE)


async def response_from(
    parts: AsyncGenerator[bytes], run_id: str, language: str | None, *, streams: bool
) -> Response:
    """The response made of `parts`. It waits for the first, so early errors keep their status."""
    try:
        first = await anext(parts)
    except UpstreamError as error:
        return error.as_response(language)
    if streams:
        return EventStream(_stream(first, parts, language), run_id)
    await parts.aclose()
    return Response(first, headers={"Groundwire-Run-Id": run_id}, media_type="application/json")


async def _stream(
    first: bytes, parts: AsyncGenerator[bytes], language: str | None
) -> AsyncGenerator[bytes]:
    async with aclosing(parts):
        yield first
        try:
            with translated_errors():
                async for part in parts:
                    yield part
        except UpstreamError as error:
            yield openai_format.as_event({"error": error.as_error(language)})
        except GroundwireError as error:
            yield openai_format.as_event(
                {"error": for_caller(error.as_error(), language).model_dump()}
            )
        else:
            yield openai_format.DONE
