"""The caller's side of a run: submit a request, and fetch its result."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import nats.errors
from nats.aio.client import Client as Connection

from groundwire_contracts import AskRequest, CheckRequest, subjects
from groundwire_contracts.errors import BusyError
from groundwire_contracts.internal import collections
from groundwire_contracts.requests import AnyRequest
from groundwire_contracts.results import Result
from groundwire_contracts.reviews import WaitingReview
from groundwire_shared.bus.client.collection_rpc import call_desk
from groundwire_shared.bus.client.concurrency import AdaptiveConcurrency
from groundwire_shared.bus.client.requests import submit
from groundwire_shared.bus.connection import disconnect, translated_errors
from groundwire_shared.bus.readiness import WORKERS, Watch
from groundwire_shared.bus.retry import Outcome, persistently
from groundwire_shared.bus.stores.events import Events, alerted, heard_soon
from groundwire_shared.bus.stores.results import (
    Results,
    StoredResult,
    conflict,
    message_fingerprint,
)
from groundwire_shared.bus.stores.reviews import Reviews, queue_subject
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

_BUSY_PAUSE_S = 0.5


@dataclass(frozen=True)
class _Submitted:
    run_id: str
    fingerprints: tuple[str | None, ...]
    news: asyncio.Event
    refused: asyncio.Event
    watch: Watch

    def require_own(self, fingerprint: str | None) -> None:
        if fingerprint not in self.fingerprints:
            raise conflict(self.run_id)

    async def wait(self) -> None:
        if not await heard_soon(self.news):
            await self.watch.look()
        self.news.clear()
        if self.refused.is_set():
            raise conflict(self.run_id)


class BusRuns:
    def __init__(self, connection: Connection, settings: Settings) -> None:
        self._connection, self._patience = connection, settings.service_wait_s
        self._js = connection.jetstream()
        self._results, self._reviews, self._pace = (
            Results(self._js),
            Reviews(self._js),
            AdaptiveConcurrency(),
        )
        self._announced: set[str] = set()

    async def run(self, request: AnyRequest, *, in_batch: bool = False) -> Result:
        """It waits out a review. On the bus every run has a deadline, so a batch is paced."""
        with translated_errors():
            stored = await (self._in_turn(request) if in_batch else self._to_its_end(request))
            return await self._patiently(partial(self._results.read, stored))

    async def until_ended_or_paused(self, request: AnyRequest) -> StoredResult | WaitingReview:
        run_id = request.run_id
        assert run_id
        if kept := await self._kept(request):
            return kept
        async with self._submitted(request, subjects.result(run_id), queue_subject(run_id)) as sent:
            while not (stored := await self._patiently(partial(self._find, run_id))):
                if paused := await self._pause_of(sent):
                    return paused
                await sent.wait()
            sent.require_own(stored.fingerprint)
            return stored

    async def until_begun(self, request: AnyRequest) -> None:
        """Then its events are known to be its own."""
        run_id = request.run_id
        assert run_id
        if await self._kept(request):
            return
        async with self._submitted(request, subjects.events(run_id)) as sent:
            while not (last := await self._patiently(partial(Events(self._js).last, run_id))):
                if await self._pause_of(sent):  # It has outlived its events.
                    return
                await sent.wait()
            sent.require_own(last.fingerprint)

    async def keep_up(self, call: collections.Call) -> collections.Outcome:
        watch = Watch(self._connection, ["retriever"], self._patience)
        with translated_errors():
            await watch.until_ready(self._announce_loading)
            return await call_desk(self._connection, call, watch)

    async def close(self) -> None:
        await disconnect(self._connection)

    async def _in_turn(self, request: AnyRequest) -> StoredResult:
        async with self._pace.turn():
            while True:
                with suppress(BusyError):
                    stored = await self._to_its_end(request)
                    self._pace.note(stored.deadline_used)
                    return stored
                await asyncio.sleep(_BUSY_PAUSE_S)

    async def _to_its_end(self, request: AnyRequest) -> StoredResult:
        if isinstance(found := await self.until_ended_or_paused(request), StoredResult):
            return found
        logger.info("Run %s waits for a person: see `groundwire review`.", found.run_id)
        async with alerted(self._connection, subjects.result(found.run_id)) as news:
            while not (stored := await persistently(partial(self._find, found.run_id))):
                await heard_soon(news)
                news.clear()
            return stored

    async def _kept(self, request: AnyRequest) -> StoredResult | None:
        """A result that is kept needs neither a service nor room in the queue."""
        with suppress(nats.errors.Error):
            kept = await self._find(request.run_id or "")
            return kept if kept and kept.fingerprint == request.fingerprint() else None
        return None

    @asynccontextmanager
    async def _submitted(self, request: AnyRequest, *awaited: str) -> AsyncIterator[_Submitted]:
        run_id, inbox = request.run_id or "", self._connection.new_inbox()
        watch = Watch(self._connection, needed_by(request), self._patience)
        await watch.until_ready(self._announce_loading)
        async with (
            alerted(self._connection, inbox) as refused,
            alerted(self._connection, inbox, *awaited) as news,
        ):
            body = request.model_dump_json(exclude_defaults=True).encode()
            subject, reply_to = subjects.for_request(request), {subjects.CONFLICT_HEADER: inbox}
            sent = await self._patiently(
                partial(submit, self._js, subject, run_id, body, **reply_to)
            )
            # The result of a run whose state was damaged may name no request.
            ours = (request.fingerprint(), *map(message_fingerprint, (body, sent)), "", None)
            yield _Submitted(run_id, ours, news, refused, watch)

    async def _pause_of(self, sent: _Submitted) -> WaitingReview | None:
        """The result matters more, so this look is not insisted on."""
        with suppress(nats.errors.Error):
            paused = self._connection.is_connected and await self._reviews.of_run(sent.run_id)
            if paused and (last := await Events(self._js).last(sent.run_id)):
                sent.require_own(last.fingerprint)
            return paused or None
        return None

    def _announce_loading(self, service: str) -> None:
        if service not in self._announced:
            self._announced.add(service)
            logger.info("Waiting for the %s to load.", service)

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


def needed_by(request: AnyRequest) -> list[str]:
    optional: dict[str, object] = {"tools": request.tools or getattr(request, "agent", False)}
    if isinstance(request, CheckRequest):
        optional |= {"corrector": request.fix, "generator": False, "guard": False}
    elif not isinstance(request, AskRequest):
        optional["corrector"] = request.policy == "correct"
    if not isinstance(request, AskRequest):
        optional["retriever"] = request.collection
    return ["router", *(worker for worker in WORKERS if optional.get(worker, True))]
