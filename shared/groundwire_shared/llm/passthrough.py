"""Passes a caller's own chat request to the configured model server, unchanged."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache

import httpx

from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.messages import message_of
from groundwire_shared.lang import english
from groundwire_shared.llm.completions import is_finishing, parsed
from groundwire_shared.llm.endpoints import Endpoint, endpoint_of
from groundwire_shared.server_sent_events import event_data
from groundwire_shared.settings import Settings

_SHORTEST_KEY = 8
"""A shorter key is a placeholder for a server that needs none, so it is not redacted."""
_certificates = cache(httpx.create_ssl_context)


class RelayError(Exception):
    """The model's server gave no usable reply. `status` is the HTTP status for the caller."""

    def __init__(self, cause: str, status: int = 502) -> None:
        super().__init__(cause)
        self.status = status

    def as_body(self) -> str:
        """The error in OpenAI's format. The gateway words `groundwire`, and takes it out."""
        error = {"message": str(self), "type": "upstream_error"}
        return json.dumps({"error": error | {"groundwire": message_of(self).root}})


def proxied_endpoint(settings: Settings) -> Endpoint:
    """The server that the proxy calls. Raises unless it has OpenAI's chat API."""
    model = next(iter(settings.models_for("strong")), None)
    endpoint = endpoint_of(settings.llm_model or model or "any", settings)
    if endpoint.provider != "openai" or not (model or settings.llm_url):
        raise SettingsError(
            "The proxy needs a server with OpenAI's chat API. Set GROUNDWIRE_LLM_URL."
        )
    return endpoint


@dataclass(frozen=True)
class UpstreamReply:
    """The model server's reply, read within a size limit and with the API key redacted."""

    response: httpx.Response
    key: str
    max_bytes: int

    @property
    def status(self) -> int:
        return self.response.status_code

    @property
    def retry_after(self) -> str | None:
        after = self.response.headers.get("retry-after", "")
        return after if after.isascii() and after.isprintable() and after else None

    async def whole(self) -> str:
        text = b"".join([part async for part in self._parts()]).decode(errors="replace")
        if self.status == httpx.codes.OK and "choices" not in parsed(text):
            raise RelayError(english("proxy.no_completion"))
        return self._without_key(text)

    async def chunks(self) -> AsyncIterator[str]:
        """The JSON of each chunk of a streamed reply. Raises if the stream fails or stops early."""
        has_finished = False
        # The added blank line completes a last event that the server left open.
        async for data in event_data(self._parts(b"\n\n")):
            if data == "[DONE]":
                break
            chunk = parsed(data)
            if chunk.get("error"):
                raise RelayError(english("proxy.failed", detail=self._without_key(data)[:500]))
            has_finished |= is_finishing(chunk)
            if chunk:
                yield data
        if not has_finished:
            raise RelayError(english("proxy.broke_off"))

    async def _parts(self, ending: bytes = b"") -> AsyncIterator[bytes]:
        size = 0
        async for part in self.response.aiter_bytes():
            if (size := size + len(part)) > self.max_bytes:
                raise RelayError(english("proxy.too_long"))
            yield part
        yield ending

    def _without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]") if len(self.key) >= _SHORTEST_KEY else text


@asynccontextmanager
async def relayed(body: str, settings: Settings) -> AsyncIterator[UpstreamReply]:
    """Sends the request once and yields the reply. The caller has retries of its own."""
    endpoint = proxied_endpoint(settings)
    base = httpx.URL(endpoint.url or "https://api.openai.com/v1")
    url = base.copy_with(path=base.path.rstrip("/") + "/chat/completions")
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    verify = await asyncio.to_thread(_certificates)
    try:
        async with (
            httpx.AsyncClient(timeout=settings.llm_timeout_s, verify=verify) as client,
            client.stream("POST", url, content=body.encode(), headers=headers) as response,
        ):
            # Passed on, these would blame the caller's own key.
            if response.status_code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
                raise RelayError(english("proxy.key_refused", status=response.status_code))
            if response.status_code != httpx.codes.OK and not response.is_error:
                raise RelayError(english("proxy.status", status=response.status_code))
            yield UpstreamReply(response, endpoint.key or "", settings.http_max_bytes)
    except httpx.TimeoutException:
        raise RelayError(english("proxy.silent", seconds=settings.llm_timeout_s), 504) from None
    except httpx.HTTPError as error:
        raise RelayError(english("proxy.unreachable", error=type(error).__name__)) from None
