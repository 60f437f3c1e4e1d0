"""Drives the same machine and the same workers within one process: no server, no durability."""

import asyncio
import time
from collections.abc import Mapping
from typing import Any

from groundwire_contracts import CheckRequest, ErrorResult, Report
from groundwire_services.router.admission import admit
from groundwire_services.router.machine import check, steps
from groundwire_services.router.machine.state import Run
from groundwire_services.router.report import assemble
from groundwire_shared.back_off import back_off_s
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry
from groundwire_shared.workers import Worker


async def run_embedded(
    request: CheckRequest, workers: Mapping[str, Worker[Any]], settings: Settings, *, timed: bool
) -> Report | ErrorResult:
    with Telemetry("router", settings).span("run", run_id=request.run_id):
        parcels = ParcelStore()
        run = await admit(request, parcels, settings, timed=timed)
        seconds_left = run.deadline and run.deadline - run.admitted_at
        while not run.ended:
            command = run.unanswered[0]
            worker = workers[command.service]
            await worker.get_ready_for(command, parcels)  # A download does not eat the deadline.
            began = time.monotonic()
            try:
                async with asyncio.timeout(seconds_left):
                    run = await _next_step(run, worker, parcels, settings)
            except TimeoutError:
                run = check.on_deadline(run)
            if seconds_left is not None:
                seconds_left -= time.monotonic() - began
        return await assemble(run, parcels)


async def _next_step(
    run: Run, worker: Worker[Any], parcels: ParcelStore, settings: Settings
) -> Run:
    command = run.unanswered[0]
    telemetry = Telemetry(command.service, settings)
    with telemetry.span(type(command).__name__, run_id=run.run_id):
        telemetry.record_content("message", command.model_dump_json)
        reply = await worker.reply_to(command, parcels, telemetry)
    if steps.will_retry(run, reply):
        await asyncio.sleep(back_off_s(command.attempt))
    return check.on_reply(run, reply)
