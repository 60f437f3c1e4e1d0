"""Finds messages that a work queue still holds and will never offer again, and queues them anew.

A server saves a stream's deletions and a consumer's position apart, each after a delay. After a
crash, a stream can therefore hold messages that its consumer has passed. Most were handled before,
but nothing tells which, so they are offered again: every handler copes with a repeat.

The consumer can also be left waiting for acknowledgements of messages that are gone. Those stop its
ack floor, and the server forgets them only once the stream holds nothing older. So the floor alone
does not find every stranded message.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

import nats.errors
from nats.js import JetStreamContext
from nats.js.api import ConsumerInfo, RawStreamMsg
from nats.js.errors import APIError, NotFoundError
from pydantic import BaseModel, ValidationError

from groundwire_contracts import subjects
from groundwire_contracts.requests import RunId
from groundwire_services.router.bus.store import RunStore
from groundwire_shared.bus import topology
from groundwire_shared.bus.retry import is_full
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.streams import first_from, largest_message, own_headers
from groundwire_shared.bus.worker.consumer import REQUEUED_HEADER

_OVERDUE_ACK_WAITS = 4
_COPY_OVERDUE_ACK_WAITS = 32
"""More than the deliveries that a request may have, since each copy starts that count again."""


class _OfRun(BaseModel):
    run_id: RunId


@dataclass
class _Position:
    """How far a consumer had come when it was last looked at, as sequences of its stream."""

    acknowledged: int = 0
    delivered: int = 0
    delivered_at: float = field(default_factory=time.monotonic)


@dataclass(frozen=True)
class _Queue:
    """A consumer, and the sequences up to which a message is surely stranded, and probably so."""

    consumer: ConsumerInfo
    acknowledged: int
    overdue: int

    @property
    def subject(self) -> str:
        return self.consumer.config.filter_subject or ">"

    @property
    def passed(self) -> int:
        return max(self.acknowledged, self.overdue)


class StrandedMessages:
    """One router's watch over all work queues. Routers that race only make a copy too many."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._runs, self._results = js, RunStore(js), Results(js)
        self._positions: dict[tuple[str, str], _Position] = {}

    async def sweep(self) -> None:
        for stream in topology.WORK_QUEUES:
            with suppress(NotFoundError):  # The history is off, and has no stream.
                if (await self._js.stream_info(stream)).state.messages:
                    await self._sweep_stream(stream)

    async def _sweep_stream(self, stream: str) -> None:
        queues = [_Queue(c, *self._advance(c)) for c in await self._js.consumers_info(stream)]
        for queue in queues:
            sequence = 0
            while sequence < queue.passed and (
                message := await first_from(self._js, stream, sequence + 1, queue.subject)
            ):
                sequence = message.seq or queue.passed
                await self._clear(message, queue)
        # A crash can also leave a message out of the server's index of subjects.
        while oldest := await first_from(self._js, stream, 1):
            own = next((q for q in queues if fnmatchcase(oldest.subject or "", q.subject)), None)
            if not (own and await self._clear(oldest, own)):
                return

    async def _clear(self, message: RawStreamMsg, queue: _Queue) -> bool:
        """Takes a message out of its place if it is stranded. Returns whether it did."""
        stream, sequence = queue.consumer.stream_name, message.seq or 0
        if sequence > queue.passed:
            return False
        if await self._is_needless_command(message):
            return await self._delete(stream, sequence)
        if sequence <= queue.acknowledged or _may_be_presumed_stranded(message, queue.consumer):
            return await self._requeue(stream, message)
        return False

    def _advance(self, consumer: ConsumerInfo) -> tuple[int, int]:
        """Notes the consumer's position, and returns the two sequences of a `_Queue`."""
        assert consumer.delivered
        assert consumer.ack_floor
        delivered, now = consumer.delivered.stream_seq, time.monotonic()
        acknowledged = consumer.ack_floor.stream_seq if consumer.num_ack_pending else delivered
        seen = self._positions.setdefault(
            (consumer.stream_name, consumer.name), _Position(delivered=delivered)
        )
        # Only on the second sight: a cluster deletes a message a moment after its acknowledgement.
        surely, seen.acknowledged = min(seen.acknowledged, acknowledged), acknowledged
        is_due = now - seen.delivered_at > _OVERDUE_ACK_WAITS * (consumer.config.ack_wait or 0)
        if not (is_due and consumer.num_waiting):  # Unless a replica asks, nothing is redelivered.
            return surely, 0
        probably, seen.delivered, seen.delivered_at = min(seen.delivered, delivered), delivered, now
        return surely, probably

    async def _requeue(self, stream: str, message: RawStreamMsg) -> bool:
        own = own_headers(message)
        headers = {REQUEUED_HEADER: str(message.seq)} | own
        body = message.data or b""
        if len(body) > largest_message(self._js):  # One more header could be too much for it.
            headers = own
        try:
            await self._js.publish(message.subject or "", body, headers=headers or None)
        except nats.errors.Error as error:
            if not is_full(error):
                raise
            # Stranded requests may be all that fills the queue, so those that have run must go.
            if stream != topology.REQUESTS or not await self._has_run(message):
                return False
        return await self._delete(stream, message.seq or 0)

    async def _delete(self, stream: str, sequence: int) -> bool:
        with suppress(APIError):  # Another router was quicker.
            return await self._js.delete_msg(stream, sequence)
        return False

    async def _is_needless_command(self, message: RawStreamMsg) -> bool:
        if not _is_command(message):
            return False
        live, run_id = await self._runs.run_ids(), _run_id_of(message)
        return run_id not in live if run_id else not live

    async def _has_run(self, request: RawStreamMsg) -> bool:
        """A request with no usable `run_id` never will, and counts as one that has."""
        if not (run_id := _run_id_of(request)):
            return True
        return run_id in await self._runs.run_ids() or bool(await self._results.find(run_id))


def _may_be_presumed_stranded(message: RawStreamMsg, consumer: ConsumerInfo) -> bool:
    """Whether a copy does no harm if a replica is in fact still at work on the message."""
    if _is_command(message):  # Its copy would end the attempt.
        return False
    if REQUEUED_HEADER not in (message.headers or {}):
        return True
    age_s = time.time() - (message.time.timestamp() if message.time else 0)
    return age_s > _COPY_OVERDUE_ACK_WAITS * (consumer.config.ack_wait or 0)


def _is_command(message: RawStreamMsg) -> bool:
    return (message.subject or "").startswith(subjects.commands(""))


def _run_id_of(message: RawStreamMsg) -> str | None:
    with suppress(ValidationError):
        return _OfRun.model_validate_json(message.data or b"").run_id
    return None
