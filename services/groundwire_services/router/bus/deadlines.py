"""Fires the deadlines of runs. They are in the stored state, so any replica can fire them."""

import math
import time
from contextlib import suppress

import nats.errors

from groundwire_contracts.errors import InvalidRequestError
from groundwire_services.router.bus.driver import RunDriver
from groundwire_services.router.bus.store import RunStore
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.state.flows import (
    ChatRun,
)
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.worker.consumer import NotNowError
from groundwire_shared.bus.worker.replica import Replica

_AFTER_A_FAILURE_S = 30
_SOON_S, _SELDOM_S = 1, 600


class Deadlines:
    def __init__(self, replica: Replica, driver: RunDriver) -> None:
        self._telemetry, self._driver, self._runs = replica.telemetry, driver, RunStore(replica.js)
        self._results, self._reviews = Results(replica.js), Reviews(replica.js)
        self._settings = replica.settings
        self._next_visit: dict[str, float] = {}
        self._paused: set[str] = set()
        self._seen_ended: set[str] = set()

    async def sweep(self) -> None:
        # A run is first read when it is seen for the second time. Under load, most never are.
        seen = self._next_visit
        self._next_visit = {
            run_id: seen.get(run_id, self._first_visit(run_id))
            for run_id in await self._runs.run_ids()
        }
        paused = await self._reviews.run_ids() if self._next_visit else set()
        for run_id in (paused ^ self._paused) & self._next_visit.keys():  # Its deadline has moved.
            self._next_visit[run_id] = 0
        self._paused = paused
        self._seen_ended &= self._next_visit.keys()
        for run_id, due in self._next_visit.items():
            if run_id in seen and due <= time.time():
                try:
                    self._next_visit[run_id] = await self._visit(run_id)
                except (nats.errors.Error, NotNowError):
                    self._next_visit[run_id] = time.time() + 1
                except Exception as error:  # One bad run must not stop the others' deadlines.
                    self._telemetry.log_failure(f"The deadline of run {run_id}", error)
                    self._next_visit[run_id] = time.time() + _AFTER_A_FAILURE_S

    def _first_visit(self, run_id: str) -> float:
        """A run whose deadline this replica knows may well end before anyone has to read it."""
        return min(self._driver.known_deadline(run_id) or 0, time.time() + _SOON_S)

    async def _visit(self, run_id: str) -> float:
        """Applies a deadline or an expiry that is due, and returns when to visit the run again."""
        stored = await self._driver.load(run_id)
        if stored is None:
            return 0
        if stored.run.ended:  # A crash can leave it short of its result, or of its last events.
            if run_id in self._seen_ended:  # At first sight, a replica is usually finishing it.
                await self._driver.advance(run_id, lambda run: run)
            self._seen_ended.add(run_id)
            return time.time() + _SOON_S
        if await self._results.find(run_id):
            # If it has just ended, its state has to stay until the run is queued for the history.
            if (now := await self._driver.load(run_id)) and not now.run.ended:
                await self._runs.forget(run_id)
            return 0
        if pause := stored.run.review.pause:
            if pause.expires_at <= time.time():
                await self._reviews.post(pause.dossier)
                with suppress(InvalidRequestError):  # Someone has decided after all.
                    await self._reviews.decide(pause.review_id, None, "nobody", self._settings)
            return max(min(pause.expires_at, time.time() + _SELDOM_S), time.time() + _SOON_S)
        deadline = stored.run.deadline or math.inf
        if deadline <= time.time():
            with self._telemetry.span("deadline", run_id=run_id, parent=stored.run.trace):
                await self._driver.advance(run_id, dispatch.on_deadline)
        # A proxied call's deadline comes nearer once its model has ended.
        return min(deadline, time.time() + _SOON_S) if isinstance(stored.run, ChatRun) else deadline
