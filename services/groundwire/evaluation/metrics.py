"""Metrics of checks, in which `truth` is True for a false answer. An undefined one is NaN."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Column = NDArray[Any]

_CALIBRATION_BINS = 10


def ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else math.nan


def auroc(truth: Column, risk: Column) -> float:
    """The chance that a false answer has a higher risk than a faithful one; a tie counts half."""
    faithful = np.sort(risk[~truth])
    below = sum(np.searchsorted(faithful, risk[truth], side).sum() for side in ("left", "right"))
    return ratio(below / 2, truth.sum() * len(faithful))


def precision(truth: Column, flagged: Column) -> float:
    return ratio((truth & flagged).sum(), flagged.sum())


def recall(truth: Column, flagged: Column) -> float:
    return ratio((truth & flagged).sum(), truth.sum())


def false_alarms(truth: Column, flagged: Column) -> float:
    return recall(~truth, flagged)


def balanced_accuracy(truth: Column, flagged: Column) -> float:
    return (recall(truth, flagged) + 1 - false_alarms(truth, flagged)) / 2


def f1(truth: Column, flagged: Column) -> float:
    return ratio(2 * (truth & flagged).sum(), truth.sum() + flagged.sum())


def span_f1(counts: Column) -> float:
    """F1 over characters, from each row's counts: marked by both, by the report, by the label."""
    both, found, true = counts.sum(axis=0)
    return ratio(2 * both, found + true)


def calibration_error(truth: Column, risk: Column) -> float:
    """How far the mean risk is from the share of false answers, averaged over ten bands of risk."""
    bands = np.minimum(risk * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
    return ratio(np.abs(np.bincount(bands, weights=risk - truth)).sum(), len(risk))


def mean_of_known(values: Column) -> float:
    return ratio(np.nansum(values), (~np.isnan(values)).sum())


def false_alarms_at(truth: Column, risk: Column, caught: int) -> float:
    """The false alarms of the highest threshold that flags so many of the false answers."""
    ranked = np.sort(risk[truth])[::-1]
    return false_alarms(truth, risk >= (ranked[caught - 1] if caught else math.inf))
