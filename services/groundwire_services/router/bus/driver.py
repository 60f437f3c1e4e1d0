"""Drives the machine on the bus: store the new state first, then send its commands and events."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from groundwire_contracts import ErrorResult, subjects
from groundwire_contracts.errors import exception_for
from groundwire_contracts.internal import collections
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.history import Submitter
from groundwire_contracts.requests import AnyRequest, Priority
from groundwire_contracts.reviews import AuditEntry
from groundwire_services.router.bus.capacity import Capacity
from groundwire_services.router.bus.command_headers import headers_for
from groundwire_services.router.bus.conversations import BusConversations
from groundwire_services.router.bus.event_publisher import EventPublisher
from groundwire_services.router.bus.finalize import Finalizer
from groundwire_services.router.bus.store import RunStore, Stored, UnreadableRunError
from groundwire_services.router.machine.flows import review
from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_services.router.review import decided, pause_due
from groundwire_services.router.start import admit
from groundwire_shared.bus.client.collection_rpc import call_retriever
from groundwire_shared.bus.readiness import ServiceMonitor
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.profiles import BusProfiles, are_on_the_bus
from groundwire_shared.bus.stores.results import Results, conflict
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.streams import publish_once
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.parcels import ParcelGoneError
from groundwire_shared.profiles.store import Profiles


class RunDriver:
    """Starts and advances runs. Each method is safe to repeat, from any point, on any replica."""

    def __init__(self, replica: Replica, capacity: Capacity) -> None:
        self._js, self._settings, self._metrics = replica.js, replica.settings, replica.metrics
        self._runs, self._results = RunStore(replica.js), Results(replica.js)
        self._capacity, self._publisher = capacity, EventPublisher(replica)
        self._finalizer, self._reviews = Finalizer(replica, self._publisher), Reviews(replica.js)
        self._parcels = BusParcels(replica.js)
        self._connection = replica.connection
        self._profiles = (
            BusProfiles(replica.js, replica.settings)
            if are_on_the_bus(replica.settings)
            else Profiles(replica.settings)
        )
        self._refusing = asyncio.Lock()

    async def begin(self, request: AnyRequest, by: Submitter | None, priority: Priority) -> None:
        """Starts a run, or picks it up if this request was seen before."""
        run_id = request.run_id
        assert run_id
        owner = await self.owner_of(run_id)
        if not owner and (run := await self._admit(run_id, request, by, priority)):
            return await self._send_pending(run)
        if (owner or await self.owner_of(run_id)) != request.fingerprint():
            raise conflict(run_id)
        return await self.advance(run_id, lambda run: run)

    async def refuse(self, run_id: str, result: ErrorResult, fingerprint: str) -> None:
        """Answers a request that cannot run, unless its `run_id` belongs to another."""
        await self._capacity.until_results_fit()
        async with self._refusing:  # Or plain subscribers would see the result of each twin.
            if await self.owner_of(run_id) not in (None, fingerprint):
                raise conflict(run_id)
            if await self._results.write_once(run_id, result, fingerprint):
                self._metrics.count_verdict("error", {})
            await self._publisher.close_without_state(run_id, fingerprint)

    async def load(self, run_id: str) -> Stored | None:
        """The stored run, if it is live. One whose state is damaged is ended with an error."""
        try:
            return await self._runs.load(run_id)
        except UnreadableRunError as damage:
            await self._finalizer.end_unreadable(run_id, damage.fingerprint)
            return None

    def known_deadline(self, run_id: str) -> float | None:
        """The deadline that this replica last saved for a run, if it remembers one."""
        own = self._runs.last_saved.get(run_id)
        return own.run.deadline if own else None

    async def owner_of(self, run_id: str) -> str | None:
        """The fingerprint of the request that holds this id, live or ended."""
        # In this order: a run that ends between the two looks has its result by the second.
        if stored := await self.load(run_id):
            return stored.run.fingerprint
        result = await self._results.find(run_id)
        return result.fingerprint if result else None

    async def advance(self, run_id: str, step: Callable[[AnyRun], AnyRun]) -> None:
        # What this replica saved last is usually current, and compare-and-set tells if it is not.
        own = self._runs.last_saved.pop(run_id, None)
        while stored := own or await self.load(run_id):
            if (run := step(stored.run)) != stored.run:
                run = self._publisher.without_published(run)
                if await self._runs.save(run, over=stored.revision):
                    return await self._send_pending(run, stored.run.commands)
            elif not own:
                # A redelivery. Whoever took this message first may have died before sending.
                return await self._send_pending(run)
            own = None
        return None

    async def resume(self, entry: AuditEntry) -> None:
        run_id = entry.saw.run_id
        if stored := await self.load(run_id):
            with suppress(ParcelGoneError):  # Another replica has resumed it, and ended it too.
                outcome = await decided(entry, stored.run, self._parcels, self._manage_collections)
                await self.advance(run_id, partial(review.resume, decided=outcome))
        await self._reviews.remove(run_id, entry.review_id)

    async def _manage_collections(self, call: collections.Call) -> collections.Outcome:
        monitor = ServiceMonitor(self._connection, ["retriever"], 0)
        outcome = await call_retriever(self._connection, call, monitor)
        if outcome.error:
            raise exception_for(outcome.error)
        return outcome

    async def _admit(
        self, run_id: str, request: AnyRequest, by: Submitter | None, priority: Priority
    ) -> AnyRun | None:
        """The new run, or None if another request took the id first."""
        async with self._capacity.place() as has_waited:
            if has_waited and await self.owner_of(run_id):  # Its twin may have come and gone.
                return None
            conversations, find = BusConversations(self._js), self._profiles.get
            run = await admit(
                request, self._parcels, conversations, self._settings, find_profile=find
            )
            run = run.replace(submitter=by, priority=priority)
            return run if await self._runs.save(run, over=0) else None

    async def _send_pending(self, run: AnyRun, already_sent: Collection[AnyCommand] = ()) -> None:
        for command in run.commands:
            if command not in already_sent:
                once = f"{run.run_id}.{run.admitted_at}.{command.step}.{command.attempt}"
                subject, body = subjects.commands(command.service), command.model_dump_json()
                await publish_once(
                    self._js, subject, body.encode(), once, **headers_for(command, run)
                )
        if pause := run.review.pause:  # First, since a client may decide as soon as it is told.
            await self._reviews.post(pause.dossier)
        await self._publisher.publish(run)  # Before the result, at which a subscriber may stop.
        if run.ended and not await self._pauses(run):
            await self._finalizer.end(run)

    async def _pauses(self, ended: AnyRun) -> bool:
        wanted = None
        with suppress(ParcelGoneError):  # Its parcels are gone, which the finalizer deals with.
            if review.may_pause(ended):
                wanted = await pause_due(ended, self._parcels, self._settings.review_expiry_s)
        if wanted:
            has_room = await self._reviews.count() < self._settings.max_reviews

            def step(run: AnyRun) -> AnyRun:
                is_the_same = run.ended and run.review == ended.review
                return review.pause(run, wanted, has_room=has_room) if is_the_same else run

            await self.advance(ended.run_id, step)
        return wanted is not None
