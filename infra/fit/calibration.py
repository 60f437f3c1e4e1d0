"""Fits the regressions and the thresholds, on documents that the adapters have not seen."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from fit.examples import Row, examples_of
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.calibration import Calibration, Inputs, Regression
from groundwire_services.verifier.entailment.features import Features

Read = Callable[[str, str], ModelOutput]
Sample = tuple[Features, bool, float]
"""The inputs, whether the thing is false, and its weight."""

_FALSE_ANSWERS = 1 / 7
"""About the share of false answers in real traffic."""
_THRESHOLDS = {"cautious": 0.45, "balanced": 0.24, "strict": 0.08}
"""The risk is calibrated, so these carry over to other adapters. See docs/measurements.md."""


@dataclass(frozen=True)
class ScoredClaim:
    inputs: Inputs
    is_false: bool
    false_words: list[bool] | None


@dataclass(frozen=True)
class ScoredAnswer:
    dataset: str
    is_false: bool
    claims: list[ScoredClaim]


def scored_answers(rows: Sequence[Row], read: Read, threads: int) -> list[ScoredAnswer]:
    def scored(row: Row) -> ScoredAnswer:
        claims = [
            ScoredClaim(Inputs.of(each.pair, read(*each.texts)), each.is_false, each.false_words())
            for each in examples_of(row)
        ]
        if row.get("spans") is None and row["hallucinated"] and claims:
            # Only the answer is labelled, so the likeliest claim takes the blame.
            claims = [max(claims, key=lambda claim: claim.inputs.claim["claim_odds"])]
        return ScoredAnswer(row["dataset"], bool(row["hallucinated"]), claims)

    with ThreadPoolExecutor(threads) as pool:
        answers = pool.map(scored, rows)
    # An answer whose false claim a rule has settled teaches nothing about the model.
    return [a for a in answers if a.claims and a.is_false == any(c.is_false for c in a.claims)]


def calibrate(answers: Sequence[ScoredAnswer]) -> Calibration:
    weighted = list(zip(answers, _weights(answers), strict=True))
    claims = [(claim, weight) for answer, weight in weighted for claim in answer.claims]
    by_claim = _fit([(claim.inputs.claim, claim.is_false, weight) for claim, weight in claims])
    # An answer's risk is that of its worst claim, so the scale is set on whole answers.
    scale = _fit(
        [
            ({"odds": max(by_claim.odds(c.inputs.claim) for c in a.claims)}, a.is_false, weight)
            for a, weight in weighted
        ]
    )
    slope = scale.weights["odds"]
    words = [
        (inputs, is_false, 1.0)
        for claim, _ in claims
        if claim.is_false and claim.false_words
        for inputs, is_false in zip(claim.inputs.words, claim.false_words, strict=True)
    ]
    return Calibration(
        claim=Regression(
            bias=round(scale.bias + slope * by_claim.bias, 3),
            weights={name: round(slope * each, 3) for name, each in by_claim.weights.items()},
        ),
        word=_fit(words),
        thresholds=_THRESHOLDS,
    )


def _weights(answers: Sequence[ScoredAnswer]) -> list[float]:
    """The weights that give every set the share of false answers that real traffic has."""
    counts = Counter((answer.dataset, answer.is_false) for answer in answers)
    return [
        (counts[a.dataset, True] + counts[a.dataset, False])
        * (_FALSE_ANSWERS if a.is_false else 1 - _FALSE_ANSWERS)
        / counts[a.dataset, a.is_false]
        for a in answers
    ]


def _fit(samples: Sequence[Sample]) -> Regression:
    inputs, labels, weights = zip(*samples, strict=True)
    rows = np.array([list(each.values()) for each in inputs], float)
    model = LogisticRegression(max_iter=2000).fit(rows, labels, weights)
    return Regression(
        bias=round(float(model.intercept_[0]), 3),
        weights=dict(zip(inputs[0], model.coef_[0].round(3).tolist(), strict=True)),
    )
