"""The HTTP response to a proxied call."""

import json
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from http import HTTPStatus

from fastapi import Response

from groundwire_contracts.errors import GroundwireError
from groundwire_contracts.internal.messages import Message
from groundwire_services.gateway.problems import MEDIA_TYPE, for_caller, problem
from groundwire_services.gateway.proxy.call import ProxiedCall
from groundwire_services.gateway.streams import EventStream
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.lang import in_words
from groundwire_shared.loose_json import Json, only, parsed
from groundwire_shared.proxy.headers import NO_RETRY


class UpstreamError(Exception):
    """The model's server gave no reply. Its error and its status are passed to the caller."""

    def __init__(self, status: int, raw: str) -> None:
        body = parsed(raw)
        own = body.get("error") or raw[:500]
        error = own if isinstance(own, dict) else {"message": own}
        code, message = error.get("code") or "upstream_error", error.get("message") or ""
        self._coded = error.pop("groundwire", None)  # Only a `RelayError` has it.
        self._error = error | {"code": str(code), "message": str(message)}
        self._anthropics = only(body, "type", "request_id") if body.get("type") == "error" else {}
        self.status = status

    def as_error(self, language: str | None) -> Json:
        """The error in the providers' format. What the model's server wrote stays as it is."""
        worded = {"message": in_words(Message(str(self._coded)), language)} if self._coded else {}
        return self._error | worded

    def as_response(self, language: str | None, headers: Mapping[str, str]) -> Response:
        error = self.as_error(language)
        title = next((known.phrase for known in HTTPStatus if known == self.status), "Error")
        body: Json = {"type": "about:blank", "title": title, "status": self.status}
        body |= {"detail": error["message"], "error": error} | self._anthropics
        return Response(json.dumps(body), self.status, headers, MEDIA_TYPE)


async def response_from(call: ProxiedCall, parts: AsyncGenerator[bytes]) -> Response:
    """The response made of `parts`. It waits for the first, so early errors keep their status."""
    language, headers = call.context.language, call.response_headers
    try:
        with translated_errors(call.context.settings.home):
            first = await anext(parts)
    except UpstreamError as error:
        return error.as_response(language, headers)
    except GroundwireError as error:  # The model may have been paid by now.
        return problem(error.as_error(), language, headers=headers | NO_RETRY)
    if call.request.stream:
        response = EventStream(_stream(call, first, parts), call.run_id)
        response.headers.update(headers)
        return response
    await parts.aclose()
    return Response(first, 200, headers, "application/json")


async def _stream(
    call: ProxiedCall, first: bytes, parts: AsyncGenerator[bytes]
) -> AsyncGenerator[bytes]:
    api, language = call.api, call.context.language
    async with aclosing(parts):
        yield first
        try:
            with translated_errors(call.context.settings.home):
                async for part in parts:
                    yield part
        except UpstreamError as error:
            yield api.event(api.error_chunk(error.as_error(language)))
        except GroundwireError as error:
            yield api.event(api.error_chunk(for_caller(error.as_error(), language).model_dump()))
        else:
            yield api.end_of_stream
