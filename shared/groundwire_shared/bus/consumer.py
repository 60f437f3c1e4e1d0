"""Acks, heartbeats, retries, dead letters and tracing, for every message that any service takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import nats.errors
from nats.aio.msg import Msg
from nats.js import JetStreamContext
from opentelemetry.trace import SpanKind

from groundwire_contracts import subjects
from groundwire_shared.bus.topology import Queue
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, logger

_LONGEST_BACK_OFF_S = 30
_LARGEST_DEAD_LETTER = 1_000_000


class UnusableMessageError(Exception):
    """No retry can help, and there is no run to tell. Its text must not quote the message."""


@dataclass(frozen=True)
class Route:
    """What a service does with the messages of one queue."""

    queue: Queue
    handle: Callable[[Msg], Awaitable[None]]
    give_up: Callable[[Msg, str], Awaitable[None]]
    """Ends the message's run with the cause, when the message has failed for the last time."""
    concurrency: int


@dataclass(frozen=True)
class Consumer:
    service: str
    route: Route
    js: JetStreamContext
    settings: Settings
    telemetry: Telemetry

    async def take(self, message: Msg) -> None:
        """The message is acknowledged only once all that follows from it has been stored."""
        name = f"process {message.subject}"
        with self.telemetry.span(
            name, parent=message.headers or {}, kind=SpanKind.CONSUMER
        ) as span:
            span.set_attribute("messaging.system", "nats")
            span.set_attribute("messaging.operation.name", "process")
            span.set_attribute("messaging.destination.name", message.subject)
            self.telemetry.record_content("message", message.data.decode(errors="replace"))
            heartbeat = asyncio.create_task(self._keep_alive(message))
            try:
                await self._attempt(message)
            finally:
                heartbeat.cancel()

    async def _attempt(self, message: Msg) -> None:
        retry = message.metadata.num_delivered - 1
        try:
            if retry > self.settings.retries:
                await self._give_up(message, "it stopped during each attempt")
            else:
                await self.route.handle(message)
        except UnusableMessageError as error:
            await self._bury(message, str(error))
        except Exception as error:
            self.telemetry.log_failure(f"Attempt {retry + 1} on {message.subject}", error)
            if retry != self.settings.retries:
                await message.nak(delay=min(_LONGEST_BACK_OFF_S, 0.25 * 2 ** min(retry, 10)))
                return
            await self._give_up(message, self.telemetry.describe(error))
        await message.ack()

    async def _give_up(self, message: Msg, cause: str) -> None:
        await self._bury(message, cause)
        with suppress(UnusableMessageError):
            await self.route.give_up(message, cause)

    async def _bury(self, message: Msg, cause: str) -> None:
        logger.warning("A message on %s became a dead letter: %s", message.subject, cause)
        origin = message.metadata
        headers = {
            "Nats-Msg-Id": f"{origin.stream}.{origin.sequence.stream}",
            "Groundwire-Subject": message.subject,
            "Groundwire-Cause": ascii(cause[:500])[1:-1],
            "Groundwire-Size": str(len(message.data)),
        }
        body = message.data[:_LARGEST_DEAD_LETTER]
        await self.js.publish(subjects.dead_letters(self.service), body, headers=headers)

    async def _keep_alive(self, message: Msg) -> None:
        while True:
            await asyncio.sleep(self.settings.ack_wait_s / 3)
            with suppress(nats.errors.Error):
                await message.in_progress()
