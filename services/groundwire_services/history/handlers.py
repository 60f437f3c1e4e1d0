"""The history on the bus: ended runs in from its queue, and replies out to calls."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count

import nats.errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js.errors import ObjectNotFoundError
from opentelemetry.trace import SpanKind
from pydantic import TypeAdapter, ValidationError

from groundwire_contracts import subjects
from groundwire_contracts.errors import GroundwireError, SettingsError, UnavailableError
from groundwire_contracts.internal.history import (
    DeleteRun,
    EndedRun,
    HistoryCall,
    HistoryReply,
    Located,
    RunCall,
)
from groundwire_contracts.limits import describe
from groundwire_services.history.database import DatabaseError
from groundwire_services.history.store import HistoryStore
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus import topology
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.bus.readiness import is_sole_replica
from groundwire_shared.bus.retry import Returned, retry_on_outage
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.streams import last_on
from groundwire_shared.bus.worker.consumer import NotNowError, QueueHandler, UnusableMessageError
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service
from groundwire_shared.history.client import history_is_off
from groundwire_shared.lang import english
from groundwire_shared.telemetry import logger

_CALL: TypeAdapter[HistoryCall] = TypeAdapter(HistoryCall)
_LONGEST_PAUSE_S = 2
_SWEEP_EVERY_S = 60
_ROUTER_WAIT_S, _POLL_S = 2, 0.02


def history_service(replica: Replica) -> Service:
    if replica.settings.history == "off":  # It stays up, or its supervisor would start it again.
        logger.info("The history is off, so nothing is recorded.")
        return Service(handlers=[], get_ready=partial(_refuse_calls, replica))
    history = _History(replica)
    return Service(
        handlers=[QueueHandler(topology.HISTORY_QUEUE, history.take, concurrency=1)],
        get_ready=history.get_ready,
        background_tasks=[history.sweep_regularly],
        drain=history.drain,
        close=history.store.database.close,
    )


async def _refuse_calls(replica: Replica) -> None:
    """A client may lack the setting, and would take silence for an outage that loses nothing."""
    refusal = HistoryReply(error=history_is_off().as_error()).model_dump_json().encode()

    async def refuse(message: Msg) -> None:
        await replica.connection.publish(message.reply, refusal)

    await replica.connection.subscribe(subjects.HISTORY_CALLS, replica.service, refuse)


class _History:
    """One replica's work."""

    def __init__(self, replica: Replica) -> None:
        self.store, self._replica = HistoryStore(replica.settings), replica
        self._objects, self._results = Objects(replica.js), Results(replica.js)
        self._answering: set[asyncio.Task[None]] = set()
        self._calls: Subscription | None = None
        self._trouble: str | None = None

    async def get_ready(self) -> None:
        connection, name = self._replica.connection, self._replica.service
        if self.store.database.file and not await is_sole_replica(connection, name):
            raise SettingsError(
                "Another history service is running, and two with SQLite would each hold a part "
                "of the runs. For several replicas, set GROUNDWIRE_HISTORY_URL to PostgreSQL."
            )
        with suppress(DatabaseError):
            await self._finish_deletions()
        self._calls = await connection.subscribe(subjects.HISTORY_CALLS, name, self._on_call)

    async def take(self, message: Msg) -> None:
        """Records a run. It holds the message while the database is down, so the rest can wait."""
        for failures in count():
            with suppress(DatabaseError):
                await retry_on_outage(partial(self._record, message.data))
                return await retry_on_outage(partial(self._objects.release, message.data))
            if self._replica.stopping.is_set():
                break
            await asyncio.sleep(back_off_s(failures, _LONGEST_PAUSE_S))
        raise NotNowError(_LONGEST_PAUSE_S)

    async def sweep_regularly(self) -> None:
        while True:
            with suppress(DatabaseError):
                await self._finish_deletions()  # First, because their marks expire too.
                while await self._in_thread(self.store.expire):  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_S)  # Lets another writer have the lock.
            await asyncio.sleep(min(_SWEEP_EVERY_S, self._replica.settings.keep_history_s))

    async def drain(self) -> None:
        if self._calls and self._replica.connection.is_connected:
            # Further calls go to the other replicas.
            await self._calls.drain()  # type: ignore[no-untyped-call]
        await asyncio.gather(*self._answering)

    async def _record(self, message: bytes) -> None:
        try:
            run = EndedRun.model_validate_json(await self._objects.resolve(message))
        except ObjectNotFoundError:  # It was recorded before, or is past its retention.
            return
        except ValidationError as error:
            raise UnusableMessageError(f"not an ended run: {describe(error)}") from None
        await self._in_thread(partial(self.store.record, run))

    async def _on_call(self, message: Msg) -> None:
        task = asyncio.create_task(self._answer(message))  # So a slow call holds up no other.
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def _answer(self, message: Msg) -> None:
        telemetry, parent = self._replica.telemetry, message.headers or {}
        with telemetry.span(f"process {message.subject}", parent=parent, kind=SpanKind.SERVER):
            try:
                with translated_errors():
                    body = await self._reply_to(message.data)
            except Exception as error:
                if not isinstance(error, GroundwireError):
                    telemetry.log_failure("A call to the history", error)
                    cause = telemetry.describe(error)
                    why = english("warnings.service_failed", service="history", cause=cause)
                    error = UnavailableError(why)
                body = HistoryReply(error=error.as_error()).model_dump_json().encode()
        with suppress(nats.errors.Error):  # The caller's time-out tells it.
            await self._replica.connection.publish(message.reply, body)

    async def _reply_to(self, message: bytes) -> bytes:
        try:
            call = _CALL.validate_json(message)
        except ValidationError as error:
            cause = f"The history does not know this call: {describe(error)}."
            raise UnavailableError(cause) from None
        if isinstance(call, RunCall):
            is_on_the_bus = await self._catch_up_on(call.bus_id)
            if call.viewer.sees_all and call.run_id != call.bus_id:  # As a review names its run.
                await self._catch_up_on(call.run_id)
            call = call.model_copy(update={"is_on_the_bus": is_on_the_bus})
        reply = await self._in_thread(partial(self.store.answer, call))
        if isinstance(call, DeleteRun):
            await self._finish_deletions()
        body = reply.model_dump_json().encode()
        return (await self._objects.fit_in_message(topology.LARGE_ENDED, "reply", body))[0]

    async def _finish_deletions(self) -> None:
        """Takes deleted runs off the bus, also those that were deleted with no bus at hand."""
        for run in await self._in_thread(self.store.left_on_the_bus):
            await retry_on_outage(partial(self._delete_from_bus, run))
            await self._in_thread(partial(self.store.note_gone_from_the_bus, run))

    async def _delete_from_bus(self, run: Located) -> None:
        if stored := await self._results.of_ended(run):
            await self._results.delete(run.bus_id, stored)

    async def _catch_up_on(self, bus_id: str) -> bool:
        """Records a run out of turn, as its caller may have its result. True if the bus has it."""
        js, give_up_at = self._replica.js, time.monotonic() + _ROUTER_WAIT_S
        state = topology.stream_of_keys(topology.RUNS), f"$KV.{topology.RUNS}.{bus_id}"
        # The router stores the result, queues the run for us, and then drops its state.
        while True:
            live, ended = await last_on(js, *state), await self._results.find(bus_id)
            if not (live and ended) or time.monotonic() > give_up_at:
                break
            await asyncio.sleep(_POLL_S)
        if queued := await last_on(js, topology.ENDED, subjects.ended(bus_id)):
            await self._record(queued.data or b"")
        return bool(live or ended)

    async def _in_thread(self, work: Callable[[], Returned]) -> Returned:
        """Runs work on the database, and logs when the database goes and when it comes back."""
        try:
            done = await asyncio.to_thread(work)
        except DatabaseError as error:
            if error.cause != self._trouble:
                logger.warning("The history's database cannot be used: %s", error.cause)
            self._trouble = error.cause
            raise
        if self._trouble:
            logger.info("The history's database is back.")
        self._trouble = None
        return done
