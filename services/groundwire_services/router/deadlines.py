"""Deadlines live in the stored state, so they fire whichever replica admitted the run."""

import math
import time

import nats.errors

from groundwire_services.router.machine import flows
from groundwire_services.router.shell import Shell
from groundwire_services.router.store import RunStore
from groundwire_shared.bus.consumer import NotNowError
from groundwire_shared.bus.replica import Replica
from groundwire_shared.bus.results import Results

_AFTER_A_FAILURE_S = 30


class Deadlines:
    def __init__(self, replica: Replica, shell: Shell) -> None:
        self._telemetry, self._shell, self._runs = replica.telemetry, shell, RunStore(replica.js)
        self._results = Results(replica.js)
        self._next_look: dict[str, float] = {}

    async def sweep(self) -> None:
        # A run is first read when it is seen for the second time. Under load, most never are.
        seen = self._next_look
        self._next_look = {run_id: seen.get(run_id, 0) for run_id in await self._runs.run_ids()}
        for run_id, due in self._next_look.items():
            if run_id in seen and due <= time.time():
                try:
                    self._next_look[run_id] = await self._look_at(run_id)
                except (nats.errors.Error, NotNowError):
                    self._next_look[run_id] = time.time() + 1
                except Exception as error:  # One bad run must not stop the others' deadlines.
                    self._telemetry.log_failure(f"The deadline of run {run_id}", error)
                    self._next_look[run_id] = time.time() + _AFTER_A_FAILURE_S

    async def _look_at(self, run_id: str) -> float:
        """Returns when to look again."""
        stored = await self._shell.load(run_id)
        if stored is None:
            return 0
        if await self._results.find(run_id):  # A crash can leave a run behind its result.
            await self._runs.forget(run_id)
            return 0
        deadline = stored.run.deadline or math.inf
        if deadline <= time.time():
            with self._telemetry.span("deadline", run_id=run_id, parent=stored.run.trace):
                await self._shell.advance(run_id, flows.on_deadline)
        return deadline
