"""Whether there is room for one more run. Until there is, requests stay in their queue."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from groundwire_contracts import subjects
from groundwire_services.router.bus.store import RunStore
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.streams import count_by_subject
from groundwire_shared.bus.worker.consumer import NotNowError
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.full_disk import is_disk_full
from groundwire_shared.telemetry import logger

_POLL_S = 0.05
_HAND_BACK_S = 0.5
"""Sooner, and the request could come straight back to the replica that is stopping."""
_NEARLY_FULL = 0.9
"""The rest is for the results of the runs that are live."""
_UNCOUNTED = 8
"""The runs that may start on one count, while most places are free."""
_RESULT_STREAMS = (topology.RESULTS, topology.stream_of_objects(subjects.LARGE_RESULTS))


class Capacity:
    def __init__(self, replica: Replica) -> None:
        self._replica, self._runs = replica, RunStore(replica.js)
        self._reviews = Reviews(replica.js)
        self._waiting, self._admitting = asyncio.Lock(), 0
        self._results_fit, self._uncounted = True, 0

    @asynccontextmanager
    async def place(self) -> AsyncIterator[bool]:
        """A place for a new run. Yields whether it had to wait for it.

        Exact for one router. Each further one can overshoot by the requests that it holds,
        or by those that it starts without counting.
        """
        if has_waited := self._waiting.locked() or not await self._took_a_place():
            async with self._waiting:
                while not await self._took_a_place():
                    await self._pause()
        try:
            yield has_waited
        finally:
            self._admitting -= 1

    async def until_results_fit(self) -> None:
        """A refusal is a result too, and must not take the room that live runs need."""
        while not self._results_fit:
            await self._pause()

    async def survey(self) -> None:
        """Looks at how full everything is, for the metrics and for `place`."""
        js, metrics = self._replica.js, self._replica.metrics
        used = {
            name: await self._share_used(name) for name in (*_RESULT_STREAMS, topology.REQUESTS)
        }
        results_fit = all(used[name] < _NEARLY_FULL for name in _RESULT_STREAMS)
        if self._results_fit and not results_fit:
            logger.warning(
                "The store of results is nearly full, so no new run starts. "
                "Raise GROUNDWIRE_MAX_STORED_BYTES, or lower GROUNDWIRE_KEEP_RESULTS_S."
            )
        self._results_fit = results_fit and not is_disk_full(self._replica.settings.home)
        for name, share in used.items():
            metrics.stored_share.set(share, {"stream": name})
        waiting = await count_by_subject(js, topology.REQUESTS)
        waiting |= await count_by_subject(js, topology.WORK)
        backlog = Counter[str]()
        for queue in topology.QUEUES:
            backlog[queue.stage] += waiting.get(queue.subject, 0)
        for stage, messages in backlog.items():
            metrics.backlog.set(messages, {"stage": stage})
        metrics.live_runs.set(await self._runs.count())
        if self._replica.settings.history != "off":
            unrecorded = (await js.stream_info(topology.ENDED)).state.messages
            metrics.backlog.set(unrecorded, {"stage": topology.HISTORY_QUEUE.name})
            share = await self._share_used(topology.ENDED)
            metrics.stored_share.set(share, {"stream": topology.ENDED})

    async def _pause(self) -> None:
        if self._replica.stopping.is_set():
            raise NotNowError(_HAND_BACK_S)
        await asyncio.sleep(_POLL_S)

    async def _took_a_place(self) -> bool:
        """Holds the place while it counts, so that those who count at the same time see it."""
        others, has_room = self._admitting, False
        self._admitting += 1
        if self._uncounted and self._results_fit:
            self._uncounted -= 1
            return True
        try:
            # In this order, a run that is stored meanwhile counts twice, and never not at all.
            live = others + await self._runs.count()
            is_roomy = live + _UNCOUNTED < self._replica.settings.max_live_runs / 2
            self._uncounted = _UNCOUNTED * is_roomy
            has_room = await self._has_room(live)
        finally:
            if not has_room:
                self._admitting -= 1
        return has_room

    async def _has_room(self, live: int) -> bool:
        most = self._replica.settings.max_live_runs
        # One that waits for a person takes no place.
        return self._results_fit and (live < most or live - await self._reviews.count() < most)

    async def _share_used(self, stream: str) -> float:
        info = await self._replica.js.stream_info(stream)
        limit = info.config.max_bytes or 0
        return info.state.bytes / limit if limit > 0 else 0
