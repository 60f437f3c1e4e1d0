"""The caller's side of a run: submit a request, and fetch its result."""

import asyncio
from contextlib import suppress

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.errors import ConnectionClosedError

from groundwire_contracts import CheckRequest, ErrorResult, Report, subjects
from groundwire_shared.bus.connection import disconnect, translated_errors
from groundwire_shared.bus.objects import Objects
from groundwire_shared.bus.readiness import SERVICES, Watch
from groundwire_shared.bus.results import Results, StoredResult, conflict, message_fingerprint
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger, trace_headers

_LOOK_AGAIN_S = 2


class BusRuns:
    def __init__(self, connection: Connection, settings: Settings) -> None:
        self._connection, self._patience = connection, settings.service_wait_s
        self._js = connection.jetstream()
        self._results = Results(self._js)
        self._awaited: set[str] = set()

    async def check(self, request: CheckRequest, *, in_batch: bool = False) -> Report | ErrorResult:
        """On the bus every run has a deadline, in a batch too."""
        run_id = request.run_id
        assert run_id
        needed = [service for service in SERVICES if request.fix or service != "corrector"]
        watch = Watch(self._connection, needed, self._patience)
        news, refused = asyncio.Event(), asyncio.Event()
        inbox = self._connection.new_inbox()

        async def hear(message: Msg) -> None:
            if message.subject == inbox:
                refused.set()
            news.set()

        with translated_errors():
            await watch.until_ready(self._announce_wait)
            listening = [
                await self._connection.subscribe(subject, cb=hear)
                for subject in (subjects.result(run_id), inbox)
            ]
            try:
                sent = await self._submit(run_id, request, inbox)
                stored = await self._await_result(run_id, news, refused, watch)
            finally:
                for subscription in listening:
                    with suppress(ConnectionClosedError):
                        await subscription.unsubscribe()
            if stored is None or stored.fingerprint not in (request.fingerprint(), sent):
                raise conflict(run_id)
            return await self._results.read(stored)

    async def close(self) -> None:
        await disconnect(self._connection)

    def _announce_wait(self, service: str) -> None:
        if service not in self._awaited:
            self._awaited.add(service)
            logger.info("Waiting for the %s to load.", service)

    async def _submit(self, run_id: str, request: CheckRequest, inbox: str) -> str:
        """Returns the fingerprint under which the router would refuse this very message."""
        body = request.model_dump_json(exclude_defaults=True).encode()
        body = await Objects(self._js).fit_in_message(subjects.LARGE_REQUESTS, run_id, body)
        headers = trace_headers() | {subjects.CONFLICT_HEADER: inbox}
        await self._js.publish(subjects.CHECK_REQUESTS, body, headers=headers)
        return message_fingerprint(body)

    async def _await_result(
        self, run_id: str, news: asyncio.Event, refused: asyncio.Event, watch: Watch
    ) -> StoredResult | None:
        """Subscriptions only say when to look: they miss what comes during a reconnection."""
        while not refused.is_set():
            if stored := await self._find(run_id):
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
