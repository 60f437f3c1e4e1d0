"""Publishes the events of each outbox: each once and in order, whichever replicas try.

An event is appended by compare-and-set, and its header says what comes next. So the stream itself
records how far a run has been published, and what is remembered here only saves a look at it.
"""

import asyncio
from dataclasses import dataclass, field, replace

import nats.errors
from pydantic_core import to_json

from groundwire_services.router.machine import outbox
from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_services.router.output.events import Fields, events_of, final_events, text_of
from groundwire_shared.bus.stores.events import EventHeader, Events
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.streams import largest_message
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.parcels import ParcelGoneError

_CLOSING = 2**62
"""The position of the last entry, after any other."""
_AROUND_A_RESULT = 20_000
"""The bytes by which an event may exceed the largest result that travels whole."""


@dataclass
class _Progress:
    run_id: str
    fingerprint: str
    last: EventHeader
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class EventPublisher:
    def __init__(self, replica: Replica) -> None:
        self._events, self._results = Events(replica.js), Results(replica.js)
        self._parcels, self._telemetry = BusParcels(replica.js), replica.telemetry
        self._progress: dict[tuple[str, float], _Progress] = {}
        self._largest = largest_message(replica.js) + _AROUND_A_RESULT
        self._most = 2 * replica.settings.max_live_runs

    def without_published(self, run: AnyRun) -> AnyRun:
        last = self._progress_of(run).last
        return outbox.mark_published(run, last.next[0], last.number - last.next[1])

    async def publish(self, run: AnyRun) -> None:
        progress = self._progress_of(run)
        async with progress.lock:
            for position, entry in enumerate(
                run.outbox.pending, start=run.outbox.entries_published
            ):
                if position < progress.last.next[0]:
                    continue
                try:
                    events = await events_of(entry, run, self._parcels)
                except nats.errors.Error:
                    raise
                except Exception as error:  # The result must not depend on its events.
                    if not await self._results.find(run.run_id):
                        self._telemetry.log_failure(f"An event of run {run.run_id}", error)
                    continue
                await self._append(progress, position, events)

    async def close(self, run: AnyRun) -> None:
        """Publishes the last events of a run whose result has been stored."""
        try:
            streamed = await text_of(run.outbox.streamed, self._parcels)
        except ParcelGoneError:  # Another replica has closed it, and cleared its parcels away.
            streamed = ""
        progress = self._progress_of(run)
        async with progress.lock:
            await self._close(progress, streamed)
        self._progress.pop((run.run_id, run.admitted_at), None)

    async def close_without_state(self, run_id: str, fingerprint: str) -> None:
        last = await self._events.last(run_id)
        await self._close(
            _Progress(run_id, fingerprint, last.header if last else EventHeader(0)), ""
        )

    async def _close(self, progress: _Progress, streamed: str) -> None:
        if stored := await self._results.find(progress.run_id):
            events = final_events(await self._results.read(stored), stored.body, streamed)
            await self._append(progress, _CLOSING, events)

    async def _append(self, progress: _Progress, position: int, events: list[Fields]) -> None:
        events = [event for event in events if len(to_json(event)) <= self._largest]
        for at, event in enumerate(events):
            while (last := progress.last).next <= (position, at):
                following = (position, at + 1) if at + 1 < len(events) else (position + 1, 0)
                header = EventHeader(last.number + 1, event["type"], following, last.sequence)
                body = to_json(event | {"run_id": progress.run_id, "number": header.number})
                if sequence := await self._events.append(
                    progress.run_id, header, body, progress.fingerprint
                ):
                    progress.last = replace(header, sequence=sequence)
                else:  # Another replica has published more, or all of it has expired.
                    stored = await self._events.last(progress.run_id)
                    progress.last = stored.header if stored else replace(last, sequence=0)

    def _progress_of(self, run: AnyRun) -> _Progress:
        key = (run.run_id, run.admitted_at)
        if key not in self._progress:
            if len(self._progress) >= self._most:
                del self._progress[next(iter(self._progress))]
            self._progress[key] = _Progress(run.run_id, run.fingerprint, EventHeader(0))
        progress, known = self._progress[key], (run.outbox.entries_published, 0)
        if progress.last.next < known and not progress.lock.locked():
            progress.last = EventHeader(run.outbox.events_published, next=known)
        return progress
