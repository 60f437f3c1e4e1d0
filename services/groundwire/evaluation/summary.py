"""The figures for a set of outcomes, each with its interval and its flag-everything baseline."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from pydantic import BaseModel

from groundwire.evaluation import metrics
from groundwire.evaluation.intervals import Estimate, percentiles, with_intervals
from groundwire.evaluation.metrics import Column
from groundwire.evaluation.outcomes import CheckedAnswer

_LOWER_IS_BETTER = ("false_alarms", "calibration_error", "faithful_changed")


class Slice(BaseModel):
    """The scores on all labelled answers, or on those of one task."""

    name: str
    rows: int
    hallucinated: int
    unchecked: int
    figures: dict[str, Estimate]
    latency_s: dict[str, float]
    mean_correction_rounds: float
    mean_claims_verified: float


@dataclass(frozen=True)
class _Columns:
    """The outcomes as arrays with one row each, so that they can be resampled."""

    truth: Column
    flagged: Column
    risk: Column
    spans: Column
    corrections: Column

    def __getitem__(self, rows: Column) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))

    def figures(self) -> dict[str, float]:
        gone, kept, restored, changed = map(metrics.mean_of_known, self.corrections.T)
        return {
            "auroc": metrics.auroc(self.truth, self.risk),
            "balanced_accuracy": metrics.balanced_accuracy(self.truth, self.flagged),
            "precision": metrics.precision(self.truth, self.flagged),
            "recall": metrics.recall(self.truth, self.flagged),
            "false_alarms": metrics.false_alarms(self.truth, self.flagged),
            "f1": metrics.f1(self.truth, self.flagged),
            "span_f1": metrics.span_f1(self.spans),
            "calibration_error": metrics.calibration_error(self.truth, self.risk),
            "errors_gone": gone,
            "words_kept": kept,
            "restored": restored,
            "faithful_changed": changed,
        }


def score_slice(name: str, outcomes: Sequence[CheckedAnswer]) -> Slice:
    columns = _columns(outcomes)
    baseline = _flag_everything(columns, outcomes).figures()
    groups = [outcome.label.group or outcome.place for outcome in outcomes]
    figures = with_intervals(lambda rows: columns[rows].figures(), groups)
    for measure, figure in figures.items():
        figure.flag_everything = None if math.isnan(baseline[measure]) else baseline[measure]
    return Slice(
        name=name,
        rows=len(outcomes),
        hallucinated=int(columns.truth.sum()),
        unchecked=sum(outcome.report.verdict == "unchecked" for outcome in outcomes),
        figures=figures,
        latency_s=percentiles([outcome.seconds for outcome in outcomes]),
        mean_correction_rounds=float(np.mean([o.report.usage.correction_rounds for o in outcomes])),
        mean_claims_verified=float(np.mean([o.report.usage.claims_verified for o in outcomes])),
    )


def gate_measures() -> list[str]:
    """The measures that `--fail-under` takes, which are those where higher is better."""
    return [name for name in _columns([]).figures() if name not in _LOWER_IS_BETTER]


def _columns(outcomes: Sequence[CheckedAnswer]) -> _Columns:
    corrections = [(o.error_gone, o.share_kept, o.restored, o.needlessly_changed) for o in outcomes]
    return _Columns(
        truth=np.array([outcome.label.hallucinated for outcome in outcomes], bool),
        flagged=np.array([outcome.flagged for outcome in outcomes], bool),
        risk=np.array([outcome.risk for outcome in outcomes], float),
        spans=np.array([outcome.span_counts for outcome in outcomes], int).reshape(-1, 3),
        corrections=np.array(corrections, float).reshape(-1, 4),
    )


def _flag_everything(columns: _Columns, outcomes: Sequence[CheckedAnswer]) -> _Columns:
    lengths = [0 if o.label.spans is None else len(o.label.answer) for o in outcomes]
    true = columns.spans[:, 2]
    return replace(
        columns,
        flagged=np.ones_like(columns.flagged),
        risk=np.ones_like(columns.risk),
        spans=np.stack([true, np.array(lengths), true], axis=1),
        corrections=np.full_like(columns.corrections, math.nan),
    )
