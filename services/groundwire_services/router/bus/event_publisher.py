"""Publishes the events of each outbox: each once and in order, whichever replicas try.

Events are appended by compare-and-set, and each header says what comes next. So the stream itself
records how far a run has been published, and what is remembered here only saves a look at it.
"""

import asyncio
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import nats.errors
from pydantic_core import to_json

from groundwire_contracts.results import Result
from groundwire_services.router.machine import outbox
from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_services.router.output.events import Fields, events_of, final_events, text_of
from groundwire_shared.bus.stores.events import EventHeader, Events, StoredEvent
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.streams import largest_message
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.parcels import ParcelGoneError

_CLOSING = 2**62
"""The position of the last entry, after any other."""
_AROUND_A_RESULT = 20_000
"""The bytes by which an event may exceed the largest result that travels whole."""


class _Placed(NamedTuple):
    """An event. A place is the position of an entry, and an index into that entry's events."""

    fields: Fields
    place: tuple[int, int]
    next: tuple[int, int]


@dataclass
class _Progress:
    run_id: str
    fingerprint: str
    last: EventHeader
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    due: list[AnyRun] = field(default_factory=list)


class EventPublisher:
    def __init__(self, replica: Replica) -> None:
        self._events, self._results = Events(replica.js), Results(replica.js)
        self._parcels, self._telemetry = BusParcels(replica.js), replica.telemetry
        self._progress: dict[tuple[str, float], _Progress] = {}
        self._largest = largest_message(replica.js) + _AROUND_A_RESULT
        self._most = 2 * replica.settings.max_live_runs
        self._are_replicated: bool | None = None

    def without_published(self, run: AnyRun) -> AnyRun:
        last = self._progress_of(run).last
        return outbox.mark_published(run, last.next[0], last.number - last.next[1])

    async def publish(self, run: AnyRun) -> None:
        """Publishes an outbox, or leaves it to the handler that is publishing this run's already.

        So a long run does not fill the router's slots. If that handler fails, its message comes
        again, and it then publishes from the newest state.
        """
        progress = self._progress_of(run)
        progress.due.append(run)
        if len(progress.due) > 1 and not run.ended:  # A result has to wait for the events.
            return
        try:
            async with progress.lock:
                for state in progress.due:  # It grows meanwhile.
                    await self._append(progress, await self._outbox_of(state, progress))
        finally:
            progress.due.clear()

    async def close(self, run: AnyRun, result: Result, stored_as: bytes) -> None:
        """Publishes the rest of the events of a run whose result has been stored."""
        try:
            streamed = await text_of(run.outbox.streamed, self._parcels)
        except ParcelGoneError:  # Another replica has closed it, and cleared its parcels away.
            streamed = ""
        progress = self._progress_of(run)
        async with progress.lock:
            last = self._placed(_CLOSING, final_events(result, stored_as, streamed))
            await self._append(progress, [*await self._outbox_of(run, progress), *last])
        self._progress.pop((run.run_id, run.admitted_at), None)

    async def close_without_state(self, run_id: str, fingerprint: str) -> None:
        last = await self._events.last(run_id)
        progress = _Progress(run_id, fingerprint, last.header if last else EventHeader(0))
        if stored := await self._results.find(run_id):
            events = final_events(await self._results.read(stored), stored.body, "")
            await self._append(progress, self._placed(_CLOSING, events))

    async def _outbox_of(self, run: AnyRun, progress: _Progress) -> list[_Placed]:
        events: list[_Placed] = []
        for position, entry in enumerate(run.outbox.pending, start=run.outbox.entries_published):
            if position < progress.last.next[0]:
                continue
            try:
                events += self._placed(position, await events_of(entry, run, self._parcels))
            except nats.errors.Error:
                raise
            except Exception as error:  # The result must not depend on its events.
                is_gone = isinstance(error, ParcelGoneError)  # As when another has closed it.
                if not (is_gone and await self._results.find(run.run_id)):
                    self._telemetry.log_failure(f"An event of run {run.run_id}", error)
        return events

    def _placed(self, position: int, events: list[Fields]) -> list[_Placed]:
        """The events of one entry, without any that is too large for a message."""
        events = [event for event in events if len(to_json(event)) <= self._largest]
        places = [*((position, at) for at in range(len(events))), (position + 1, 0)]
        return list(map(_Placed, events, places, places[1:]))

    async def _append(self, progress: _Progress, events: list[_Placed]) -> None:
        if self._are_replicated is None:
            self._are_replicated = await self._events.are_replicated()
        singly = self._are_replicated
        while due := [event for event in events if event.place >= progress.last.next]:
            last, batch = progress.last, _numbered(due[:1] if singly else due, progress)
            if sequence := await self._events.append(progress.run_id, batch, last.sequence):
                progress.last = replace(batch[-1].header, sequence=sequence)
            else:  # Another replica has published meanwhile, or all of it has expired.
                stored = await self._events.last(progress.run_id)
                progress.last = stored.header if stored else replace(last, sequence=0)
                # Only a single event learns of a refusal that has another cause.
                singly |= progress.last == last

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


def _numbered(events: list[_Placed], progress: _Progress) -> list[StoredEvent]:
    return [
        StoredEvent(
            EventHeader(number, event.fields["type"], event.next),
            to_json(event.fields | {"run_id": progress.run_id, "number": number}),
            progress.fingerprint,
        )
        for number, event in enumerate(events, start=progress.last.number + 1)
    ]
