"""The router on the bus: requests and replies in, commands and results out."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import nats.errors
from nats.aio.msg import Msg
from pydantic import TypeAdapter

from groundwire_contracts.internal.replies import AnyReply
from groundwire_services.router.bus.capacity import Capacity
from groundwire_services.router.bus.cleanup import Cleanup
from groundwire_services.router.bus.deadlines import Deadlines
from groundwire_services.router.bus.driver import RunDriver
from groundwire_services.router.bus.requests import RequestConsumer
from groundwire_services.router.bus.stranded import StrandedMessages
from groundwire_services.router.machine import dispatch, steps
from groundwire_services.router.machine.flows import streaming
from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.topology import DECISION_QUEUE, REPLY_QUEUE, REQUEST_QUEUES
from groundwire_shared.bus.worker.consumer import NotNowError, QueueHandler, read_as
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service
from groundwire_shared.telemetry import logger

_REPLY: TypeAdapter[AnyReply] = TypeAdapter(AnyReply)
_CONCURRENCY = 8
_OVERTAKEN_S = 0.02


def router_service(replica: Replica) -> Service:
    capacity = Capacity(replica)
    driver = RunDriver(replica, capacity)
    requests, cleanup = RequestConsumer(replica, driver), Cleanup(replica)

    async def take_reply(message: Msg) -> None:
        reply = _parse_reply(message)

        def step(run: AnyRun) -> AnyRun:
            if steps.will_retry(run, reply) and message.metadata.num_delivered == 1:
                raise NotNowError(back_off_s(reply.attempt))
            if streaming.is_early(run, reply):
                raise NotNowError(_OVERTAKEN_S)
            return dispatch.on_reply(run, reply)

        await retry_on_outage(partial(driver.advance, reply.run_id, step))

    async def give_up_on_reply(message: Msg, cause: str) -> None:
        end = partial(dispatch.on_router_failure, cause=cause)
        await retry_on_outage(partial(driver.advance, _parse_reply(message).run_id, end))

    async def take_decision(message: Msg) -> None:
        entry = await retry_on_outage(partial(Reviews(replica.js).entry, message.data))
        await retry_on_outage(partial(driver.resume, entry))

    async def give_up_on_decision(message: Msg, cause: str) -> None:
        entry = await retry_on_outage(partial(Reviews(replica.js).entry, message.data))
        end = partial(dispatch.on_router_failure, cause=cause)
        await retry_on_outage(partial(driver.advance, entry.saw.run_id, end))

    return Service(
        handlers=[
            *(
                QueueHandler(q, requests.take, _CONCURRENCY, requests.give_up)
                for q in REQUEST_QUEUES
            ),
            QueueHandler(REPLY_QUEUE, take_reply, _CONCURRENCY, give_up_on_reply),
            QueueHandler(DECISION_QUEUE, take_decision, 1, give_up_on_decision),
        ],
        get_ready=partial(retry_on_outage, capacity.survey),
        background_tasks=[
            partial(_every, 0.25, Deadlines(replica, driver).sweep),
            partial(_every, 1, capacity.survey),
            partial(_every, 5, cleanup.sweep_queues),
            partial(_every, replica.settings.ack_wait_s / 3, StrandedMessages(replica.js).sweep),
            partial(_every, 600, cleanup.sweep_stores),
        ],
    )


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await task()
        except nats.errors.Error as error:
            logger.debug("A background task has to wait for the bus: %s", error)
        await asyncio.sleep(seconds)


def _parse_reply(message: Msg) -> AnyReply:
    return read_as("reply", _REPLY.validate_json, message)
