"""Clears away what crashes and careless publishers leave behind."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from nats.js.api import RawStreamMsg
from nats.js.errors import APIError
from pydantic import ValidationError

from groundwire_contracts import subjects
from groundwire_contracts.internal.commands import Command
from groundwire_services.router.bus.store import RunStore
from groundwire_shared.bus import topology
from groundwire_shared.bus.readiness import WORKERS
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.streams import first_from
from groundwire_shared.bus.worker.replica import Replica

_LARGE_REQUESTS = topology.stream_of_objects(subjects.LARGE_REQUESTS)


class Cleanup:
    def __init__(self, replica: Replica) -> None:
        self._js, self._keep = replica.js, timedelta(seconds=replica.settings.keep_results_s)
        self._runs, self._parcels = RunStore(replica.js), BusParcels(replica.js)
        self._reviews = Reviews(replica.js)
        self._suspects: set[str] = set()

    async def sweep_stores(self) -> None:
        await self._parcels_without_a_run()
        await self._objects_without_a_request()

    async def sweep_queues(self) -> None:
        """Removes the reviews of ended runs, and the oldest commands if they have expired."""
        # In this order: a run is stored before its review is posted.
        if waiting := await self._reviews.run_ids():
            for run_id in waiting - await self._runs.run_ids():
                await self._reviews.remove(run_id)
        for service in WORKERS:  # Each apart, or a ticket that nobody takes would stop the rest.
            find_oldest = partial(
                first_from, self._js, topology.WORK, 1, subjects.commands(service)
            )
            with suppress(APIError):  # Another router was quicker.
                while (oldest := await find_oldest()) and _has_expired(oldest):
                    await self._js.delete_msg(topology.WORK, oldest.seq or 0)

    async def _parcels_without_a_run(self) -> None:
        """Only on the second sight: a run's parcels are stored just before the run is."""
        ownerless = await self._parcels.run_ids() - await self._runs.run_ids()
        for run_id in ownerless & self._suspects:
            await self._parcels.discard(run_id)
        self._suspects = ownerless - self._suspects

    async def _objects_without_a_request(self) -> None:
        """Ages count from the oldest request that still waits, so that its object is safe."""
        waiting = await first_from(self._js, topology.REQUESTS, 1)
        cutoff = (waiting.time if waiting and waiting.time else datetime.now(UTC)) - self._keep
        while (part := await first_from(self._js, _LARGE_REQUESTS, 1)) and part.time:
            if part.time >= cutoff:
                return
            await self._js.purge_stream(_LARGE_REQUESTS, subject=part.subject)


def _has_expired(message: RawStreamMsg) -> bool:
    """A worker would drop such a command, but they pile up for as long as its service is down."""
    try:
        deadline = Command.model_validate_json(message.data or b"").deadline
    except ValidationError:
        return False
    return deadline is not None and deadline < time.time()
