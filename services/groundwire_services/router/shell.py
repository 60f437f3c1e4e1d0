"""Drives the machine on the bus: store the new state first, then send what it owes."""

import asyncio
import time
from collections.abc import Callable, Collection

import nats.errors
from nats.js import JetStreamContext

from groundwire_contracts import CheckRequest, ErrorResult, subjects
from groundwire_services.router.admission import admit
from groundwire_services.router.machine import check
from groundwire_services.router.machine.state import Run
from groundwire_services.router.report import assemble
from groundwire_services.router.store import RunStore
from groundwire_shared.bus.objects import BusParcels
from groundwire_shared.bus.results import Results, conflict
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, logger, trace_headers

_SWEEP_EVERY_S = 0.5


class Shell:
    def __init__(self, js: JetStreamContext, settings: Settings) -> None:
        self._js, self._settings = js, settings
        self._runs, self._results, self._parcels = RunStore(js), Results(js), BusParcels(js)
        self._telemetry = Telemetry("router", with_content=settings.trace_content)

    async def begin(self, request: CheckRequest) -> None:
        """Starts a run, or picks it up if this request was seen before."""
        run_id = request.run_id
        assert run_id
        while not (owner := await self.owner_of(run_id)):
            run = await admit(request, self._parcels, self._settings)
            if await self._runs.save(run, over=0):
                return await self._send_what_is_owed(run)
        if owner != request.fingerprint():
            raise conflict(run_id)
        return await self.advance(run_id, lambda run: run)

    async def refuse(self, run_id: str, result: ErrorResult, fingerprint: str) -> None:
        """Answers a request that cannot run, unless its `run_id` belongs to another."""
        if await self.owner_of(run_id) not in (None, fingerprint):
            raise conflict(run_id)
        await self._results.write_once(run_id, result, fingerprint)

    async def owner_of(self, run_id: str) -> str | None:
        """The fingerprint of the request that holds this id, live or ended."""
        # In this order: a run that ends between the two looks has its result by the second.
        if stored := await self._runs.load(run_id):
            return stored.run.fingerprint
        result = await self._results.find(run_id)
        return result.fingerprint if result else None

    async def advance(self, run_id: str, step: Callable[[Run], Run]) -> None:
        while stored := await self._runs.load(run_id):
            run = step(stored.run)
            if run == stored.run:
                # A redelivery. Whoever took this message first may have died before sending.
                return await self._send_what_is_owed(run)
            if await self._runs.save(run, over=stored.revision):
                return await self._send_what_is_owed(run, {c.step for c in stored.run.unanswered})
        return None

    async def sweep_deadlines(self) -> None:
        """Deadlines live in the stored state, so they fire whichever replica admitted the run."""
        timers: dict[str, tuple[float | None, dict[str, str]]] = {}
        while True:
            await asyncio.sleep(_SWEEP_EVERY_S)
            try:
                live = await self._runs.run_ids()
            except nats.errors.Error as error:
                logger.debug("No sweep for deadlines: %s", error)
                continue
            timers = {run_id: timers[run_id] for run_id in live if run_id in timers}
            for run_id in live:
                try:
                    if run_id not in timers and (stored := await self._runs.load(run_id)):
                        timers[run_id] = stored.run.deadline, stored.run.trace
                    deadline, trace = timers.get(run_id, (None, {}))
                    if deadline is not None and deadline <= time.time():
                        with self._telemetry.span("deadline", run_id=run_id, parent=trace):
                            await self.advance(run_id, check.on_deadline)
                except Exception as error:  # One bad run must not stop the others' deadlines.
                    self._telemetry.log_failure(f"The deadline of run {run_id}", error)

    async def _send_what_is_owed(self, run: Run, already_sent: Collection[str] = ()) -> None:
        for command in run.unanswered:
            if command.step not in already_sent:
                once = {"Nats-Msg-Id": f"{run.run_id}.{run.admitted_at}.{command.step}"}
                subject, body = subjects.commands(command.service), command.model_dump_json()
                await self._js.publish(subject, body.encode(), headers=trace_headers() | once)
        if run.ended:
            result = await assemble(run, self._parcels)
            await self._results.write_once(run.run_id, result, run.fingerprint)
            await self._runs.forget(run.run_id)
