"""Connecting to NATS, and the one place that translates its errors."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import nats
import nats.errors
import nats.js.errors
from nats.aio.client import Client as Connection

from groundwire_contracts.errors import UnavailableError
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

if TYPE_CHECKING:
    from faststream.nats import NatsBroker

_CONNECT_WAIT_S = 5


def without_credentials(url: str) -> str:
    servers = re.split(r",(?=\s*\w+://)", url)  # Any other comma may be part of a password.
    return ",".join(re.sub(r"(?s)^(\s*\w+://)?.*@", r"\1", server) for server in servers)


async def connect(url: str, settings: Settings) -> Connection:
    """Fails at once if nothing answers now; once connected, reconnects for ever."""
    await _probe(url)
    with translated_errors():
        return await nats.connect(url.split(","), max_reconnect_attempts=-1, error_cb=_note)


async def connect_broker(
    url: str, service: str, settings: Settings
) -> tuple["NatsBroker", Connection]:
    """The same, for a FastStream application."""
    from faststream.nats import NatsBroker  # Slow to import, and of no use to a client.

    await _probe(url)
    broker = NatsBroker(
        url.split(","),
        name=f"groundwire-{service}",
        max_reconnect_attempts=-1,
        error_cb=_warn,
        graceful_timeout=30,
        logger=None,
    )
    with translated_errors():
        return broker, await broker.connect()


async def disconnect(connection: Connection) -> None:
    with suppress(OSError):  # Closing writes what is pending, even to a server that has gone.
        await connection.close()


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except nats.js.errors.NoStreamResponseError as error:
        raise UnavailableError(
            "JetStream lacks Groundwire's streams. Restart the router."
        ) from error
    except nats.js.errors.APIError as error:
        cause = error.description or "it is off; start nats-server with --jetstream"
        raise UnavailableError(f"JetStream refused: {cause}.") from error
    except nats.errors.Error as error:
        raise UnavailableError(f"The bus did not answer ({error}).") from error


async def _probe(url: str) -> None:
    """The client's own first connection retries in silence, and then hides the cause."""
    causes: list[Exception] = []

    async def remember(error: Exception) -> None:
        causes.append(error)

    probe = Connection()
    try:
        async with asyncio.timeout(_CONNECT_WAIT_S):
            await probe.connect(
                url.split(","), error_cb=remember, max_reconnect_attempts=1, reconnect_time_wait=0
            )
        with translated_errors():
            await probe.jetstream().account_info()
    except (nats.errors.Error, OSError, ValueError) as error:
        cause = _explain(causes[-1] if causes else error)
        raise UnavailableError(
            f"Cannot connect to NATS at {without_credentials(url)}: {cause}. "
            "Check GROUNDWIRE_NATS_URL, or unset it to run without a server."
        ) from None
    finally:
        await disconnect(probe)


def _explain(error: Exception) -> str:
    if isinstance(error, ConnectionResetError):  # The reset can overtake the server's reason.
        return "the server hung up, as it does when the password is wrong"
    return str(error) or "no answer"


async def _note(error: Exception) -> None:
    """A caller hears of a lost connection once, from the call that fails."""
    logger.debug("NATS: %r", error)


async def _warn(error: Exception) -> None:
    logger.warning("NATS: %s", str(error) or type(error).__name__)
