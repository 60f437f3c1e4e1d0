"""Acks, heartbeats, dead letters and telemetry, for every message that any service takes."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import nats.errors
from nats.aio.msg import Msg
from opentelemetry.trace import SpanKind
from pydantic import ValidationError

from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply
from groundwire_contracts.limits import describe
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus.stores.dead_letters import DeadLetterInfo
from groundwire_shared.bus.topology import Queue
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.telemetry import tag_run

Internal = TypeVar("Internal", bound=Command | AnyReply)

REQUEUED_HEADER = "Groundwire-Requeued"
"""On the copy of a message that a crash of the server stranded, the original's sequence."""
_ATTEMPTS = 5
"""The deliveries of a message whose handler raises. A worker's failure is a reply instead."""
_SLOWEST_HEARTBEAT_S = 1
"""A queue has the ack wait of the replica that started last, which may be shorter than ours."""
_PROCESSING = {
    "messaging.system": "nats",
    "messaging.operation.name": "process",
    "messaging.operation.type": "process",
}


class UnusableMessageError(Exception):
    """Makes the message a dead letter. The error's text must not quote the message."""


class NotNowError(Exception):
    """Puts the message back in its queue, for any replica to take after this many seconds."""

    def __init__(self, delay_s: float) -> None:
        self.delay_s = delay_s


async def _no_run_to_end(message: Msg, cause: str) -> None:
    raise UnusableMessageError(cause)


@dataclass(frozen=True)
class QueueHandler:
    """What a service does with the messages of one queue."""

    queue: Queue
    handle: Callable[[Msg], Awaitable[None]]
    concurrency: int
    give_up: Callable[[Msg, str], Awaitable[None]] = _no_run_to_end
    """Ends the message's run with the cause, when the message has failed for the last time."""


@dataclass(frozen=True)
class Consumer:
    """Runs a handler on each message, and acknowledges, retries or dead-letters the message."""

    handler: QueueHandler
    replica: Replica

    async def take(self, message: Msg) -> None:
        """Handles a message, and acknowledges it only after its effects have been stored."""
        telemetry, began = self.replica.telemetry, time.monotonic()
        name, parent = f"process {message.subject}", message.headers or {}
        attributes = _PROCESSING | {"messaging.destination.name": message.subject}
        with (
            telemetry.span(name, parent=parent, kind=SpanKind.CONSUMER, attributes=attributes),
            self._kept_alive(message),
        ):
            telemetry.record_content("message", lambda: message.data.decode(errors="replace"))
            try:
                await self._attempt(message)
            except NotNowError as later:
                await message.nak(delay=later.delay_s)
                return
            except UnusableMessageError as error:
                await self._dead_letter(message, str(error))
            await message.ack()
        stage = {"stage": self.handler.queue.stage}
        self.replica.metrics.stage_duration.record(time.monotonic() - began, stage)

    async def _attempt(self, message: Msg) -> None:
        try:
            await self.handler.handle(message)
        except (NotNowError, UnusableMessageError, nats.errors.ConnectionClosedError):
            raise
        except Exception as error:
            telemetry, attempt = self.replica.telemetry, message.metadata.num_delivered
            telemetry.log_failure(f"Attempt {attempt} on {message.subject}", error)
            if attempt < _ATTEMPTS:
                raise NotNowError(back_off_s(attempt - 1)) from None
            await self.handler.give_up(message, telemetry.describe(error))

    async def _dead_letter(self, message: Msg, cause: str) -> None:
        info = DeadLetterInfo(service=self.replica.service, cause=cause, subject=message.subject)
        await self.replica.dead_letter(info, message.data, once=identity_of(message))

    @contextmanager
    def _kept_alive(self, message: Msg) -> Iterator[None]:
        """Sends heartbeats. Most messages are done before the first, and so never need the task."""
        pause_s = min(self.replica.settings.ack_wait_s / 3, _SLOWEST_HEARTBEAT_S)

        async def beat() -> None:
            while True:
                with suppress(nats.errors.Error):
                    await message.in_progress()
                await asyncio.sleep(pause_s)

        def begin() -> None:
            stack.callback(asyncio.create_task(beat()).cancel)

        with ExitStack() as stack:
            stack.callback(asyncio.get_running_loop().call_later(pause_s, begin).cancel)
            yield


def read_as(kind: str, parse: Callable[[bytes], Internal], message: Msg) -> Internal:
    """Parses a command or a reply, and tags the current span with its run."""
    try:
        parsed = parse(message.data)
    except ValidationError as error:
        raise UnusableMessageError(f"not a {kind}: {describe(error)}") from None
    tag_run(parsed.run_id)
    return parsed


def is_repeat(message: Msg) -> bool:
    """Whether a replica may have had the message before."""
    return message.metadata.num_delivered > 1 or REQUEUED_HEADER in (message.headers or {})


def first_sequence_of(message: Msg) -> str:
    """The sequence at which the message was first stored in its stream."""
    original = (message.headers or {}).get(REQUEUED_HEADER, "")
    return (
        original if re.fullmatch("[0-9]{1,20}", original) else str(message.metadata.sequence.stream)
    )


def identity_of(message: Msg) -> str:
    """An id that is the same for each delivery of one message."""
    return f"{message.metadata.stream}.{first_sequence_of(message)}"
