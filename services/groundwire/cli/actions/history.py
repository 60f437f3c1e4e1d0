"""What `groundwire history` does."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from groundwire.cli.render.history import render_record, render_runs, render_stats
from groundwire.cli.terminal import err, out, print_line, start
from groundwire.local_user import local_user
from groundwire.runner import Runner
from groundwire_contracts.history import RunSummary
from groundwire_contracts.internal.history import MOST_PER_PAGE, LabelledRow, Viewer
from groundwire_shared.history.client import Filter, History, tags_of
from groundwire_shared.history.label_files import LabelFormat, label_lines

Done = TypeVar("Done")

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_NO_LABELS = (
    "There are no labels to export. Give one with `groundwire history feedback`, or widen the "
    "filters. A refusal, or a run with no stored text or no evidence, gives no row."
)


def filter_of(
    verdicts: list[str] | None,
    kinds: list[str] | None,
    tags: list[str] | None,
    since: str | None,
    until: str | None,
    text: str,
) -> Filter:
    return {
        "verdict": verdicts or [],
        "kind": kinds or [],
        "tags": tags_of(tags or []),
        "since": _moment(since),
        "until": _moment(until),
        "text": text,
    }


def print_runs(filter: Filter, limit: int, *, as_json: bool) -> None:
    async def listed(history: History) -> tuple[list[RunSummary], bool]:
        runs, cursor = list[RunSummary](), None
        while True:
            page = await history.runs(filter, min(limit - len(runs), MOST_PER_PAGE), cursor)
            runs, cursor = runs + page.runs, page.next
            if not cursor or len(runs) == limit:
                return runs, bool(cursor)

    runs, has_more = _with_history(listed)
    if as_json:
        for run in runs:
            print_line(run.model_dump_json())
    elif runs:
        out.print(render_runs(runs), soft_wrap=True)
    else:
        err.print("There are none.")
    if has_more:
        err.print("There are more. Raise --limit to see them.")


def print_record(run_id: str, *, as_json: bool) -> None:
    record = _with_history(lambda history: history.record(run_id))
    print_line(record.model_dump_json(indent=2)) if as_json else out.print(render_record(record))


def print_stats(filter: Filter, interval: str, time_zone: str, *, as_json: bool) -> None:
    stats = _with_history(lambda history: history.stats(filter, interval, time_zone))
    if as_json:
        print_line(stats.model_dump_json(indent=2))
    else:
        out.print(render_stats(stats, by_hour=interval == "hour"))


def label(
    run_id: str, hallucinated: bool | None, claim: int | None, reference: str | None, note: str
) -> None:
    """Gives a label, or withdraws it if `hallucinated` is None."""
    if hallucinated is None:
        _with_history(lambda history: history.withdraw_feedback(run_id, claim))
        return err.print("Withdrawn.")
    feedback = {"hallucinated": hallucinated, "claim": claim, "reference": reference, "note": note}
    _with_history(lambda history: history.give_feedback(run_id, feedback))
    return err.print("Recorded.")


def export(filter: Filter, format: LabelFormat) -> None:
    async def rows(history: History) -> AsyncIterator[LabelledRow]:
        is_empty = True
        async for row in history.labels(filter):
            is_empty = False
            yield row
        if is_empty:
            err.print(_NO_LABELS)

    async def print_all(history: History) -> None:
        async for line in label_lines(rows(history), format):
            if line:
                print_line(line.removesuffix("\n"))

    _with_history(print_all)


def delete(run_id: str) -> None:
    _with_history(lambda history: history.delete(run_id))
    err.print("Deleted.")


def _moment(given: str | None) -> datetime | str | None:
    if age := re.fullmatch(r"(\d{1,4})([mhdw])", given or ""):
        return datetime.now(UTC) - timedelta(**{_UNITS[age[2]]: int(age[1])})
    return given


def _with_history(action: Callable[[History], Awaitable[Done]]) -> Done:
    async def connected() -> Done:
        try:
            return await action(History(runner.call_history, Viewer(name=local_user())))
        finally:
            await runner.close()

    runner = Runner(start())
    return asyncio.run(connected())
