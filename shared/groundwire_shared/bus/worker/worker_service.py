"""Puts any worker on the bus."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from nats.aio.msg import Msg
from pydantic import TypeAdapter, ValidationError

from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.replies import AnyReply, AttemptFailed
from groundwire_contracts.limits import describe
from groundwire_shared.bus.client.collection_rpc import serve_collection_calls
from groundwire_shared.bus.readiness import is_sole_replica
from groundwire_shared.bus.stores.kv import BusKeyValue
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.topology import command_queue
from groundwire_shared.bus.worker.consumer import QueueHandler, is_repeat, read_as
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service
from groundwire_shared.workers import Worker


def worker_service(worker: Worker[Any], replica: Replica) -> Service:
    """The service that takes a worker's commands from its queue, and sends the replies."""
    parcels, takes = BusParcels(replica.js), TypeAdapter(worker.takes)

    async def handle(message: Msg) -> None:
        envelope = read_as("command", Command.model_validate_json, message)
        seconds_left = envelope.deadline and envelope.deadline - time.time()
        if seconds_left is None or seconds_left > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds_left):
                    await parcels.send(await attempt(envelope, message))

    async def attempt(envelope: Command, message: Msg) -> AnyReply:
        # Its allowance may be used up, so only the router can grant another attempt.
        if is_repeat(message):
            return AttemptFailed(**envelope.address, cause=Message.of("causes.stopped"))
        try:
            command = takes.validate_json(message.data)
        except ValidationError as error:  # A newer replica may know it.
            return AttemptFailed(
                **envelope.address, cause=Message(f"unknown command: {describe(error)}")
            )
        return await worker.reply_to(command, parcels, replica.telemetry)

    async def get_ready() -> None:
        if worker.only_one and not await is_sole_replica(replica.connection, worker.service):
            raise SettingsError(worker.only_one)
        if worker.share:
            worker.share(BusKeyValue(replica.js))
        await worker.get_ready()
        if worker.manage_collections:
            await serve_collection_calls(worker.manage_collections, replica)

    slots = (
        replica.settings.given().get("concurrency", worker.slots) or replica.settings.concurrency
    )
    handler = QueueHandler(command_queue(worker.service), handle, slots)
    return Service([handler], get_ready=get_ready, close=worker.close)
