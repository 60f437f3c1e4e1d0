"""Drives the same machine and the same workers within one process: no server, no durability."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.requests import AnyRequest
from groundwire_contracts.results import Result
from groundwire_services.router.conversations import Conversations
from groundwire_services.router.history import remember
from groundwire_services.router.machine import dispatch, steps
from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_services.router.output.result import assemble
from groundwire_services.router.start import admit
from groundwire_shared.back_off import back_off_s
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.profiles.store import FindProfile
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry
from groundwire_shared.telemetry.evaluations import record_evaluation
from groundwire_shared.workers import Worker


async def run_embedded(
    request: AnyRequest,
    worker_for: Callable[[str], Awaitable[Worker[Any]]],
    settings: Settings,
    *,
    timed: bool,
    find_profile: FindProfile,
) -> Result:
    with Telemetry("router", settings).span("run", run_id=request.run_id):
        parcels, conversations = ParcelStore(), Conversations(settings)
        run = await admit(
            request,
            parcels,
            conversations,
            settings,
            timed=timed,
            on_the_bus=False,
            find_profile=find_profile,
        )
        seconds_left = run.deadline and run.deadline - run.admitted_at
        while not run.ended:
            command = run.commands[0]
            worker = await worker_for(command.service)
            await worker.get_ready_for(command, parcels)  # A download does not eat the deadline.
            began = time.monotonic()
            if seconds_left is not None:
                command = command.model_copy(update={"deadline": time.time() + seconds_left})
            try:
                async with asyncio.timeout(seconds_left):
                    run = await _next_step(run, command, worker, parcels, settings)
            except TimeoutError:
                run = dispatch.on_deadline(run)
            if seconds_left is not None:
                seconds_left -= time.monotonic() - began
        await remember(run, result := await assemble(run, parcels), conversations, parcels)
        record_evaluation(result, settings)
        return result


async def _next_step(
    run: AnyRun, command: AnyCommand, worker: Worker[Any], parcels: ParcelStore, settings: Settings
) -> AnyRun:
    telemetry = Telemetry(command.service, settings)
    with telemetry.span(type(command).__name__, run_id=run.run_id):
        telemetry.record_content("message", command.model_dump_json)
        reply = await worker.reply_to(command, parcels, telemetry)
    if steps.will_retry(run, reply):
        await asyncio.sleep(back_off_s(command.attempt))
    return dispatch.on_reply(run, reply)
