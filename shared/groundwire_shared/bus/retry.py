"""Retries of bus calls during a restart or a leader election."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import nats.errors
import nats.js.errors

from groundwire_shared.back_off import back_off_s
from groundwire_shared.telemetry import logger

Returned = TypeVar("Returned")

_TRANSIENT = (
    nats.errors.TimeoutError,
    nats.errors.NoRespondersError,
    nats.errors.OutboundBufferLimitError,
    nats.errors.ConnectionReconnectingError,
    nats.js.errors.NoStreamResponseError,
    nats.js.errors.ServiceUnavailableError,
    nats.js.errors.BucketNotFoundError,
)
# A server that has just started reports these for streams that it has not recovered yet.
_NO_SUCH_STREAM = 10059
_STREAM_OFFLINE = 10118
_REFUSED_BY_STREAM = 10077
# From 2.11 on, a replicated stream refuses a write while one with the same id or the same expected
# subject is being replicated. That one may yet fail, so this is neither a duplicate nor a conflict.
_WRITE_IN_FLIGHT = (10158, 10163, 10164)
_LONGEST_PAUSE_S = 2


def is_outage(error: Exception) -> bool:
    """Whether the error comes from a temporary outage of the bus."""
    codes = (_NO_SUCH_STREAM, _STREAM_OFFLINE, *_WRITE_IN_FLIGHT)
    return isinstance(error, _TRANSIENT) or _code(error) in codes


def is_in_flight(error: Exception) -> bool:
    """Whether a write was refused only because another has yet to be replicated."""
    return _code(error) in _WRITE_IN_FLIGHT


def is_full(error: Exception) -> bool:
    """Whether a stream refused a message because the stream is full."""
    return _code(error) == _REFUSED_BY_STREAM and "maximum" in str(error)


async def retry_on_outage(
    call: Callable[[], Awaitable[Returned]], *, within_s: float = math.inf
) -> Returned:
    """Retries a call during an outage of the bus. The call must be safe to repeat."""
    began, failures = time.monotonic(), 0
    while True:
        try:
            return await call()
        except nats.errors.Error as error:
            if not is_outage(error) or time.monotonic() - began > within_s:
                raise
            if failures == 2 and within_s == math.inf:  # A limited wait raises in the end.
                logger.warning("Waiting for the bus: %s", error)
        await asyncio.sleep(back_off_s(failures, _LONGEST_PAUSE_S))
        failures += 1


def _code(error: Exception) -> int | None:
    return getattr(error, "err_code", None)
