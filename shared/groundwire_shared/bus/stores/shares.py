"""Each key's share of the live runs, so that no key can fill them.

Before it queues a request, a caller marks the run as its own. The mark is one of the run's parcels,
so it goes when the run ends.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import nats.errors
from nats.js import JetStreamContext

from groundwire_contracts import subjects
from groundwire_contracts.errors import BusyError
from groundwire_shared.bus import topology
from groundwire_shared.bus.retry import is_full, retry_on_outage
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.streams import count_by_subject
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

BATCHES = "batches"
"""The holder of one share for all batches that have no key."""
_MOST_LOOKUPS = 16
"""How many marks one request may test for having outlived their run."""


class Shares:
    """Lets a holder start a run only while it has fewer runs than there is still room for.

    So one holder can take half of the live runs, and each of two a third. A first run always fits.
    """

    def __init__(self, js: JetStreamContext, settings: Settings) -> None:
        self._js, self._settings = js, settings
        self._results, self._reviews = Results(js), Reviews(js)
        self._own = Counter[str]()
        """The marks of this process's callers. A listing misses those that are being written."""

    @asynccontextmanager
    async def held(self, holder: str, run_id: str) -> AsyncIterator[None]:
        """Counts a run towards the holder's share, or raises `BusyError`. Queue it inside."""
        mark = _mark(run_id, holder)
        with_retries = partial(retry_on_outage, within_s=self._settings.service_wait_s)
        await with_retries(partial(self._require_room, mark))
        self._own[mark] += 1
        try:
            await with_retries(partial(self._write, mark))
            yield
        except BusyError:  # The request was not accepted, so no run will end.
            with suppress(nats.errors.Error):
                await self._js.purge_stream(topology.PARCELS, subject=mark)
            raise
        finally:
            self._own -= Counter([mark])

    async def _require_room(self, mark: str) -> None:
        info = await self._js.stream_info(topology.PARCELS, subjects_filter=_mark("*", "*"))
        most = topology.max_live_runs_of(info) or self._settings.max_live_runs
        stored = set(info.state.subjects or ())
        if _fits(mark, stored | self._own.keys(), most):
            return
        idle = await self._without_work(stored, _holder_of(mark))
        if not _fits(mark, counted := (stored | self._own.keys()) - idle, most):
            raise BusyError(english("errors.too_many_runs", runs=_held_with(mark, counted)))

    async def _write(self, mark: str) -> None:
        try:
            await self._js.publish(mark, b"")
        except nats.errors.Error as error:
            if is_full(error):
                raise BusyError(english("errors.busy")) from None
            raise

    async def _without_work(self, marks: set[str], holder: str) -> set[str]:
        """The marks of runs that wait for a person, or have a result, as a refused request has."""
        paused = await self._reviews.run_ids()
        live = await count_by_subject(self._js, topology.stream_of_keys(topology.RUNS))
        live_ids = {key.rpartition(".")[2] for key in live}
        idle = {mark for mark in marks if _run_of(mark) in paused}
        suspects = sorted(
            marks - idle, key=lambda mark: (_run_of(mark) in live_ids, _holder_of(mark) != holder)
        )[:_MOST_LOOKUPS]
        results = await asyncio.gather(*(self._results.find(_run_of(mark)) for mark in suspects))
        for mark in (mark for mark, result in zip(suspects, results, strict=True) if result):
            await self._js.purge_stream(topology.PARCELS, subject=mark)
            idle.add(mark)
        return idle


def _fits(mark: str, marks: set[str], most: int) -> bool:
    """A request that is sent again has its mark already."""
    return mark in marks or _held_with(mark, marks) < max(1, most - len(marks))


def _held_with(mark: str, marks: set[str]) -> int:
    suffix = f".{_holder_of(mark)}"
    return sum(other.endswith(suffix) for other in marks)


def _mark(run_id: str, holder: str) -> str:
    return subjects.parcels(run_id, f"holder.{holder}")


def _run_of(mark: str) -> str:
    return mark.split(".")[-3]


def _holder_of(mark: str) -> str:
    return mark.rpartition(".")[2]
