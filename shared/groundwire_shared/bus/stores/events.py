"""A run's events on the bus: appended one after the other, and followed from any point."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.js import JetStreamContext
from nats.js.api import RawStreamMsg

from groundwire_contracts import subjects
from groundwire_shared.bus.retry import persistently
from groundwire_shared.bus.stores.results import FINGERPRINT_HEADER
from groundwire_shared.bus.streams import append_after, first_from, last_on
from groundwire_shared.bus.topology import EVENTS

_HEADER = "Groundwire-Event"
_LOOK_AGAIN_S = 2


@dataclass(frozen=True)
class Mark:
    """What an event's header says, so that nobody has to parse its body."""

    number: int
    type: str = ""
    next: tuple[int, int] = (0, 0)
    """For the router: the tiding, and the event of that tiding, which follow it."""
    sequence: int = 0

    @property
    def is_final(self) -> bool:
        return self.type in ("result", "error")


@dataclass(frozen=True)
class StoredEvent:
    mark: Mark
    body: bytes
    fingerprint: str | None


class Events:
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def append(self, run_id: str, mark: Mark, body: bytes, fingerprint: str) -> int | None:
        """`mark.sequence` is that of the event before. None if another has been appended since."""
        headers = {
            _HEADER: f"{mark.number} {mark.type} {mark.next[0]} {mark.next[1]}",
            FINGERPRINT_HEADER: fingerprint,
        }
        return await append_after(self._js, subjects.events(run_id), body, mark.sequence, **headers)

    async def last(self, run_id: str) -> StoredEvent | None:
        return _read(await last_on(self._js, EVENTS, subjects.events(run_id)))

    async def after(self, run_id: str, sequence: int) -> StoredEvent | None:
        return _read(await first_from(self._js, EVENTS, sequence + 1, subjects.events(run_id)))


async def follow(
    connection: Connection, run_id: str, patience_s: float
) -> AsyncGenerator[StoredEvent | None]:
    """From the first that is kept to the final one. None says that nothing new has come."""
    events, sequence = Events(connection.jetstream()), 0
    async with alerted(connection, subjects.events(run_id)) as news:
        while True:
            news.clear()
            next_one = partial(events.after, run_id, sequence)
            if stored := await persistently(next_one, within_s=patience_s):
                yield stored
                if stored.mark.is_final:
                    return
                sequence = stored.mark.sequence
            elif not await heard_soon(news):
                yield None


@asynccontextmanager
async def alerted(connection: Connection, *listened_to: str) -> AsyncIterator[asyncio.Event]:
    """A subscription only says when to look: it misses what comes during a reconnection."""
    news = asyncio.Event()

    async def hear(_: Msg) -> None:
        news.set()

    listening = [await connection.subscribe(subject, cb=hear) for subject in listened_to]
    try:
        yield news
    finally:
        for subscription in listening:
            with suppress(nats.errors.ConnectionClosedError):
                await subscription.unsubscribe()


async def heard_soon(news: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOOK_AGAIN_S):
            await news.wait()
    return news.is_set()


def _read(message: RawStreamMsg | None) -> StoredEvent | None:
    if message is None:
        return None
    headers = message.headers or {}
    number, kind, tiding, event = headers[_HEADER].split()
    mark = Mark(int(number), kind, (int(tiding), int(event)), message.seq or 0)
    return StoredEvent(mark, message.data or b"", headers.get(FINGERPRINT_HEADER))
