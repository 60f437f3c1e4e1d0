"""Finishes a run that has ended: any dead letter, the result, last events, history, clean-up."""

import time
from contextlib import suppress

import nats.errors

from groundwire_contracts import ErrorResult, subjects
from groundwire_contracts.errors import LimitExceededError, UnavailableError
from groundwire_contracts.results import Result
from groundwire_services.router.bus.conversations import BusConversations
from groundwire_services.router.bus.ended_runs import queue_for_history
from groundwire_services.router.bus.event_publisher import EventPublisher
from groundwire_services.router.bus.store import RunStore
from groundwire_services.router.history import remember
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.state.flows import (
    AnyRun,
    AskRun,
    ChatRun,
)
from groundwire_services.router.machine.state.run import (
    Failure,
)
from groundwire_services.router.output.language import language_of_run
from groundwire_services.router.output.result import assemble
from groundwire_services.router.start import request_of
from groundwire_shared.bus.retry import is_full
from groundwire_shared.bus.stores.dead_letters import DeadLetterInfo
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.worker.consumer import NotNowError
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.history.results import public_part, verdict_of
from groundwire_shared.lang import english, error_in_words, in_words
from groundwire_shared.parcels import ParcelGoneError
from groundwire_shared.telemetry import logger
from groundwire_shared.telemetry.evaluations import record_evaluation

_UNTIL_THERE_IS_ROOM_S = 2
_LARGEST_REPORT = 1 / 16
"""The share of `max_stored_bytes` that is half of the store for large results."""


class Finalizer:
    def __init__(self, replica: Replica, publisher: EventPublisher) -> None:
        self._replica, self._publisher, js = replica, publisher, replica.js
        self._runs, self._results, self._parcels = RunStore(js), Results(js), BusParcels(js)

    async def end(self, run: AnyRun) -> None:
        written = None
        try:
            result = await assemble(run, self._parcels)
            await remember(run, result, BusConversations(self._replica.js), self._parcels)
        except nats.errors.Error:
            raise
        except Exception as error:
            # Usually another replica has ended this run too, and has cleared its parcels away.
            if not await self._results.find(run.run_id):
                self._replica.telemetry.log_failure(f"The report of run {run.run_id}", error)
                run = dispatch.on_router_failure(run, self._replica.telemetry.describe(error))
                written = await self._write(run, await assemble(run, self._parcels))
        else:
            written = await self._write(run, result)
        if stored := await self._results.find(run.run_id):
            result = written or await self._results.read(stored)
            await self._publisher.close(run, result, stored.body)
            await queue_for_history(run, result, stored.stored_at, self._replica)
        await self._clean_up(run.run_id)

    async def end_unreadable(self, run_id: str, fingerprint: str) -> None:
        logger.error("The stored state of run %s cannot be read.", run_id)
        error = UnavailableError(english("errors.damaged_run"))
        result = ErrorResult(run_id=run_id, error=error.as_error())
        await self._results.write_once(run_id, result, fingerprint)
        await self._publisher.close_without_state(run_id, fingerprint)
        await self._clean_up(run_id)

    async def _clean_up(self, run_id: str) -> None:
        await self._runs.forget(run_id)
        await self._parcels.discard(run_id)

    async def _write(self, run: AnyRun, result: Result) -> Result | None:
        """The result as it was stored, or None if it is another replica's that stands."""
        if run.failure:
            await self._dead_letter(run, run.failure)
        return await self._publish(run, result)

    async def _publish(self, run: AnyRun, result: Result) -> Result | None:
        seconds = time.time() - run.admitted_at
        deadline_used = seconds / float(run.ledger.granted["deadline_s"])
        try:
            is_first = await self._results.write_once(
                run.run_id, result, run.fingerprint, deadline_used
            )
        except nats.errors.Error as error:
            if not is_full(error):
                raise
            return await self._publish(run, await self._too_large(run, result))
        if is_first:
            metrics = self._replica.metrics
            metrics.run_duration.record(max(0, seconds))
            metrics.count_verdict(verdict_of(public_part(result)), run.tags)
            record_evaluation(result, self._replica.settings)
            for name in run.ledger.spent:
                metrics.spent_budgets.add(1, {"budget": name})
        return result if is_first else None

    async def _too_large(self, run: AnyRun, result: Result) -> ErrorResult:
        """The error for a report that can never fit. A smaller one waits for room instead."""
        size = len(result.model_dump_json().encode())
        if size <= _LARGEST_REPORT * self._replica.settings.max_stored_bytes:
            raise NotNowError(_UNTIL_THERE_IS_ROOM_S)
        error = LimitExceededError(english("errors.report_too_large", size=size))
        language = await language_of_run(run, self._parcels)
        return ErrorResult(
            run_id=run.run_id,
            id=run.label,
            tags=run.tags,
            error=error_in_words(error.as_error(), language),
        )

    async def _dead_letter(self, run: AnyRun, failure: Failure) -> None:
        """Stores the run's request as a dead letter. A command is of no use without its run."""
        body = ""
        with suppress(ParcelGoneError):
            if not isinstance(run, ChatRun):  # Its caller has gone, and would get no reply.
                body = (await request_of(run, self._parcels)).model_dump_json(exclude_defaults=True)
        note = DeadLetterInfo(
            service=failure.service,
            cause=in_words(failure.cause),
            subject=subjects.ASK_REQUESTS if isinstance(run, AskRun) else subjects.CHECK_REQUESTS,
            run_id=run.run_id,
        )
        await self._replica.dead_letter(note, body.encode(), once=f"{run.run_id}.{run.admitted_at}")
