"""The queue of waiting reviews, and the audit log.

A decision is made by writing its audit entry, which only one writer can do. The router consumes the
audit log as a queue, so a decision holds even while no router runs.
"""

import re
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from nats.js import JetStreamContext

from groundwire_contracts import subjects
from groundwire_contracts.errors import ConflictError, LimitExceededError, NotFoundError
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.limits import Limits, limit_sources
from groundwire_contracts.requests import named
from groundwire_contracts.reviews import AuditEntry, Decision, Dossier, WaitingReview
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.streams import compare_and_set, count_by_subject, first_from, last_on
from groundwire_shared.bus.topology import AUDIT, LARGE_AUDIT, REVIEWS, stream_of_keys
from groundwire_shared.lang import english
from groundwire_shared.parcels import ParcelGoneError
from groundwire_shared.telemetry import trace_headers

_STREAM = stream_of_keys(REVIEWS)
_ID = re.compile("[0-9a-f]{16}")


class _QueueEntry(WaitingReview):
    """A waiting review as it is stored."""

    dossier: TextParcel


def queue_subject(run_id: str = "*", review_id: str = "*") -> str:
    return f"$KV.{REVIEWS}.{run_id}.{review_id}"


class Reviews:
    """The store of reviews and their decisions."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._objects, self._parcels = js, Objects(js), BusParcels(js)

    async def post(self, dossier: TextParcel) -> None:
        """Adds a review to the queue."""
        review = WaitingReview.model_validate_json(await self._parcels.open(dossier))
        body = _QueueEntry(**dict(review), dossier=dossier).model_dump_json().encode()
        await compare_and_set(self._js, queue_subject(review.run_id, review.review_id), body, 0)

    async def remove(self, run_id: str, review_id: str = "*") -> None:
        await self._js.purge_stream(_STREAM, subject=queue_subject(run_id, review_id))

    async def count(self) -> int:
        return (await self._js.stream_info(_STREAM)).state.messages

    async def run_ids(self) -> set[str]:
        return {subject.split(".")[-2] for subject in await count_by_subject(self._js, _STREAM)}

    async def of_run(self, run_id: str) -> WaitingReview | None:
        return await self._undecided(queue_subject(run_id))

    async def waiting(self) -> list[WaitingReview]:
        """The undecided reviews, oldest first."""
        found = [await self._undecided(key) for key in await count_by_subject(self._js, _STREAM)]
        listed = (WaitingReview(**dict(queued)) for queued in found if queued)
        return sorted(listed, key=lambda review: review.requested_at)

    async def dossier(self, review_id: str) -> Dossier:
        is_an_id = _ID.fullmatch(review_id)
        try:
            if is_an_id and (queued := await self._undecided(queue_subject(review_id=review_id))):
                return Dossier.model_validate_json(await self._parcels.open(queued.dossier))
        except ParcelGoneError:  # It has just been decided, and its run has ended.
            pass
        if is_an_id and await self._is_decided(review_id):
            raise _decided(review_id)
        raise _unknown(review_id)

    async def decide(
        self, review_id: str, decision: Decision | None, who: str, limits: Limits
    ) -> AuditEntry:
        """Records a decision in the audit log. None records that the review has expired."""
        saw = await self.dossier(review_id)
        if decision:
            _limit(decision, saw, limits)
        entry = AuditEntry(
            review_id=review_id,
            reasons=saw.reasons,
            action=decision.action if decision else "expire",
            reviewer=f"{decision.reviewer} ({who})" if decision and decision.reviewer else who,
            decided_at=datetime.now(UTC),
            saw=saw,
            decision=decision,
        )
        whole = entry.model_dump_json().encode()
        body, ref = await self._objects.fit_in_message(LARGE_AUDIT, saw.run_id, whole)
        if await compare_and_set(self._js, subjects.audit(review_id), body, 0, **trace_headers()):
            return entry
        if ref:
            await self._objects.delete(ref)
        raise _decided(review_id)

    async def entry(self, message: bytes) -> AuditEntry:
        return AuditEntry.model_validate_json(await self._objects.resolve(message))

    async def audit(self) -> AsyncIterator[AuditEntry]:
        sequence = 0
        while stored := await first_from(self._js, AUDIT, sequence + 1):
            sequence = stored.seq or 0
            yield await self.entry(stored.data or b"")

    async def decisions(self, after: int, before: int, most: int) -> dict[int, AuditEntry]:
        """The audit log's entries between two numbers, newest first. 0 sets no bound."""
        last = (await self._js.stream_info(AUDIT)).state.last_seq
        numbers = range(min(last, before - 1) if before else last, after, -1)[:most]
        stored = {number: await self._js.get_msg(AUDIT, number) for number in numbers}
        return {number: await self.entry(message.data or b"") for number, message in stored.items()}

    async def decision(self, review_id: str) -> AuditEntry:
        is_an_id = _ID.fullmatch(review_id)
        if is_an_id and (stored := await last_on(self._js, AUDIT, subjects.audit(review_id))):
            return await self.entry(stored.data or b"")
        raise _unknown(review_id)

    async def _undecided(self, subject: str) -> _QueueEntry | None:
        stored = await last_on(self._js, _STREAM, subject)
        queued = _QueueEntry.model_validate_json(stored.data or b"") if stored else None
        return None if not queued or await self._is_decided(queued.review_id) else queued

    async def _is_decided(self, review_id: str) -> bool:
        return await last_on(self._js, AUDIT, subjects.audit(review_id)) is not None


def _limit(decision: Decision, saw: Dossier, limits: Limits) -> None:
    limit_sources([*saw.sources, *named(decision.sources)], limits)
    if (size := len(decision.text or "")) > limits.max_answer_chars:
        raise LimitExceededError(
            english("errors.edit_too_long", size=size, limit=limits.max_answer_chars)
        )


def _unknown(review_id: str) -> NotFoundError:
    return NotFoundError(english("errors.unknown_review", name=repr(review_id[:40])))


def _decided(review_id: str) -> ConflictError:
    return ConflictError(english("errors.review_over", name=review_id))
