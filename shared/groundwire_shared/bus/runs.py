"""The caller's side of a run: submit a request, and fetch its result."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg

from groundwire_contracts import CheckRequest, subjects
from groundwire_contracts.errors import BusyError
from groundwire_contracts.internal import upkeep
from groundwire_contracts.requests import AnyRequest
from groundwire_contracts.results import Result
from groundwire_shared.bus.connection import disconnect, translated_errors
from groundwire_shared.bus.desk import call_desk
from groundwire_shared.bus.outages import Outcome, persistently
from groundwire_shared.bus.pace import Pace
from groundwire_shared.bus.readiness import SERVICES, Watch
from groundwire_shared.bus.requests import submit
from groundwire_shared.bus.results import Results, StoredResult, conflict, message_fingerprint
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

_LOOK_AGAIN_S = 2
_BUSY_PAUSE_S = 0.5


class BusRuns:
    def __init__(self, connection: Connection, settings: Settings) -> None:
        self._connection, self._patience = connection, settings.service_wait_s
        self._js = connection.jetstream()
        self._results, self._pace = Results(self._js), Pace()
        self._awaited: set[str] = set()

    async def run(self, request: AnyRequest, *, in_batch: bool = False) -> Result:
        """On the bus every run has a deadline, so a batch is paced."""
        with translated_errors():
            stored = await (self._in_turn(request) if in_batch else self._run(request))
            return await self._patiently(partial(self._results.read, stored))

    async def keep_up(self, call: upkeep.Call) -> upkeep.Outcome:
        watch = Watch(self._connection, ["retriever"], self._patience)
        with translated_errors():
            await watch.until_ready(self._announce_wait)
            return await call_desk(self._connection, call, watch)

    async def close(self) -> None:
        await disconnect(self._connection)

    async def _in_turn(self, request: AnyRequest) -> StoredResult:
        async with self._pace.turn():
            while True:
                with suppress(BusyError):
                    stored = await self._run(request)
                    self._pace.note(stored.deadline_used)
                    return stored
                await asyncio.sleep(_BUSY_PAUSE_S)

    async def _run(self, request: AnyRequest) -> StoredResult:
        run_id = request.run_id
        assert run_id
        # A result that is kept needs neither a service nor room in the queue.
        with suppress(nats.errors.Error):
            if (kept := await self._find(run_id)) and kept.fingerprint == request.fingerprint():
                return kept
        watch = Watch(self._connection, _needed_by(request), self._patience)
        news, refused = asyncio.Event(), asyncio.Event()
        inbox = self._connection.new_inbox()

        async def hear(message: Msg) -> None:
            if message.subject == inbox:
                refused.set()
            news.set()

        await watch.until_ready(self._announce_wait)
        listening = [
            await self._connection.subscribe(subject, cb=hear)
            for subject in (subjects.result(run_id), inbox)
        ]
        try:
            body = request.model_dump_json(exclude_defaults=True).encode()
            reply_to = {subjects.CONFLICT_HEADER: inbox}
            subject = subjects.for_request(request)
            sent = await self._patiently(
                partial(submit, self._js, subject, run_id, body, **reply_to)
            )
            stored = await self._await_result(run_id, news, refused, watch)
        finally:
            for subscription in listening:
                with suppress(nats.errors.ConnectionClosedError):
                    await subscription.unsubscribe()
        # The result of a run whose state was damaged may name no request.
        ours = (request.fingerprint(), *map(message_fingerprint, (body, sent)), "", None)
        if stored is None or stored.fingerprint not in ours:
            raise conflict(run_id)
        return stored

    def _announce_wait(self, service: str) -> None:
        if service not in self._awaited:
            self._awaited.add(service)
            logger.info("Waiting for the %s to load.", service)

    async def _await_result(
        self, run_id: str, news: asyncio.Event, refused: asyncio.Event, watch: Watch
    ) -> StoredResult | None:
        """Subscriptions only say when to look: they miss what comes during a reconnection."""
        while not refused.is_set():
            if stored := await self._patiently(partial(self._find, run_id)):
                return stored
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _LOOK_AGAIN_S)
            if not news.is_set():
                await watch.look()
            news.clear()
        return None

    async def _find(self, run_id: str) -> StoredResult | None:
        """A run outlives a restart of the server, so how long to wait is left to the watch."""
        try:
            return await self._results.find(run_id) if self._connection.is_connected else None
        except TimeoutError:
            if self._connection.is_connected:
                raise
            return None

    async def _patiently(self, call: Callable[[], Awaitable[Outcome]]) -> Outcome:
        return await persistently(call, within_s=self._patience)


def _needed_by(request: AnyRequest) -> list[str]:
    optional: dict[str, object] = {"tools": request.tools}
    if isinstance(request, CheckRequest):
        optional |= {"corrector": request.fix, "retriever": request.collection, "generator": False}
    return [service for service in SERVICES if optional.get(service, True)]
