"""Connecting to NATS, and the one place that translates its errors."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

import nats
import nats.errors
import nats.js.errors
from faststream.nats import NatsBroker
from nats.aio.client import Client as Connection

from groundwire_contracts.errors import UnavailableError
from groundwire_shared.telemetry import logger

_CONNECT_WAIT_S = 5


def without_credentials(url: str) -> str:
    return ",".join(re.sub(r"(^|//)(?!\w+://).*@", r"\1", server) for server in url.split(","))


async def connect(url: str) -> Connection:
    """Fails at once if nothing answers now; once connected, reconnects for ever."""
    await _probe(url)
    with translated_errors():
        return await nats.connect(url.split(","), max_reconnect_attempts=-1, error_cb=_log)


async def connect_broker(url: str, service: str) -> tuple[NatsBroker, Connection]:
    """The same, for a FastStream application."""
    await _probe(url)
    broker = NatsBroker(
        url.split(","),
        name=f"groundwire-{service}",
        max_reconnect_attempts=-1,
        error_cb=_log,
        graceful_timeout=30,
        logger=None,
    )
    with translated_errors():
        return broker, await broker.connect()


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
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
    except (nats.errors.Error, OSError, ValueError) as error:
        cause = str(causes[-1] if causes else error) or "no answer"
        raise UnavailableError(
            f"Cannot connect to NATS at {without_credentials(url)}: {cause}. "
            "Check GROUNDWIRE_NATS_URL, or unset it to run without a server."
        ) from None
    await probe.close()


async def _log(error: Exception) -> None:
    logger.warning("NATS: %s", str(error) or type(error).__name__)
