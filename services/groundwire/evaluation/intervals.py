"""Figures with their intervals, by resampling."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from pydantic import BaseModel

from groundwire.evaluation.metrics import Column

_RESAMPLES = 1000


class Estimate(BaseModel):
    value: float
    low: float
    high: float
    flag_everything: float | None = None


def with_intervals(
    measure: Callable[[Column], dict[str, float]], groups: Sequence[str]
) -> dict[str, Estimate]:
    """`measure` takes the rows to count. Whole groups are drawn, since their rows err together."""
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
