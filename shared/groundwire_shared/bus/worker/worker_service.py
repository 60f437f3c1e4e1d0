"""Puts any worker on the bus."""

import asyncio
import re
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
from groundwire_contracts.subjects import BULK_HEADER, KEY_HEADER, PRIORITY_HEADER
from groundwire_shared.bus.client.collection_rpc import serve_collection_calls
from groundwire_shared.bus.readiness import is_sole_replica
from groundwire_shared.bus.stores.kv import BusKeyValue
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.waiting_commands import WaitingCommands
from groundwire_shared.bus.topology import command_queue, ticket_queue
from groundwire_shared.bus.worker.consumer import (
    QueueHandler,
    first_sequence_of,
    is_repeat,
    read_as,
)
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service
from groundwire_shared.fairness import Party, working_for
from groundwire_shared.workers import Worker

_PATIENCE_S = 0.1
"""How long a command may wait in order of arrival. Quick ones are not worth setting aside."""
_KEY = re.compile("[0-9a-f]{1,32}")


class _Commands:
    """Runs a command as it arrives if there is a slot for it, and otherwise when its turn comes."""

    def __init__(self, worker: Worker[Any], replica: Replica, slots: int) -> None:
        self._worker, self._telemetry = worker, replica.telemetry
        self._parcels, self._takes = BusParcels(replica.js), TypeAdapter(worker.takes)
        self._slots = asyncio.Semaphore(slots)
        self.waiting = WaitingCommands(replica.js, worker.service)

    async def on_arrival(self, message: Msg) -> None:
        envelope = read_as("command", Command.model_validate_json, message)
        if is_repeat(message):
            return await self._report_stopped(envelope)
        if _has_expired(envelope):
            return None
        party = _party_of(envelope, message)
        # Bulk work never takes these slots, so that a short call finds one free.
        is_bulk = party.priority == "batch" or BULK_HEADER in (message.headers or {})
        if is_bulk or not await self._took_a_slot(message):
            return await self.waiting.add(message, party)
        try:
            return await self._run(envelope, message.data, party)
        finally:
            self._slots.release()

    async def on_ticket(self, message: Msg) -> None:
        ticket = first_sequence_of(message)
        if is_repeat(message) and (lost := await self.waiting.taken_with(ticket)):
            await self._report_stopped(Command.model_validate_json(lost.data or b""))
        elif taken := await self.waiting.take(ticket):
            (stored, party), name = taken, f"turn at {self._worker.service}"
            envelope = Command.model_validate_json(body := stored.data or b"")
            with self._telemetry.span(name, run_id=party.run_id, parent=stored.headers or {}):
                await self._run(envelope, body, party)

    async def _took_a_slot(self, message: Msg) -> bool:
        waited_s = max(0, time.time() - message.metadata.timestamp.timestamp())
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_S - waited_s):
                return await self._slots.acquire()
        return False

    async def _report_stopped(self, envelope: Command) -> None:
        """Its allowance may be used up, so only the router can grant another attempt."""
        if not _has_expired(envelope):
            cause = Message.of("causes.stopped")
            await self._parcels.send(AttemptFailed(**envelope.address, cause=cause))

    async def _run(self, envelope: Command, body: bytes, party: Party) -> None:
        if not _has_expired(envelope):
            with suppress(TimeoutError), working_for(party):
                async with asyncio.timeout(envelope.deadline and envelope.deadline - time.time()):
                    await self._parcels.send(await self._attempt(envelope, body))

    async def _attempt(self, envelope: Command, body: bytes) -> AnyReply:
        try:
            command = self._takes.validate_json(body)
        except ValidationError as error:  # A newer replica may know it.
            return AttemptFailed(
                **envelope.address, cause=Message(f"unknown command: {describe(error)}")
            )
        return await self._worker.reply_to(command, self._parcels, self._telemetry)


def _has_expired(envelope: Command) -> bool:
    return envelope.deadline is not None and envelope.deadline <= time.time()


def _party_of(envelope: Command, message: Msg) -> Party:
    """A router of release 0.1.0 sends no such headers."""
    headers = message.headers or {}
    key, is_batch = headers.get(KEY_HEADER, ""), headers.get(PRIORITY_HEADER) == "batch"
    return Party(
        "batch" if is_batch else "interactive", key if _KEY.fullmatch(key) else "", envelope.run_id
    )


def worker_service(worker: Worker[Any], replica: Replica) -> Service:
    """The service that takes a worker's commands from its queues, and sends the replies."""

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
    commands = _Commands(worker, replica, slots)
    return Service(
        handlers=[
            # One more than the slots, to set commands aside while every slot is busy.
            QueueHandler(command_queue(worker.service), commands.on_arrival, slots + 1),
            QueueHandler(ticket_queue(worker.service), commands.on_ticket, slots),
        ],
        get_ready=get_ready,
        background_tasks=[commands.waiting.replace_lost_tickets],
        close=worker.close,
    )
