"""Connecting to NATS, and the one place that translates its errors."""

import asyncio
import re
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import nats
import nats.errors
import nats.js.errors
from nats.aio.client import Client as Connection

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.addresses import without_credentials
from groundwire_shared.bus.credentials import Credentials, credentials_for
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.upstream_patches import stop_reconnecting
from groundwire_shared.full_disk import disk_is_full, is_disk_full, require_disk_space
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

if TYPE_CHECKING:
    from faststream.nats import NatsBroker
    from faststream.security import BaseSecurity

_CONNECT_WAIT_S = 5
_NO_LEADER_YET = 10008
_NO_SPACE = re.compile("no space left on device|disk quota exceeded")
_WARN_AGAIN_S = 30
_CONNECTION_LOST = "The connection to NATS is lost (%s). Trying again until it is back."
_STAY_CONNECTED: dict[str, Any] = {
    "max_reconnect_attempts": -1,
    "reconnect_time_wait": 0.5,
    # A server that has gone silent is given up when the fourth ping is due: within 20 s.
    "ping_interval": 5,
    "max_outstanding_pings": 3,
}


async def connect(url: str, settings: Settings) -> Connection:
    """Connects to NATS. Fails at once if no server answers, and afterwards reconnects for ever."""
    credentials = credentials_for(url, settings)
    await _probe(url, credentials, settings)
    with translated_errors():
        return await nats.connect(
            url.split(","),
            error_cb=_log_at_debug,
            **_STAY_CONNECTED,
            **_client_options(credentials),
        )


async def connect_broker(
    url: str, service: str, settings: Settings
) -> tuple["NatsBroker", Connection]:
    """Like `connect`, for a FastStream application."""
    from faststream.nats import NatsBroker  # Slow to import, and of no use to a client.

    credentials = credentials_for(url, settings)
    await _probe(url, credentials, settings)
    broker = NatsBroker(
        url.split(","),
        name=f"groundwire-{service}",
        security=_broker_security(credentials),
        error_cb=_ThrottledWarnings().warn,
        graceful_timeout=30,
        logger=None,
        apply_types=False,  # Its dependency injection would send each message through a thread.
        **_STAY_CONNECTED,
    )
    with translated_errors():
        return broker, await broker.connect()


async def disconnect(connection: Connection) -> None:
    with suppress(OSError):  # Closing writes what is pending, even to a server that has gone.
        await connection.close()
    await stop_reconnecting(connection)


@contextmanager
def translated_errors(home: Path | None = None) -> Iterator[None]:
    """Raises any NATS error as `UnavailableError`. If the disk of `home` is full, that is why."""
    try:
        yield
    except nats.errors.Error as error:
        if home and is_disk_full(home):
            raise disk_is_full() from error
        raise UnavailableError(_cause_of(error)) from error


def _cause_of(error: nats.errors.Error) -> str:
    match error:
        case nats.js.errors.NoStreamResponseError():
            return english("errors.no_streams")
        case nats.errors.MaxPayloadError():
            return "A message is larger than the NATS server allows. Raise its max_payload to 1 MB."
        case nats.js.errors.APIError() if _NO_SPACE.search(str(error.description)):
            return english("errors.bus_disk_full")
        case nats.js.errors.APIError():
            cause = error.description or Message.of("causes.no_answer")
            return english("errors.bus_refused", cause=cause)
    return english("errors.bus_silent", cause=str(error))


def _client_options(credentials: Credentials) -> dict[str, Any]:
    file = credentials.file
    signed = {"user_jwt_cb": file.jwt, "signature_cb": file.sign} if file else {}
    return {"tls": credentials.tls, "token": credentials.token, **signed}


def _broker_security(credentials: Credentials) -> "BaseSecurity":
    from faststream.nats.security import NatsJWT, NatsSecurity, NatsToken

    if file := credentials.file:
        return NatsJWT(file.jwt, file.sign, ssl_context=credentials.tls)
    if credentials.token:
        return NatsToken(credentials.token, ssl_context=credentials.tls)
    return NatsSecurity(ssl_context=credentials.tls)


async def _probe(url: str, credentials: Credentials, settings: Settings) -> None:
    """Tries one connection to explain a failure. nats-py retries silently and hides the cause."""
    causes: list[Exception] = []

    async def remember(error: Exception) -> None:
        causes.append(error)

    probe = Connection()
    try:
        async with asyncio.timeout(_CONNECT_WAIT_S):
            await probe.connect(
                url.split(","),
                error_cb=remember,
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
                **_client_options(credentials),
            )
        with translated_errors(settings.home):
            check = partial(_check_jetstream, probe)
            await retry_on_outage(check, within_s=settings.service_wait_s)
    except (nats.errors.Error, OSError, ValueError) as error:
        require_disk_space(settings.home)
        cause = _explain(causes[-1] if causes else error, credentials)
        raise UnavailableError(
            f"Cannot connect to NATS at {without_credentials(url)}: {cause}."
        ) from None
    finally:
        await disconnect(probe)


async def _check_jetstream(connection: Connection) -> None:
    """Raises if JetStream is off. While a cluster elects a leader, the error is retryable."""
    try:
        await connection.jetstream().account_info()
    except nats.js.errors.ServiceUnavailableError as error:
        if error.err_code == _NO_LEADER_YET:
            raise
        cause = error.description or "it is off; start nats-server with --jetstream"
        raise UnavailableError(f"JetStream refused: {cause}.") from None


def _explain(error: Exception, credentials: Credentials) -> str:
    """The cause, and the setting to look at."""
    if credentials.file:
        secret, setting = "credentials file", "GROUNDWIRE_NATS_CREDENTIALS"
    elif credentials.token:
        secret, setting = "token", "GROUNDWIRE_NATS_TOKEN"
    else:
        secret = "password"
        setting = "GROUNDWIRE_NATS_URL, or set GROUNDWIRE_NATS_TOKEN or GROUNDWIRE_NATS_CREDENTIALS"
    certificate = "GROUNDWIRE_NATS_TLS_CERT and GROUNDWIRE_NATS_TLS_KEY"
    match error:
        case ssl.SSLCertVerificationError():
            return (
                f"its certificate is not trusted ({error.verify_message.rstrip('.')}). "
                "Check the host's name, and GROUNDWIRE_NATS_TLS_CA"
            )
        case ssl.SSLError() if re.search("ALERT.*(CERTIFICATE|UNKNOWN_CA)", str(error)):
            return f"it wants a client certificate that it trusts. Check {certificate}"
        case nats.errors.SecureConnWantedError():
            return "it offers no TLS, which a tls:// address or GROUNDWIRE_NATS_TLS_* requires"
        case nats.errors.Error() if "authorization violation" in str(error).lower():
            given = credentials.file or credentials.token
            fault = "was refused" if given else "is wrong or missing"
            return f"the {secret} {fault} (Authorization Violation). Check {setting}"
        case ConnectionResetError() | BrokenPipeError():  # These can overtake the server's reason.
            cause = f"the server hung up, as it does when the {secret} is wrong"
            if credentials.tls:
                return f"{cause}, or the client certificate. Check {certificate}, and {setting}"
            return f"{cause}. Check {setting}"
    cause = str(error) or "no answer"
    return f"{cause}. Check GROUNDWIRE_NATS_URL, or unset it to run without a server"


async def _log_at_debug(error: Exception) -> None:
    """Logs quietly, since the call that fails already tells the caller of a lost connection."""
    logger.debug("NATS: %r", error)


class _ThrottledWarnings:
    """Logs each type of error at intervals. While a server is down, it recurs twice a second."""

    def __init__(self) -> None:
        self._quiet_until: dict[type[Exception], float] = {}

    async def warn(self, error: Exception) -> None:
        is_lost = isinstance(error, ConnectionError | nats.errors.StaleConnectionError)
        kind = ConnectionError if is_lost else type(error)
        if time.monotonic() >= self._quiet_until.get(kind, 0):
            self._quiet_until[kind] = time.monotonic() + _WARN_AGAIN_S
            cause = str(error) or type(error).__name__
            logger.warning(_CONNECTION_LOST if is_lost else "NATS reports an error (%s).", cause)
