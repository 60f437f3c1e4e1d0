"""An HTTP client for the gateway's event streams, with retries."""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import suppress

import httpx
from pydantic import SecretStr

from groundwire.evaluation.scenarios.trajectory import Fields
from groundwire.local_bus import gateway_url
from groundwire_contracts import Error
from groundwire_contracts.errors import (
    ConflictError,
    GroundwireError,
    InvalidRequestError,
    SettingsError,
    UnavailableError,
    exception_for,
)
from groundwire_contracts.subjects import PRIORITY_HEADER
from groundwire_shared.addresses import is_loopback, without_credentials
from groundwire_shared.server_sent_events import event_data
from groundwire_shared.settings import Settings

_PAUSES_S = (0, 0.5, 1, 2, 4, 8, 16)
"""The pause before each retry. Any event starts the sequence again."""
_TIMEOUT_S = 60
"""The read timeout. A live stream sends a keep-alive every few seconds."""
_TRY_AGAIN = (429, 502, 503, 504)
_STREAM = "text/event-stream"


class EventsGoneError(GroundwireError):
    """The bus no longer keeps a run's events."""


class Gateway:
    """A client that starts runs on a gateway, and follows their events."""

    def __init__(
        self, url: str | None, settings: Settings, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        address = _address(url or gateway_url(settings))
        self._name = without_credentials(str(address))
        keys = (*settings.api_keys, *settings.review_keys, *settings.document_keys)
        self._as_reviewer = _authorised(settings.review_keys)
        self._has_answered = False
        self._http = httpx.AsyncClient(
            base_url=address,
            headers=_authorised(keys),
            timeout=_TIMEOUT_S,
            limits=httpx.Limits(max_connections=None),
            trust_env=not is_loopback(address.host),
            transport=transport,
        )

    async def events(self, run_id: str, request: Fields | None = None) -> AsyncGenerator[Fields]:
        """Each event of the run once. A `request` starts the run, and is safe to send again."""
        seen, pauses = 0, iter(_PAUSES_S)
        while True:
            asks = request is not None and not seen
            http_request = self._http.build_request(
                *(("POST", "/v1/ask") if asks else ("GET", f"/v1/runs/{run_id}/events")),
                json=request if asks else None,
                headers={"Accept": _STREAM, "Last-Event-ID": str(seen), PRIORITY_HEADER: "batch"},
            )
            response = await self._send(http_request)
            try:
                if _STREAM not in response.headers.get("content-type", ""):
                    raise self._not_a_gateway(response)
                with suppress(httpx.TransportError):
                    async for data in event_data(response.aiter_bytes()):
                        event = json.loads(data)
                        seen, pauses = event["number"], iter(_PAUSES_S)
                        yield event
                        if event["type"] in ("result", "error"):
                            return
            finally:
                await response.aclose()
            if (pause := next(pauses, None)) is None:
                raise UnavailableError(f"The events from {self._name} keep breaking off.")
            await asyncio.sleep(pause)

    async def has_ended(self, run_id: str) -> bool:
        response = await self._send(self._http.build_request("GET", f"/v1/runs/{run_id}"))
        await response.aclose()
        return response.status_code != httpx.codes.ACCEPTED

    async def observe(self, review_id: str, observation: str) -> None:
        """Answers an agent that has paused to ask the user for an observation."""
        decision = {"action": "add_evidence", "sources": [observation], "reviewer": "a scenario"}
        http_request = self._http.build_request(
            "POST", f"/v1/reviews/{review_id}/decision", json=decision, headers=self._as_reviewer
        )
        with suppress(ConflictError):  # An earlier try got through.
            await (await self._send(http_request)).aclose()

    async def close(self) -> None:
        await self._http.aclose()

    async def _send(self, http_request: httpx.Request) -> httpx.Response:
        """Sends the request with retries, and returns a successful response, still unread."""
        pauses = iter(_PAUSES_S)
        while True:
            try:
                response = await self._http.send(http_request, stream=True)
                self._has_answered = True
                if response.is_success:
                    return response
                await response.aread()
                failure, wait = self._failure(response), response.headers.get("retry-after", "")
                is_transient = response.status_code in _TRY_AGAIN
            except httpx.TransportError as error:
                cause = str(error).rstrip(".") or type(error).__name__
                failure, wait = UnavailableError(f"No answer from {self._name}: {cause}."), ""
                is_transient = self._has_answered or not isinstance(error, httpx.ConnectError)
            if not is_transient or (pause := next(pauses, None)) is None:
                raise failure
            await asyncio.sleep(max(pause, min(int(wait), _TIMEOUT_S) if wait.isdecimal() else 0))

    def _failure(self, response: httpx.Response) -> GroundwireError:
        try:
            error = Error.model_validate(response.json()["error"])
        except (ValueError, KeyError, TypeError):
            return self._not_a_gateway(response)
        if response.status_code == httpx.codes.UNAUTHORIZED:
            return SettingsError(f"{self._name} needs one of its keys in GROUNDWIRE_API_KEYS.")
        if response.status_code == httpx.codes.GONE:
            return EventsGoneError(error.message)
        return exception_for(error)

    def _not_a_gateway(self, response: httpx.Response) -> GroundwireError:
        status = response.status_code
        return UnavailableError(f"{self._name} does not answer as a gateway (status {status}).")


def _address(url: str | None) -> httpx.URL:
    if not url:
        raise SettingsError("There is no gateway. Run `groundwire serve`, or give --url.")
    with suppress(httpx.InvalidURL):
        address = httpx.URL(url)
        if address.scheme in ("http", "https") and address.host and (address.port or 0) < 2**16:
            return address
    raise InvalidRequestError("--url must be an address such as http://127.0.0.1:8080.")


def _authorised(keys: tuple[SecretStr, ...]) -> dict[bytes, bytes]:
    return {b"Authorization": f"Bearer {keys[0].get_secret_value()}".encode()} if keys else {}
