"""Fits a profile: the heads, then their calibration, then the thresholds."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import get_args

import numpy as np

from groundwire.evaluation.metrics import Column
from groundwire.tuning.examples import Example
from groundwire.tuning.folds import splits
from groundwire.tuning.heads import fit_head, rescaled
from groundwire.tuning.regression import fit_logistic, probability
from groundwire.tuning.verdicts import is_flagged, is_flagged_regardless
from groundwire_contracts.internal.profiles import (
    FORMAT,
    Head,
    Preset,
    Profile,
    Reading,
    Thresholds,
)
from groundwire_shared.profiles.risks import LEAST_RISK, tuned_odds

_LEAST_SCALE = 0.1
"""Noisy labels can ask for a scale below zero, which would make the worst claims the safest."""
_CALIBRATION_PENALTIES = np.array([0.01, 1.0])


def fit_profile(examples: Sequence[Example], models: Sequence[Reading]) -> Profile:
    """A profile with a head for each model, which is given as any one of its readings.

    The calibration and the thresholds are fitted on held-out scores, because a head is too sure
    of the answers that it was fitted on.
    """
    odds = _held_out_odds(examples, models)
    # A rule's verdict says nothing about the heads, and nor does an answer that no head reads.
    counts = np.isfinite(odds) & [not example.is_always_flagged for example in examples]
    truth = np.array([example.is_false for example in examples])
    shift, scale = _calibration(truth[counts], odds[counts])
    fingerprints = {like.fingerprint for like in models}
    thresholds = {
        preset: _threshold(examples, shift + scale * odds, preset, fingerprints)
        for preset in get_args(Preset)
    }
    cautious, balanced, strict = sorted(thresholds.values(), reverse=True)
    return Profile(
        format=FORMAT,
        fitted_at=datetime.now(UTC).replace(microsecond=0),
        labels=len(examples),
        heads=[rescaled(fit_head(like, examples), shift, scale) for like in models],
        thresholds=Thresholds(cautious=cautious, balanced=balanced, strict=strict),
    )


def _held_out_odds(examples: Sequence[Example], models: Sequence[Reading]) -> Column:
    """The log odds of each answer's riskiest claim, from heads that did not see its document."""
    odds = np.empty(len(examples))
    for seen, held_out in splits(examples):
        heads = [fit_head(like, seen) for like in models]
        odds[held_out] = [_highest_odds(examples[at], heads) for at in held_out]
    return odds


def _highest_odds(example: Example, heads: Sequence[Head]) -> float:
    each = (tuned_odds(heads, claim.reading) for claim in example.claims)
    return max((odds for odds in each if odds is not None), default=-np.inf)


def _calibration(truth: Column, odds: Column) -> tuple[float, float]:
    """The shift and the scale that make the odds those of a whole answer being false."""
    inputs = np.stack([np.ones_like(odds), odds], axis=1)
    shift, scale = fit_logistic(inputs, truth, np.array([0, 1]), _CALIBRATION_PENALTIES)
    if scale < _LEAST_SCALE:
        fixed = _CALIBRATION_PENALTIES * [1, 1e9]
        shift, scale = fit_logistic(inputs, truth, np.array([0, _LEAST_SCALE]), fixed)
    return float(shift), float(scale)


def _threshold(
    examples: Sequence[Example], odds: Column, preset: Preset, fingerprints: set[str]
) -> float:
    """The risk from which the profile catches as many false answers as the preset does without."""
    is_open = np.array([not is_flagged_regardless(e, preset, fingerprints) for e in examples])
    is_open &= np.isfinite(odds)
    is_false = is_open & [example.is_false for example in examples]
    caught = (is_false & [is_flagged(example, preset) for example in examples]).sum()
    # A preset that caught none still has to fail the worst claims.
    ranked = np.sort(odds[is_false])[::-1] if is_false.any() else np.zeros(1)
    last = ranked[max(1, caught) - 1]
    below = odds[is_open & (odds < last)]
    middle = (last + below.max()) / 2 if len(below) else last - 1
    return round(float(np.clip(probability(middle), LEAST_RISK, 1 - LEAST_RISK)), 4)
