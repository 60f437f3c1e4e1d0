"""The ASGI middleware that every request passes through before its route."""

import asyncio
import math
import time
from urllib.parse import urlsplit

from opentelemetry.trace import SpanKind
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from groundwire_contracts.errors import GroundwireError
from groundwire_services.gateway.keys import Caller, Keyring
from groundwire_services.gateway.problems import ProblemError, accepted_language, problem
from groundwire_services.gateway.rate_limit import CallerRateLimiter
from groundwire_services.gateway.shutdown import last_event, stopped_response
from groundwire_services.gateway.streams import MEDIA_TYPE as EVENT_STREAM
from groundwire_shared.addresses import is_loopback
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.lang import english

_PROBES = ("/healthz", "/readyz")
_ON_EVERY_RESPONSE = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class GatewayMiddleware:
    """Checks the key and the rate limit, opens a span, and turns errors into responses."""

    def __init__(self, app: ASGIApp, replica: Replica) -> None:
        self._app, self._telemetry = app, replica.telemetry
        self._home = replica.settings.home
        self._keyring = Keyring(replica.settings)
        self._rate_limiter = CallerRateLimiter(replica.settings.http_per_minute)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = is_open_stream = False
        scope["language"] = accepted_language(Headers(scope=scope).get("accept-language", ""))

        async def send_on(message: Message) -> None:
            nonlocal has_begun, is_open_stream
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_ON_EVERY_RESPONSE)
                if "run_id" in scope:
                    headers["Groundwire-Run-Id"] = scope["run_id"]
                has_begun, is_open_stream = True, EVENT_STREAM in headers.get("content-type", "")
            elif not message.get("more_body"):
                is_open_stream = False
            await send(message)

        try:
            return await self._handle(scope, receive, send_on)
        except ClientDisconnect:
            return None
        except asyncio.CancelledError:  # The gateway is stopping, and can wait no longer.
            if is_open_stream:
                await send({"type": "http.response.body", "body": last_event(scope)})
            response = stopped_response(scope)
        except ProblemError as refusal:
            response = refusal.as_response(scope["language"])
        except GroundwireError as error:
            response = problem(error.as_error(), scope["language"])
        except Exception as error:
            self._telemetry.log_failure("A call to the gateway", error)
            cause = english(
                "warnings.service_failed", service="gateway", cause=self._telemetry.describe(error)
            )
            response = ProblemError(500, cause).as_response(scope["language"])
        # A stream that has begun is cut, which tells its client to resume.
        return None if has_begun else await response(scope, receive, send_on)

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = Headers(scope=scope), scope["path"]
        if not self._keyring.is_required:
            _require_local(headers)
        if path in ("/", *_PROBES) or path.startswith("/static/"):
            return await self._app(scope, receive, send)
        scope["caller"] = self._authenticate(headers)
        parent = {name: headers[name] for name in ("traceparent", "tracestate") if name in headers}
        with self._telemetry.span(scope["method"], parent=parent, kind=SpanKind.SERVER) as span:
            try:
                with translated_errors(self._home):
                    await self._app(scope, receive, send)
            finally:
                if route := getattr(scope.get("route"), "path", None):
                    span.update_name(f"{scope['method']} {route}")
        return None

    def _authenticate(self, headers: Headers) -> Caller:
        caller = self._keyring.caller_for(
            headers.get("authorization", ""), headers.get("x-api-key", "")
        )
        if wait_s := self._rate_limiter.wait_s(caller.name if caller else "", time.monotonic()):
            cause = english("errors.rate_limited")
            raise ProblemError(429, cause, {"Retry-After": str(math.ceil(wait_s))})
        if not caller:
            cause = english("errors.needs_key")
            raise ProblemError(401, cause, {"WWW-Authenticate": "Bearer"})
        return caller


def _require_local(headers: Headers) -> None:
    """Refuses a foreign Host or Origin, so that no web page can call a gateway that has no keys."""
    host = headers.get("host", "")
    try:
        is_local = "@" not in host and is_loopback(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        is_local = False
    if not is_local or headers.get("origin", f"http://{host}") != f"http://{host}":
        raise ProblemError(403, "Without GROUNDWIRE_API_KEYS, a foreign Host or Origin is refused.")
