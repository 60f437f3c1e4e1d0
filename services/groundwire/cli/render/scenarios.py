"""Renders the results of scenarios for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import count

from rich.box import SIMPLE_HEAD
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from groundwire.cli.terminal import dollars, one_line
from groundwire.evaluation.scenarios.comparison import Comparison, Side, TurnChange
from groundwire.evaluation.scenarios.summary import Count, Failure, Summary

_LONGEST_LINE = 300
_LEAD = 40


def render_summary(summary: Summary, worst: int) -> RenderableType:
    graders = ", ".join(f"{grader} {turns}" for grader, turns in summary.decided_by.items())
    cost = f"Cost: {dollars(summary.usage.cost_usd)} for {summary.usage.model_calls} model calls."
    if summary.judge_usage.model_calls:
        cost += f" The judge: {dollars(summary.judge_usage.cost_usd)}."
    parts: list[RenderableType] = [
        _scores(summary),
        Text(f"\nTurns decided: {graders}. Undecided, and so not right: {summary.undecided}."),
        Text(cost),
        *_listed("Failures", [_failure(failure) for failure in summary.failures], worst),
    ]
    if summary.comparison:
        parts += _comparison(summary.comparison, worst)
    return Group(*parts)


def _scores(summary: Summary) -> Table:
    measures = list(summary.all.measures)
    table = Table("", *measures, box=SIMPLE_HEAD, show_edge=False)
    for slices in ([summary.all], summary.kinds, summary.languages):
        for scores in slices:
            cells = (_count(scores.measures.get(measure)) for measure in measures)
            table.add_row(Text(one_line(scores.name)), *cells)
        table.add_section()
    return table


def _count(tally: Count | None) -> str:
    return f"{tally.passed}/{tally.of} {tally.share:.1%}" if tally else "-"


def _listed(title: str, entries: Sequence[list[str]], most: int) -> Iterator[Text]:
    if entries:
        more = f", of which --worst shows {most}" * (len(entries) > most)
        yield Text(f"\n{title}: {len(entries)}{more}", "bold")
    for head, *lines in entries[:most]:
        yield Text(one_line(head[:_LONGEST_LINE]))
        yield from (Text(f"  {one_line(line[:_LONGEST_LINE])}", "dim") for line in lines if line)


def _failure(failure: Failure) -> list[str]:
    head = f"{failure.scenario}, turn {failure.turn}: {failure.question}"
    return [head, *failure.reasons, failure.answer and f"Said: {failure.answer}"]


def _comparison(comparison: Comparison, worst: int) -> Iterator[Text]:
    changed = ", ".join(f"{aspect} {turns}" for aspect, turns in comparison.changed.items())
    yield Text(f"\nTurns compared with the stored runs: {comparison.turns}", "bold")
    yield Text(f"Changed: {changed}.")
    yield _side("Old", comparison.old, comparison.new)
    yield _side("New", comparison.new, comparison.old)
    yield from _listed("Changes", [_change(change) for change in comparison.changes], worst)


def _side(name: str, side: Side, other: Side) -> Text:
    shared = {*other.prompts, *other.models}
    own = ", ".join(used for used in (*side.models, *side.prompts) if used not in shared)
    cost = f"{name}: {dollars(side.cost_usd)} for {side.model_calls} model calls."
    return Text(one_line(f"{cost} Only here: {own}." if own else cost))


def _change(change: TurnChange) -> list[str]:
    lines = [f"{change.scenario}, turn {change.turn}: {change.question}"]
    for aspect, both in change.differences.items():
        # Two long texts are shown from where they part.
        is_long = max(len(both.old), len(both.new)) > _LONGEST_LINE - _LEAD
        parting = next(at for at in count() if both.old[at : at + 1] != both.new[at : at + 1])
        skip = max(0, parting - _LEAD) * is_long
        for side, text in both:
            lines.append(f"{side} {aspect}: {'…' * bool(skip)}{text[skip:]}")
    return lines
