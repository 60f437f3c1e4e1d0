"""Runs of the history, and their counts, for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from groundwire.cli.render.answer import render_answer
from groundwire.cli.render.report import render_report
from groundwire.cli.terminal import one_line
from groundwire_contracts import AskResult, ErrorResult
from groundwire_contracts.history import GivenFeedback, HistoryStats, Period, RunRecord, RunSummary
from groundwire_shared.history.results import report_of


def render_runs(runs: Sequence[RunSummary]) -> Text:
    """Two lines for each run. In a table, an id would be folded, and could not be copied."""
    return Text("\n").join(
        line
        for run in runs
        for line in (_heading(run), Text(f"  {one_line(run.excerpt)}" * bool(run.excerpt), "dim"))
        if line
    )


def render_record(record: RunRecord) -> Group:
    return Group(*_parts_of(record))


def render_stats(stats: HistoryStats, *, by_hour: bool) -> RenderableType:
    if not stats.runs:
        return Text("There are no runs in this time.")
    table = Table("hour" if by_hour else "day", box=None, pad_edge=False)
    for name in ("runs", *stats.verdicts):
        table.add_column(name, justify="right")
    rows: list[tuple[str, Period | HistoryStats]] = [
        (f"{p.start:%F %R}" if by_hour else f"{p.start:%F}", p) for p in stats.periods if p.runs
    ]
    rows.append(("all", stats))
    for name, counted in rows:
        counts = (counted.verdicts.get(verdict, 0) for verdict in stats.verdicts)
        table.add_row(
            name, f"{counted.runs:,}", *(f"{n:,} ({n / counted.runs:.0%})" for n in counts)
        )
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in stats.kinds.items())
    return Group(table, Text(f"\nRuns by kind of fault: {kinds or 'none'}."))


def _heading(run: RunSummary) -> Text:
    verdict = run.verdict + f" ({', '.join(run.kinds)})" * bool(run.kinds)
    tags = (one_line(f"{name}:{value}") for name, value in run.tags.items())
    return Text("  ".join((f"{run.ended_at:%F %T}Z", run.run_id, verdict, *tags)))


def _parts_of(record: RunRecord) -> Iterator[RenderableType]:
    result, report = record.result, report_of(record.result)
    yield _heading(record)
    if record.question:
        yield Text(f"Question: {one_line(record.question)}")
    yield Text()
    if isinstance(result, ErrorResult):
        yield Text(one_line(f"{result.error.code}: {result.error.message}"))
    elif not record.has_text:
        yield from map(Text, result.warnings)
    elif isinstance(result, AskResult):
        yield render_answer(result)
    elif report:
        yield render_report(record.answer, report)
    if report and report.claims:
        yield Text("\nClaims, for `feedback --claim`:")
        for index, claim in enumerate(report.claims):
            yield Text(f"{index:>3}  {claim.verdict:<12}  {one_line(claim.text)}")
    if record.feedback:
        yield Text("\nFeedback:")
        yield from map(_feedback_line, record.feedback)


def _feedback_line(given: GivenFeedback) -> Text:
    what = "the answer" if given.claim is None else f"claim {given.claim}"
    label = "hallucinated" if given.hallucinated else "faithful"
    reference = given.reference and f"It should be: {given.reference}"
    said = " ".join(filter(None, (f"{given.author}: {what} is {label}.", given.note, reference)))
    return Text(f"  {given.given_at:%F %T}Z  {one_line(said)}")
