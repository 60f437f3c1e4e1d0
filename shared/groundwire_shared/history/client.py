"""The history as one viewer sees it, for the gateway and the Python client alike."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

from groundwire_contracts.errors import InvalidRequestError, NotFoundError, exception_for
from groundwire_contracts.history import (
    Feedback,
    GivenFeedback,
    HistoryStats,
    RunFilter,
    RunPage,
    RunRecord,
)
from groundwire_contracts.internal import history as calls
from groundwire_contracts.limits import Valid, validated
from groundwire_shared.lang import english

Filter = Mapping[str, object]
"""The fields of a `RunFilter`, not yet validated."""
_RUNS_PER_PAGE_OF_LABELS = 20


@dataclass(frozen=True)
class History:
    """Validates calls, sends them, and raises their errors."""

    send: Callable[[calls.HistoryCall], Awaitable[calls.HistoryReply]]
    viewer: calls.Viewer
    bus_id: Callable[[str], str] = str
    """What the viewer's own run of some id is called on the bus."""

    async def runs(self, filter: Filter, limit: int, cursor: str | None) -> RunPage:
        call = self._call(
            calls.ListRuns, filter=validated(RunFilter, filter), limit=limit, cursor=cursor
        )
        page = (await self._reply_to(call)).page
        assert page
        return page

    async def stats(self, filter: Filter, interval: str, time_zone: str) -> HistoryStats:
        call = self._call(
            calls.CountRuns,
            filter=validated(RunFilter, filter),
            interval=interval,
            time_zone=time_zone,
        )
        stats = (await self._reply_to(call)).stats
        assert stats
        return stats

    async def labels(self, filter: Filter) -> AsyncIterator[calls.LabelledRow]:
        call = self._call(
            calls.ListLabels, filter=validated(RunFilter, filter), limit=_RUNS_PER_PAGE_OF_LABELS
        )
        while True:
            reply = await self._reply_to(call)
            for row in reply.rows:
                yield row
            if not reply.cursor:
                return
            call = call.model_copy(update={"cursor": reply.cursor})

    async def record(self, run_id: str) -> RunRecord:
        record = (await self._reply_to(self._about(run_id, calls.ReadRun))).record
        assert record
        return record

    async def locate(self, run_id: str) -> calls.Located | None:
        return (await self._reply_to(self._about(run_id, calls.LocateRun))).located

    async def give_feedback(self, run_id: str, feedback: Mapping[str, object]) -> GivenFeedback:
        call = self._about(run_id, calls.GiveFeedback, feedback=validated(Feedback, feedback))
        given = (await self._reply_to(call)).feedback
        assert given
        return given

    async def withdraw_feedback(self, run_id: str, claim: int | None) -> None:
        await self._reply_to(self._about(run_id, calls.WithdrawFeedback, claim=claim))

    async def delete(self, run_id: str) -> None:
        await self._reply_to(self._about(run_id, calls.DeleteRun))

    def _about(self, run_id: str, kind: type[Valid], **fields: object) -> Valid:
        return self._call(kind, run_id=run_id, bus_id=self.bus_id(run_id), **fields)

    def _call(self, kind: type[Valid], **fields: object) -> Valid:
        return validated(kind, {"viewer": self.viewer, **fields})

    async def _reply_to(self, call: calls.HistoryCall) -> calls.HistoryReply:
        reply = await self.send(call)
        if reply.error:
            raise exception_for(reply.error)
        return reply


def tags_of(pairs: Iterable[str]) -> dict[str, str]:
    """Tags that are written as `name:value`."""
    tags: dict[str, str] = {}
    for pair in pairs:
        name, colon, value = pair.partition(":")
        if not colon:
            raise InvalidRequestError(f"Write the tag {pair[:80]!r} as name:value, like app:shop.")
        if tags.setdefault(name, value) != value:
            raise InvalidRequestError(f"The tag {name[:80]!r} is given two values; a run has one.")
    return tags


def history_is_off() -> NotFoundError:
    return NotFoundError(english("errors.history_off"))
