"""One GET to a configured address. No redirect is followed, and no key reaches a log or a span."""

import json
import logging
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx
from opentelemetry import context

from groundwire_contracts.internal.messages import Message
from groundwire_services.tools.errors import PermanentError, ToolFailedError, TransientError
from groundwire_shared.cookies import no_cookies
from groundwire_shared.lang import english

_SECRET = re.compile(r"(?<=[?&])(appid|api_key)=[^&\s]*|(?<=://)[^/@\s]*@")
_PAUSE_S = 5
"""The wait after a 429 response that has no `Retry-After`."""


@dataclass(frozen=True)
class Response:
    """An HTTP response, read in full."""

    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    def json(self) -> Any:
        """The parsed body. Any status but 200 raises the matching `ToolFailedError`."""
        if self.status == 429:
            raise TransientError(
                self.cause(Message.of("causes.rate_limited")), self.retry_after_s or _PAUSE_S
            )
        if self.status >= 500 or self.status == 408:
            raise TransientError(self.cause(Message.of("causes.unavailable")), self.retry_after_s)
        if self.status in (401, 403):
            raise PermanentError(self.cause(Message.of("causes.key_refused")))
        if 300 <= self.status < 400:
            raise ToolFailedError(self.cause(Message.of("causes.redirected")))
        if self.status != 200:
            raise ToolFailedError(self.cause(Message.of("causes.rejected")))
        return json.loads(self.body)

    def cause(self, cause: Message) -> str:
        """The text for an error: the cause, with this response's status."""
        return english("causes.with_status", cause=cause, status=self.status)

    @property
    def retry_after_s(self) -> float | None:
        header = self.headers.get("retry-after", "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", header):
            return max(0.01, float(header))
        with suppress(ValueError):
            return max(0.01, parsedate_to_datetime(header).timestamp() - time.time())
        return None


class HttpClient:
    """An HTTP client for one command, since its connections belong to one event loop."""

    def __init__(self) -> None:
        self._client: httpx.AsyncClient | None = None

    async def get(
        self, url: str, query: Mapping[str, str], headers: Mapping[str, str], max_bytes: int
    ) -> Response:
        self._client = self._client or httpx.AsyncClient(
            verify=_ssl_context(), timeout=None, cookies=no_cookies()
        )
        body = bytearray()
        try:
            address = httpx.URL(url).copy_merge_params(query)
            with _untraced():
                async with self._client.stream("GET", address, headers=headers) as reply:
                    async for part in reply.aiter_bytes():
                        body += part
                        if len(body) > max_bytes:
                            raise ToolFailedError(english("causes.reply_too_long", limit=max_bytes))
        except (httpx.InvalidURL, httpx.LocalProtocolError, UnicodeError):
            raise PermanentError(english("causes.malformed_address")) from None
        except httpx.HTTPError as error:
            raise TransientError(
                english(
                    "causes.with_detail",
                    cause=Message.of("causes.unreachable"),
                    detail=type(error).__name__,
                )
            ) from None
        return Response(reply.status_code, reply.headers, bytes(body))

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()


@contextmanager
def _untraced() -> Iterator[None]:
    """Suppresses an application's tracing of httpx, which would record the URL and its key."""
    token = context.attach(context.set_value(context._SUPPRESS_HTTP_INSTRUMENTATION_KEY, True))
    try:
        yield
    finally:
        context.detach(token)


def _without_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub("[hidden]", record.getMessage()), ()
    return True


_ssl_context = cache(httpx.create_ssl_context)
for _name in ("httpx", "httpcore.http11"):
    logging.getLogger(_name).addFilter(_without_secrets)
