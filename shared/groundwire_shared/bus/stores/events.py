"""A run's events on the bus: appending them in order, and following them."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.js import JetStreamContext
from nats.js.api import RawStreamMsg

from groundwire_contracts import subjects
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.results import FINGERPRINT_HEADER
from groundwire_shared.bus.streams import append_all_after, first_from, last_on
from groundwire_shared.bus.topology import EVENTS

_HEADER = "Groundwire-Event"
_POLL_S = 2


@dataclass(frozen=True)
class EventHeader:
    """An event's position and type, kept in a header so that the body need not be parsed."""

    number: int
    type: str = ""
    next: tuple[int, int] = (0, 0)
    """Where the router resumes: the number of a pending event, and an index into its events."""
    sequence: int = 0

    @property
    def is_final(self) -> bool:
        return self.type in ("result", "error")


@dataclass(frozen=True)
class StoredEvent:
    """An event as it is stored, with the fingerprint of its run's request."""

    header: EventHeader
    body: bytes
    fingerprint: str | None


class Events:
    """The stream of all runs' events."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def append(self, run_id: str, events: Sequence[StoredEvent], after: int) -> int | None:
        """Appends after that sequence, and returns the new one. On None, some may be stored."""
        messages = [(event.body, _headers_of(event)) for event in events]
        return await append_all_after(self._js, subjects.events(run_id), messages, after)

    async def are_replicated(self) -> bool:
        return (await self._js.stream_info(EVENTS)).config.num_replicas != 1

    async def last(self, run_id: str) -> StoredEvent | None:
        return _read(await last_on(self._js, EVENTS, subjects.events(run_id)))

    async def after(self, run_id: str, sequence: int) -> StoredEvent | None:
        return _read(await first_from(self._js, EVENTS, sequence + 1, subjects.events(run_id)))


async def follow(
    connection: Connection, run_id: str, wait_s: float
) -> AsyncGenerator[StoredEvent | None]:
    """Yields a run's stored events up to the final one, and None after each idle wait."""
    events, sequence = Events(connection.jetstream()), 0
    async with notified(connection, subjects.events(run_id)) as notice:
        while True:
            notice.clear()
            next_one = partial(events.after, run_id, sequence)
            if stored := await retry_on_outage(next_one, within_s=wait_s):
                yield stored
                if stored.header.is_final:
                    return
                sequence = stored.header.sequence
            elif not await wait_briefly(notice):
                yield None


@asynccontextmanager
async def notified(connection: Connection, *watched: str) -> AsyncIterator[asyncio.Event]:
    """An event that any message on the subjects sets. Poll too: a reconnection loses messages."""
    notice = asyncio.Event()

    async def on_message(_: Msg) -> None:
        notice.set()

    subscriptions = [await connection.subscribe(subject, cb=on_message) for subject in watched]
    try:
        yield notice
    finally:
        for subscription in subscriptions:
            with suppress(nats.errors.ConnectionClosedError):
                await subscription.unsubscribe()


async def wait_briefly(notice: asyncio.Event) -> bool:
    """Waits for a notification until the next poll is due. Returns whether one came."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_POLL_S):
            await notice.wait()
    return notice.is_set()


def _headers_of(event: StoredEvent) -> dict[str, str]:
    header = event.header
    return {
        _HEADER: f"{header.number} {header.type} {header.next[0]} {header.next[1]}",
        FINGERPRINT_HEADER: event.fingerprint or "",
    }


def _read(message: RawStreamMsg | None) -> StoredEvent | None:
    if message is None:
        return None
    headers = message.headers or {}
    number, kind, pending, event = headers[_HEADER].split()
    header = EventHeader(int(number), kind, (int(pending), int(event)), message.seq or 0)
    return StoredEvent(header, message.data or b"", headers.get(FINGERPRINT_HEADER))
