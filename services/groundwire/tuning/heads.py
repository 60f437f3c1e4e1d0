"""Fits one model's head: a correction to its log odds, from its features and its state."""

from collections.abc import Sequence

import numpy as np

from groundwire.evaluation.metrics import Column
from groundwire.tuning.examples import Example
from groundwire.tuning.regression import fit_logistic
from groundwire_contracts.internal.profiles import Head, Reading
from groundwire_shared.profiles.risks import state_of

_BIAS_PENALTY, _SLOPE_PENALTY, _FEATURE_PENALTY, _STATE_PENALTY = 0.01, 4.0, 20.0, 0.3
"""Fixed, because choosing them by cross-validation on a few hundred labels did worse."""
_LEAST_SPREAD = 1e-3


def fit_head(like: Reading, examples: Sequence[Example]) -> Head:
    """The head for the model that gave `like`. With no labels, it leaves the risks as they are."""
    claims = [
        claim
        for example in examples
        for claim in example.claims
        if claim.reading.fingerprint == like.fingerprint and claim.is_false is not None
    ]
    names, width = list(like.features), len(state_of(like))
    inputs = np.array([_inputs(claim.reading, names) for claim in claims] or [_inputs(like, names)])
    centre, spread = inputs.mean(axis=0), inputs.std(axis=0)
    spread[spread < _LEAST_SPREAD] = np.inf  # What never varies gets no weight.
    centre[:2], spread[:2] = 0, 1
    penalties = [_BIAS_PENALTY, _SLOPE_PENALTY, *[_FEATURE_PENALTY] * len(names)]
    # Scaled so that the state as a whole counts the same, however many numbers it has.
    penalties += [_STATE_PENALTY * width] * width
    prior = np.zeros(len(penalties))
    prior[1] = 1
    standard = ((inputs - centre) / spread)[: len(claims)]
    truth = np.array([claim.is_false for claim in claims], bool)
    weights = fit_logistic(standard, truth, prior, np.array(penalties)) / spread
    return Head(
        model=like.model,
        fingerprint=like.fingerprint,
        bias=weights[0] - weights @ centre,
        slope=weights[1],
        features=dict(zip(names, weights[2:].tolist(), strict=False)),
        state=weights[2 + len(names) :].tolist(),
    )


def rescaled(head: Head, shift: float, scale: float) -> Head:
    """The head whose log odds are `shift + scale` times this one's, in six digits."""

    def scaled(weight: float) -> float:
        return float(f"{scale * weight:.6g}")

    return Head(
        model=head.model,
        fingerprint=head.fingerprint,
        bias=shift + scale * head.bias,
        slope=scaled(head.slope),
        features={name: scaled(weight) for name, weight in head.features.items()},
        state=list(map(scaled, head.state)),
    )


def _inputs(reading: Reading, names: Sequence[str]) -> Column:
    features = [1, reading.odds, *(reading.features[name] for name in names)]
    return np.concatenate([features, state_of(reading)])
