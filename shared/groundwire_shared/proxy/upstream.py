"""Sends a caller's own request to the configured provider, once: the caller has its own retries."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache

import httpx

from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.messages import message_of
from groundwire_shared.cookies import no_cookies
from groundwire_shared.lang import english
from groundwire_shared.llm.endpoints import Endpoint, Provider, endpoint_of
from groundwire_shared.loose_json import Json, as_text, only, parsed
from groundwire_shared.proxy.headers import NO_RETRY, for_caller, with_key
from groundwire_shared.server_sent_events import event_data
from groundwire_shared.settings import Settings

_SHORTEST_KEY = 8
"""A shorter key is a placeholder for a server that needs none, so it is not redacted."""
_CONNECT_S, _DRAIN_S = 10, 0.05
_OPENAI, _ANTHROPIC = "https://api.openai.com/v1", "https://api.anthropic.com"
_KEY_REFUSED = {"openai": "proxy.key_refused", "anthropic": "proxy.anthropic_key_refused"}
_certificates = cache(httpx.create_ssl_context)


class RelayError(Exception):
    """The model's server gave no usable reply. `status` is the HTTP status for the caller."""

    def __init__(self, cause: str, status: int = 502, *, may_retry: bool = False) -> None:
        super().__init__(cause)
        self.status, self.headers = status, {} if may_retry else NO_RETRY

    def as_body(self) -> str:
        """The error in OpenAI's format. The gateway words `groundwire`, and takes it out."""
        error = {"message": str(self), "type": "upstream_error"}
        return json.dumps({"error": error | {"groundwire": message_of(self).root}})


class _ReportedError(RelayError):
    """An error event in a stream. Callers act on its type and code, so it keeps them."""

    def __init__(self, data: str) -> None:
        super().__init__(english("proxy.failed", detail=data[:500]), may_retry=True)
        event = parsed(data)
        # The Responses API has the fields at the top, where `type` names the event.
        error = event.get("error") or event | {"type": "upstream_error"}
        fields = error if isinstance(error, dict) else {"message": error}
        self._own = only(fields, "type", "code", "message", "param")

    def as_body(self) -> str:
        is_worded = as_text(self._own.get("message"))
        return json.dumps({"error": self._own}) if is_worded else super().as_body()


def proxied_endpoint(provider: Provider, settings: Settings) -> Endpoint:
    """The server that the proxy calls for a provider's API. Raises if none is configured."""
    model = next(iter(settings.models_for("strong")), None)
    endpoint = endpoint_of(settings.llm_model or model or "any", settings)
    if provider == "anthropic":
        return _anthropic_endpoint(endpoint, settings)
    if endpoint.provider != "openai" or not (model or settings.llm_url):
        raise SettingsError("The proxy needs a server with OpenAI's API. Set GROUNDWIRE_LLM_URL.")
    return endpoint


def _anthropic_endpoint(first: Endpoint, settings: Settings) -> Endpoint:
    url, key = settings.anthropic_url, settings.anthropic_key
    if url or (key and first.provider != "anthropic"):
        address = url.get_secret_value() if url else _ANTHROPIC
        first = endpoint_of(f"anthropic:any@{address}", settings)
    if first.provider != "anthropic":
        raise SettingsError(
            "The proxy needs a server with Anthropic's API. "
            "Set GROUNDWIRE_ANTHROPIC_KEY or GROUNDWIRE_ANTHROPIC_URL."
        )
    return replace(first, key=key.get_secret_value().strip()) if key else first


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
    def headers(self) -> dict[str, str]:
        return {n: self._without_key(v) for n, v in for_caller(self.response.headers).items()}

    async def whole(self) -> str:
        text = b"".join([part async for part in self._parts()]).decode(errors="replace")
        return self._without_key(text)

    async def chunks(self) -> AsyncIterator[tuple[str, Json]]:
        """Each chunk of a streamed reply, raw and parsed. Raises if one reports an error."""
        # The added blank line completes a last event that the server left open.
        events = event_data(self._parts(b"\n\n"))
        async for data in events:
            if data == "[DONE]":
                break
            chunk = parsed(data)
            if chunk.get("error") or chunk.get("type") == "error":
                raise _ReportedError(self._without_key(data))
            if chunk:
                yield data, chunk
        with suppress(TimeoutError, httpx.HTTPError):  # Only a drained connection is used again.
            await asyncio.wait_for(anext(events, None), _DRAIN_S)

    async def _parts(self, ending: bytes = b"") -> AsyncIterator[bytes]:
        size = 0
        async for part in self.response.aiter_bytes():
            if (size := size + len(part)) > self.max_bytes:
                raise RelayError(english("proxy.too_long"))
            yield part
        yield ending

    def _without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]") if len(self.key) >= _SHORTEST_KEY else text


class Upstream:
    """The connections to the providers. They are kept, since a TLS handshake delays each call."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._client: httpx.AsyncClient | None = None

    async def aclose(self) -> None:
        if self._client:
            await self._client.aclose()

    @asynccontextmanager
    async def send(
        self,
        endpoint: Endpoint,
        path: str,
        headers: Mapping[str, str],
        body: bytes | None = None,
        query: Mapping[str, str] | None = None,
    ) -> AsyncIterator[UpstreamReply]:
        """Yields the reply to a POST of `body`, or else to a GET. `path` is the part after /v1."""
        client, limit_s = await self._connected(), self.settings.proxy_silence_s
        url = _url_of(endpoint, path)
        try:
            async with client.stream(
                "GET" if body is None else "POST",
                url.copy_merge_params(query) if query else url,
                content=body,
                headers=with_key(headers, endpoint) | {"content-type": "application/json"},
                timeout=httpx.Timeout(limit_s, connect=min(limit_s, _CONNECT_S)),
            ) as response:
                status = response.status_code
                if (
                    status == httpx.codes.UNAUTHORIZED
                ):  # Passed on, it would blame the caller's key.
                    raise RelayError(english(_KEY_REFUSED[endpoint.provider], status=status))
                if status != httpx.codes.OK and not response.is_error:
                    raise RelayError(english("proxy.status", status=status))
                yield UpstreamReply(response, endpoint.key or "", self.settings.http_max_bytes)
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise RelayError(english("proxy.silent", seconds=limit_s), 504) from None
        except httpx.HTTPError as error:
            cause = english("proxy.unreachable", error=type(error).__name__)
            raise RelayError(cause, may_retry=True) from None

    async def _connected(self) -> httpx.AsyncClient:
        if not self._client:
            verify, limits = (
                await asyncio.to_thread(_certificates),
                httpx.Limits(max_connections=None),
            )
            self._client = self._client or httpx.AsyncClient(
                verify=verify, limits=limits, cookies=no_cookies()
            )
        return self._client


def _url_of(endpoint: Endpoint, path: str) -> httpx.URL:
    """The route's address, with any query of the server's own, such as Azure's `api-version`."""
    is_anthropic = endpoint.provider == "anthropic"
    base = httpx.URL(endpoint.url or (_ANTHROPIC if is_anthropic else _OPENAI))
    prefix, mark, query = base.raw_path.decode().partition("?")
    whole = prefix.rstrip("/") + "/v1" * is_anthropic + path + mark + query
    return base.copy_with(raw_path=whole.encode())
