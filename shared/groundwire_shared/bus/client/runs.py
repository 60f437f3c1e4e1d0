"""The caller's side of a run: submit a request, and fetch its result."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial

import nats.errors
from nats.aio.client import Client as Connection

from groundwire_contracts import AskRequest, CheckRequest, subjects
from groundwire_contracts.errors import BusyError
from groundwire_contracts.internal import collections
from groundwire_contracts.internal.history import HistoryCall, HistoryReply, Submitter
from groundwire_contracts.requests import AnyRequest, Priority
from groundwire_contracts.results import Result
from groundwire_contracts.reviews import WaitingReview
from groundwire_shared.bus.client.collection_rpc import call_retriever
from groundwire_shared.bus.client.concurrency import AdaptiveConcurrency
from groundwire_shared.bus.client.history_rpc import call_history
from groundwire_shared.bus.client.requests import submit
from groundwire_shared.bus.connection import disconnect, translated_errors
from groundwire_shared.bus.readiness import WORKERS, ServiceMonitor
from groundwire_shared.bus.retry import Returned, retry_on_outage
from groundwire_shared.bus.stores.events import Events, notified, wait_briefly
from groundwire_shared.bus.stores.results import (
    Results,
    StoredResult,
    conflict,
    message_fingerprint,
)
from groundwire_shared.bus.stores.reviews import Reviews, queue_subject
from groundwire_shared.bus.stores.shares import BATCHES, Shares
from groundwire_shared.full_disk import is_disk_full, require_disk_space
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

_BUSY_PAUSE_S = 0.5
_STAYS_READY_S = 1
"""How long a probe counts. Every replica answers each one, so a busy caller must not send many."""


@dataclass(frozen=True)
class _Submitted:
    """A request that was queued, and the notifications that its caller waits for."""

    run_id: str
    fingerprints: tuple[str | None, ...]
    notice: asyncio.Event
    refused: asyncio.Event
    monitor: ServiceMonitor

    def require_own(self, fingerprint: str | None) -> None:
        if fingerprint not in self.fingerprints:
            raise conflict(self.run_id)

    async def wait(self) -> None:
        if not await wait_briefly(self.notice):
            await self.monitor.poll()
        self.notice.clear()
        if self.refused.is_set():
            raise conflict(self.run_id)


class BusRuns:
    """Runs requests on the bus for a caller."""

    def __init__(self, connection: Connection, settings: Settings) -> None:
        self._connection, self._wait_s = connection, settings.service_wait_s
        self._js, self._home = connection.jetstream(), settings.home
        self._results, self._reviews = Results(self._js), Reviews(self._js)
        self._concurrency, self._shares = AdaptiveConcurrency(), Shares(self._js, settings)
        self._announced: set[str] = set()
        self._ready_until: dict[str, float] = {}

    async def run(
        self, request: AnyRequest, *, in_batch: bool = False, is_new: bool = False
    ) -> Result:
        """The request's result, after any review. Rows of a batch wait for a free slot."""
        with translated_errors(self._home):
            stored = await (
                self._run_in_batch(request, is_new)
                if in_batch
                else self._run_to_end(request, "interactive", is_new)
            )
            return await self._with_retries(partial(self._results.read, stored))

    async def until_ended_or_paused(
        self,
        request: AnyRequest,
        by: Submitter | None = None,
        priority: Priority = "interactive",
        *,
        is_new: bool = False,
    ) -> StoredResult | WaitingReview:
        """Submits a request, and waits for its result or for a review.

        `is_new` says that the `run_id` was just made up, so there is no earlier run to look for.
        """
        run_id = request.run_id
        assert run_id
        if not is_new and (stored := await self._stored_result(request)):
            return stored
        async with self._submitted(
            request, by, priority, subjects.result(run_id), queue_subject(run_id)
        ) as sent:
            if is_new:
                await sent.wait()
            while not (stored := await self._with_retries(partial(self._find, run_id))):
                if paused := await self._pause_of(sent):
                    return paused
                await sent.wait()
            sent.require_own(stored.fingerprint)
            return stored

    async def until_begun(
        self, request: AnyRequest, by: Submitter | None = None, priority: Priority = "interactive"
    ) -> None:
        """Submits a request, and waits until its `run_id` is known to belong to this request."""
        run_id = request.run_id
        assert run_id
        if await self._stored_result(request):
            return
        async with self._submitted(request, by, priority, subjects.events(run_id)) as sent:
            while not (last := await self._with_retries(partial(Events(self._js).last, run_id))):
                if await self._pause_of(sent):  # The run's events have expired.
                    return
                await sent.wait()
            sent.require_own(last.fingerprint)

    async def until_ready(self, request: AnyRequest) -> ServiceMonitor:
        """Waits for the services that a request needs, and returns what watches them."""
        needed = needed_by(request)
        monitor = ServiceMonitor(self._connection, needed, self._wait_s, self._home)
        known_until = min(self._ready_until.get(service, 0) for service in needed)
        is_known = known_until >= time.monotonic() and self._connection.is_connected
        if not is_known or is_disk_full(self._home):
            await monitor.until_ready(self._announce_loading)
            self._ready_until |= dict.fromkeys(needed, time.monotonic() + _STAYS_READY_S)
        return monitor

    async def manage_collections(self, call: collections.Call) -> collections.Outcome:
        monitor = ServiceMonitor(self._connection, ["retriever"], self._wait_s, self._home)
        with translated_errors(self._home):
            await monitor.until_ready(self._announce_loading)
            return await call_retriever(self._connection, call, monitor)

    async def call_history(self, call: HistoryCall) -> HistoryReply:
        if not self._connection.is_connected:  # The call would wait for a server that stays down.
            require_disk_space(self._home)
        with translated_errors(self._home):
            return await call_history(self._connection, call)

    async def close(self) -> None:
        await disconnect(self._connection)

    async def _run_in_batch(self, request: AnyRequest, is_new: bool) -> StoredResult:
        async with self._concurrency.slot():
            while True:
                with suppress(BusyError):
                    stored = await self._run_to_end(request, "batch", is_new)
                    self._concurrency.record(stored.deadline_used)
                    return stored
                await asyncio.sleep(_BUSY_PAUSE_S)

    async def _run_to_end(
        self, request: AnyRequest, priority: Priority, is_new: bool
    ) -> StoredResult:
        found = await self.until_ended_or_paused(request, None, priority, is_new=is_new)
        if isinstance(found, StoredResult):
            return found
        logger.info("Run %s waits for a person: see `groundwire review`.", found.run_id)
        async with notified(self._connection, subjects.result(found.run_id)) as notice:
            while not (stored := await retry_on_outage(partial(self._find, found.run_id))):
                await wait_briefly(notice)
                notice.clear()
            return stored

    async def _stored_result(self, request: AnyRequest) -> StoredResult | None:
        """The result of an identical earlier request, which needs no service and no queue space."""
        with suppress(nats.errors.Error):
            stored = await self._find(request.run_id or "")
            return stored if stored and stored.fingerprint == request.fingerprint() else None
        return None

    @asynccontextmanager
    async def _submitted(
        self, request: AnyRequest, by: Submitter | None, priority: Priority, *awaited: str
    ) -> AsyncIterator[_Submitted]:
        run_id, inbox = request.run_id or "", self._connection.new_inbox()
        monitor = await self.until_ready(request)
        holder = by.owner if by else BATCHES if priority == "batch" else None
        async with (
            self._shares.held(holder, run_id) if holder else nullcontext(),
            notified(self._connection, inbox) as refused,
            notified(self._connection, inbox, *awaited) as notice,
        ):
            body = request.model_dump_json(exclude_defaults=True).encode()
            subject, headers = subjects.for_request(request), {subjects.CONFLICT_HEADER: inbox}
            if by:
                headers[subjects.CALLER_HEADER] = by.model_dump_json()
            if priority == "batch":
                headers[subjects.PRIORITY_HEADER] = priority
            sent = await self._with_retries(
                partial(submit, self._js, subject, run_id, body, **headers)
            )
            # The result of a run whose state was damaged may name no request.
            ours = (request.fingerprint(), *map(message_fingerprint, (body, sent)), "", None)
            yield _Submitted(run_id, ours, notice, refused, monitor)

    async def _pause_of(self, sent: _Submitted) -> WaitingReview | None:
        """The run's waiting review. Bus errors are ignored, since the caller polls again."""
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
        """The run's result, or None while disconnected: a run survives a restart of the server."""
        try:
            return await self._results.find(run_id) if self._connection.is_connected else None
        except TimeoutError:
            if self._connection.is_connected:
                raise
            return None

    async def _with_retries(self, call: Callable[[], Awaitable[Returned]]) -> Returned:
        return await retry_on_outage(call, within_s=self._wait_s)


def needed_by(request: AnyRequest) -> list[str]:
    """The services that have to be running for a request."""
    optional: dict[str, object] = {"tools": request.tools or getattr(request, "agent", False)}
    if isinstance(request, CheckRequest):
        optional |= {"corrector": request.fix, "generator": False, "guard": False}
    elif not isinstance(request, AskRequest):
        optional["corrector"] = request.policy == "correct"
        optional["generator"] = not request.reply
    if not isinstance(request, AskRequest):
        optional["retriever"] = request.collection
    return ["router", *(worker for worker in WORKERS if optional.get(worker, True))]
