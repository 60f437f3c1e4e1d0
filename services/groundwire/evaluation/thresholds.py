"""The sensitivity that would reach a wanted precision or recall on these rows."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from pydantic import BaseModel

from groundwire.evaluation import metrics
from groundwire.evaluation.outcomes import CheckedAnswer


class Suggestion(BaseModel):
    """A sensitivity that reaches the wanted score, with the precision and recall that it gives."""

    wanted: str
    sensitivity: float | None = None
    """None if no threshold reaches it."""
    precision: float | None = None
    recall: float | None = None


def suggest(
    outcomes: Sequence[CheckedAnswer], measure: Literal["precision", "recall"], least: float
) -> Suggestion:
    """The threshold that is best on the other measure, of those that reach the wanted one."""
    truth = np.array([outcome.label.hallucinated for outcome in outcomes])
    risks = np.array([outcome.worst_claim_risk for outcome in outcomes])
    levels = np.unique([0, *risks])
    wanted = f"{measure} {least:g}"
    reaching = []
    # Halfway between two risks, so that rounding cannot move a row across.
    for threshold in (levels[:-1] + levels[1:]) / 2:
        reached = {
            "precision": metrics.precision(truth, risks >= threshold),
            "recall": metrics.recall(truth, risks >= threshold),
        }
        if reached[measure] >= least:
            reaching.append(Suggestion(wanted=wanted, sensitivity=round(threshold, 5), **reached))
    other = "recall" if measure == "precision" else "precision"
    return max(
        reaching,
        key=lambda s: (getattr(s, other), getattr(s, measure)),
        default=Suggestion(wanted=wanted),
    )
