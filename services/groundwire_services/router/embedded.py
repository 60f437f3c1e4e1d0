"""Drives the same machine and the same workers within one process: no server, no durability."""

import asyncio
import time
from collections.abc import Mapping
from typing import Any

from groundwire_contracts import CheckRequest, ErrorResult, Report
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply
from groundwire_services.router.admission import admit
from groundwire_services.router.machine import check
from groundwire_services.router.report import assemble
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry
from groundwire_shared.workers import Worker, gave_up


async def run_embedded(
    request: CheckRequest, workers: Mapping[str, Worker[Any]], settings: Settings, *, timed: bool
) -> Report | ErrorResult:
    with Telemetry("router").span("run", run_id=request.run_id):
        return await _drive(request, workers, settings, timed=timed)


async def _drive(
    request: CheckRequest, workers: Mapping[str, Worker[Any]], settings: Settings, *, timed: bool
) -> Report | ErrorResult:
    parcels = ParcelStore()
    run = await admit(request, parcels, settings, timed=timed)
    seconds_left = run.allowance.deadline_s
    while not run.ended:
        command = run.unanswered[0]
        worker = workers[command.service]
        await worker.get_ready_for(command, parcels)  # A download does not eat the deadline.
        began = time.monotonic()
        try:
            async with asyncio.timeout(seconds_left):
                run = check.on_reply(run, await _perform(worker, command, parcels, settings))
        except TimeoutError:
            run = check.on_deadline(run)
        if seconds_left is not None:
            seconds_left -= time.monotonic() - began
    return await assemble(run, parcels)


async def _perform(
    worker: Worker[Any], command: Command, parcels: ParcelStore, settings: Settings
) -> AnyReply:
    telemetry = Telemetry(command.service, with_content=settings.trace_content)
    with telemetry.span(type(command).__name__, run_id=command.run_id):
        if settings.trace_content:
            telemetry.record_content("message", command.model_dump_json())
        try:
            return await worker.reply_to(command, parcels)
        except Exception as error:
            telemetry.log_failure(f"The {command.service}", error)
            return gave_up(command, telemetry.describe(error))
