"""Publishes the events that runs owe: each once and in order, whichever replicas try.

An event is appended by compare-and-set, and its header says what comes next. So the stream itself
records how far a run has been told, and what is remembered here only saves a look at it.
"""

import asyncio
from dataclasses import dataclass, field, replace

import nats.errors
from pydantic_core import to_json

from groundwire_services.router.machine import outbox
from groundwire_services.router.machine.state import Run
from groundwire_services.router.output.events import Fields, closing, narrate, text_of
from groundwire_shared.bus.stores.events import EventHeader, Events
from groundwire_shared.bus.stores.objects import LARGEST_MESSAGE
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.worker.replica import Replica

_CLOSING = 2**62
"""The place of the last tiding, after any other."""
_LARGEST_EVENT = LARGEST_MESSAGE + 20_000
"""Room for the largest result that travels whole."""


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
        self._tellings: dict[tuple[str, float], _Progress] = {}
        self._most = 2 * replica.settings.max_live_runs

    def without_what_is_told(self, run: Run) -> Run:
        last = self._telling(run).last
        return outbox.told(run, last.next[0], last.number - last.next[1])

    async def tell(self, run: Run) -> None:
        telling = self._telling(run)
        async with telling.lock:
            for place, tiding in enumerate(run.news.owed, start=run.news.tidings_told):
                if place < telling.last.next[0]:
                    continue
                try:
                    told = await narrate(tiding, run, self._parcels)
                except nats.errors.Error:
                    raise
                except Exception as error:  # The result must not depend on its events.
                    if not await self._results.find(run.run_id):
                        self._telemetry.log_failure(f"An event of run {run.run_id}", error)
                    continue
                await self._append(telling, place, told)

    async def close(self, run: Run) -> None:
        """Once it has its result."""
        try:
            shown = await text_of(run.news.shown, self._parcels)
        except LookupError:  # Another replica has closed it, and cleared its parcels away.
            shown = ""
        telling = self._telling(run)
        async with telling.lock:
            await self._close(telling, shown)
        self._tellings.pop((run.run_id, run.admitted_at), None)

    async def close_without_state(self, run_id: str, fingerprint: str) -> None:
        last = await self._events.last(run_id)
        await self._close(
            _Progress(run_id, fingerprint, last.header if last else EventHeader(0)), ""
        )

    async def _close(self, telling: _Progress, shown: str) -> None:
        if stored := await self._results.find(telling.run_id):
            told = closing(await self._results.read(stored), stored.body, shown)
            await self._append(telling, _CLOSING, told)

    async def _append(self, telling: _Progress, place: int, told: list[Fields]) -> None:
        told = [event for event in told if len(to_json(event)) <= _LARGEST_EVENT]
        for at, event in enumerate(told):
            while (last := telling.last).next <= (place, at):
                following = (place, at + 1) if at + 1 < len(told) else (place + 1, 0)
                mark = EventHeader(last.number + 1, event["type"], following, last.sequence)
                body = to_json(event | {"run_id": telling.run_id, "number": mark.number})
                if sequence := await self._events.append(
                    telling.run_id, mark, body, telling.fingerprint
                ):
                    telling.last = replace(mark, sequence=sequence)
                else:  # Another replica has told more, or all of it has expired.
                    stored = await self._events.last(telling.run_id)
                    telling.last = stored.header if stored else replace(last, sequence=0)

    def _telling(self, run: Run) -> _Progress:
        key = (run.run_id, run.admitted_at)
        if key not in self._tellings:
            if len(self._tellings) >= self._most:
                del self._tellings[next(iter(self._tellings))]
            self._tellings[key] = _Progress(run.run_id, run.fingerprint, EventHeader(0))
        telling, known = self._tellings[key], (run.news.tidings_told, 0)
        if telling.last.next < known and not telling.lock.locked():
            telling.last = EventHeader(run.news.events_told, next=known)
        return telling
