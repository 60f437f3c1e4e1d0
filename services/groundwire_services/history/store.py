"""The history's operations, each one transaction. They block, so call them in a thread."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import assert_never

from sqlalchemy import Connection

from groundwire_contracts import Error, ErrorResult, Source
from groundwire_contracts.errors import InvalidRequestError, NotFoundError
from groundwire_contracts.history import GivenFeedback, RunPage, RunRecord, RunSummary
from groundwire_contracts.internal import history as calls
from groundwire_contracts.internal.history import EndedRun, HistoryReply, Located, Texts, Viewer
from groundwire_services.history import feedback, recording
from groundwire_services.history.counts import stats_of
from groundwire_services.history.database import Database
from groundwire_services.history.labels import labelled_rows
from groundwire_services.history.lookup import RunRow, find, ids_for, unknown_run
from groundwire_services.history.periods import period_bounds
from groundwire_services.history.selection import Selection, id_at, moment_of
from groundwire_services.history.tables import runs
from groundwire_shared.history.no_text import without_text
from groundwire_shared.history.results import report_of, with_run_id
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_LABELS_PER_PAGE_CHARS = 4_000_000


class HistoryStore:
    """Records runs and answers calls, under the settings' retention and mode."""

    def __init__(self, settings: Settings) -> None:
        self.database = Database(settings)
        self._keep = timedelta(seconds=settings.keep_history_s)
        self._keeps_text = settings.history == "on"

    def record(self, run: EndedRun) -> None:
        if id_at(run.ended_at) >= self._oldest():
            with self.database.transaction() as connection:
                recording.add(connection, run if self._keeps_text else without_text(run))

    def expire(self) -> bool:
        """Deletes some of the runs that are past their retention. True if there may be more."""
        with self.database.transaction() as connection:
            return recording.expire(connection, self._oldest())

    def left_on_the_bus(self) -> list[Located]:
        with self.database.transaction() as connection:
            return recording.left_on_the_bus(connection)

    def note_gone_from_the_bus(self, run: Located) -> None:
        with self.database.transaction() as connection:
            recording.note_gone_from_the_bus(connection, run)

    def answer(self, call: calls.HistoryCall) -> HistoryReply:
        with self.database.transaction() as connection:
            if isinstance(call, calls.RunCall):
                return self._about_one(connection, call, find(connection, call, self._oldest()))
            selection = Selection.of(call.filter, call.viewer, self._oldest())
            if isinstance(call, calls.CountRuns):
                until = call.filter.until or datetime.now(UTC)
                bounds = period_bounds(call.filter.since, until, call.interval, call.time_zone)
                return HistoryReply(stats=stats_of(connection, selection, bounds))
            rows, cursor = _page(connection, selection, call)
            if isinstance(call, calls.ListLabels):
                return _labels(connection, rows, cursor, call.viewer)
            summaries = _summaries(connection, rows, call.viewer)
            return HistoryReply(page=RunPage(runs=summaries, next=cursor))

    def _about_one(
        self, connection: Connection, call: calls.AnyRunCall, row: RunRow
    ) -> HistoryReply:
        match call:
            case calls.ReadRun():
                [summary] = _summaries(connection, [row], call.viewer)
                return HistoryReply(record=_record(summary, _stored(connection, row, call)))
            case calls.LocateRun():
                return HistoryReply(located=_located(row, call.viewer))
            case calls.DeleteRun():
                recording.remove(connection, row.id)
                return HistoryReply()
            case calls.GiveFeedback():
                given = self._as_given(call, _stored(connection, row, call))
                if not feedback.give(connection, row.id, given):
                    raise unknown_run(call)
                return HistoryReply(feedback=given)
            case calls.WithdrawFeedback():
                if not feedback.withdraw(connection, row.id, call.claim, call.viewer.name):
                    raise NotFoundError(english("errors.unknown_label", author=call.viewer.name))
                return HistoryReply()
        assert_never(call)

    def _as_given(self, call: calls.GiveFeedback, run: EndedRun) -> GivenFeedback:
        if isinstance(run.result, ErrorResult):
            raise InvalidRequestError(english("errors.label_on_failed_run"))
        report, claim = report_of(run.result), call.feedback.claim
        count = len(report.claims) if report else 0
        if claim is not None and claim >= count:
            raise InvalidRequestError(english("errors.unknown_claim", claim=claim, count=count))
        texts = set() if self._keeps_text and run.texts else {"reference", "note"}
        return GivenFeedback(
            **call.feedback.model_dump(exclude=texts),
            author=call.viewer.name,
            given_at=datetime.now(UTC),
        )

    def _oldest(self) -> int:
        """The lowest id that is kept. Reads apply it too, so they need not wait for `expire`."""
        return id_at(datetime.now(UTC) - self._keep)


def _page(
    connection: Connection, selection: Selection, call: calls.PagedCall
) -> tuple[Sequence[RunRow], str | None]:
    selection = selection.between(end=int(call.cursor)) if call.cursor else selection
    conditions = [runs.c.is_labelled] if isinstance(call, calls.ListLabels) else []
    rows = selection.newest(connection, call.limit + 1, *conditions)
    return rows[: call.limit], str(rows[-2].id) if len(rows) > call.limit else None


def _summaries(connection: Connection, rows: Sequence[RunRow], viewer: Viewer) -> list[RunSummary]:
    ids = ids_for(connection, rows, viewer)
    given = feedback.feedback_on(connection, [row.id for row in rows if row.is_labelled])
    return [
        RunSummary(
            run_id=ids[row.id],
            record_id=row.record_id,
            id=row.label,
            flow=row.flow,
            ended_at=moment_of(row.id),
            verdict=row.verdict,
            risk=row.risk,
            kinds=row.kinds.split(),
            tags=row.tags,
            excerpt=row.excerpt,
            has_text=row.has_text,
            feedback=given[row.id],
        )
        for row in rows
    ]


def _stored(connection: Connection, row: RunRow, call: calls.RunCall) -> EndedRun:
    if not (run := recording.stored_run(connection, row.id)):
        raise unknown_run(call)
    return run


def _located(row: RunRow, viewer: Viewer) -> Located | None:
    """None for another key's run whose text is not kept, since its events would show that text."""
    if not (row.has_text or row.owner == viewer.owner):
        return None
    return Located(bus_id=row.bus_id, run_id=row.run_id, ended_at=moment_of(row.id))


def _record(summary: RunSummary, run: EndedRun) -> RunRecord:
    texts, result = run.texts or Texts(), with_run_id(run.result, summary.run_id)
    if not run.texts:
        why = str(english("errors.no_text_kept"))
        if isinstance(result, ErrorResult):
            error = Error(code=result.error.code, message=why)
            result = result.model_copy(update={"error": error})
        else:
            result = result.model_copy(update={"warnings": [why]})
    said = (Source(id=turn.id, text=turn.text) for turn in texts.turns if turn.text.strip())
    return RunRecord(
        **dict(summary),
        question=texts.question,
        answer=texts.answer,
        sources=[*texts.sources, *said],
        collection=texts.collection,
        result=result,
    )


def _labels(
    connection: Connection, rows: Sequence[RunRow], cursor: str | None, viewer: Viewer
) -> HistoryReply:
    given = feedback.feedback_on(connection, [row.id for row in rows])
    labelled: list[calls.LabelledRow] = []
    size = 0
    for row in rows:
        if size > _LABELS_PER_PAGE_CHARS:
            return HistoryReply(rows=labelled, cursor=str(row.id + 1))
        if run := recording.stored_run(connection, row.id):
            # A decision may hold an answer that the reviewer withheld from the run's owner.
            new = labelled_rows(run, row.record_id, given[row.id], with_decisions=viewer.sees_all)
            labelled += new
            size += len(str(new))
    return HistoryReply(rows=labelled, cursor=cursor)
