"""Checks every labelled answer, and summarises the results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from groundwire.batch import place_of
from groundwire.batch_files import Row
from groundwire.bootstrap import EmbeddedRuns
from groundwire.evaluation.costs import Costs, costs_of
from groundwire.evaluation.labels import Label, label_of, request_of
from groundwire.evaluation.outcomes import CheckedAnswer
from groundwire.evaluation.sequential import timed
from groundwire.evaluation.summary import Slice, score_slice
from groundwire.evaluation.thresholds import Suggestion
from groundwire.options import AskOptions
from groundwire.runner import Runner
from groundwire_contracts import CheckRequest
from groundwire_shared.settings import Settings


class Miss(BaseModel):
    """A row whose verdict disagrees with its label."""

    row: str
    id: str | int | None
    hallucinated: bool
    risk: float
    words: str
    """The false words that were missed, or the true ones that were flagged."""


class Evaluation(BaseModel):
    """The scores on a file of labelled answers."""

    slices: list[Slice]
    """All rows first, then each task."""
    worst: list[Miss]
    suggestions: list[Suggestion] = []
    costs: Costs
    models: list[str]


def model_cache_of(settings: Settings) -> Path:
    return settings.usable_home() / "model-outputs.sqlite"


def check_labelled(
    rows: Sequence[Row],
    settings: Settings,
    *,
    fix: bool,
    evidence: AskOptions | None = None,
    model_cache: Path | None,
) -> Iterator[CheckedAnswer]:
    labels = [label_of(row, Label) for row in rows]
    requests = [request_of(row, CheckRequest, settings, **evidence or {}) for row in rows]
    reports = timed(
        (request.model_copy(update={"fix": fix}) for request in requests),
        partial(Runner.check, in_batch=True),
        settings,
        EmbeddedRuns(settings, model_cache=model_cache),
    )
    for row, label, (report, seconds) in zip(rows, labels, reports, strict=True):
        yield CheckedAnswer(place_of(row), label, report, seconds)


def summarise(outcomes: Sequence[CheckedAnswer], worst: int) -> Evaluation:
    tasks: dict[str, list[CheckedAnswer]] = defaultdict(list)
    for outcome in outcomes:
        tasks[outcome.label.slice_name or "no task"].append(outcome)
    slices = [("all", outcomes), *(sorted(tasks.items()) if len(tasks) > 1 else ())]
    wrong = [outcome for outcome in outcomes if outcome.flagged != outcome.label.hallucinated]
    wrong.sort(key=lambda outcome: -abs(outcome.risk - outcome.label.hallucinated))
    return Evaluation(
        slices=[score_slice(name, members) for name, members in slices],
        worst=[_miss(outcome) for outcome in wrong[:worst]],
        costs=costs_of([outcome.report for outcome in outcomes]),
        models=sorted({model for outcome in outcomes for model in outcome.report.models}),
    )


def _miss(outcome: CheckedAnswer) -> Miss:
    label, claims = outcome.label, outcome.report.claims
    found = [(span.start, span.end) for claim in claims for span in claim.spans]
    spans = label.spans if label.hallucinated else found
    return Miss(
        row=outcome.place,
        id=outcome.report.id,
        hallucinated=label.hallucinated,
        risk=outcome.risk,
        words=" … ".join(label.answer[start:end] for start, end in spans or ()) or label.answer,
    )
