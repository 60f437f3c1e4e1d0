"""Bootstrap confidence intervals and latency percentiles."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from pydantic import BaseModel

from groundwire.evaluation.metrics import Column

_RESAMPLES = 1000


class Estimate(BaseModel):
    """A score with its 95% interval, and the score of a baseline that flags everything."""

    value: float
    low: float
    high: float
    flag_everything: float | None = None


def with_intervals(
    measure: Callable[[Column], dict[str, float]], groups: Sequence[str]
) -> dict[str, Estimate]:
    """The scores that `measure` gives for an array of row indices, with their intervals.

    Whole groups are resampled, because the errors of a group's rows are correlated.
    """
    by_group: dict[str, list[int]] = defaultdict(list)
    for at, group in enumerate(groups):
        by_group[group].append(at)
    members = list(by_group.values())
    draws = np.random.default_rng(0).integers(len(members), size=(_RESAMPLES, len(members)))
    resampled = [measure(np.array([at for n in draw for at in members[n]])) for draw in draws]
    figures = {}
    for name, value in measure(np.arange(len(groups))).items():
        if not math.isnan(value):
            low, high = np.nanpercentile([value, *(r[name] for r in resampled)], [2.5, 97.5])
            figures[name] = Estimate(value=value, low=low, high=high)
    return figures


def percentiles(seconds: Sequence[float]) -> dict[str, float]:
    return {f"p{rank}": float(np.percentile(seconds, rank)) for rank in (50, 95, 99)}
