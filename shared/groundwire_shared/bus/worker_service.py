"""Puts any worker on the bus."""

import time
from typing import Any

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from pydantic import ValidationError

from groundwire_contracts import subjects
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply
from groundwire_contracts.limits import describe
from groundwire_shared.bus.consumer import Route, UnusableMessageError
from groundwire_shared.bus.objects import BusParcels
from groundwire_shared.bus.service import Service
from groundwire_shared.bus.topology import command_queue
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import tag_run, trace_headers
from groundwire_shared.workers import Worker, gave_up


def worker_service(worker: Worker[Any], connection: Connection, settings: Settings) -> Service:
    js = connection.jetstream()
    parcels = BusParcels(js)

    def parse(message: Msg) -> Command:
        try:
            command: Command = worker.takes.model_validate_json(message.data)
        except ValidationError as error:
            raise UnusableMessageError(f"not a command: {describe(error)}") from None
        tag_run(command.run_id)
        return command

    async def send(reply: AnyReply) -> None:
        await js.publish(
            subjects.REPLIES, reply.model_dump_json().encode(), headers=trace_headers()
        )

    async def handle(message: Msg) -> None:
        command = parse(message)
        if command.deadline is None or time.time() < command.deadline:
            await send(await worker.reply_to(command, parcels))

    async def give_up(message: Msg, cause: str) -> None:
        await send(gave_up(parse(message), cause))

    route = Route(command_queue(worker.takes.service), handle, give_up, settings.concurrency)
    return Service([route], get_ready=worker.get_ready)
