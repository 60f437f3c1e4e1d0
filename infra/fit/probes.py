"""Ridge regressions from hidden states to labels."""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np

from fit.samples import FOLDS, Sample
from groundwire_services.verifier.entailment.head import Probes, claim_state
from groundwire_shared.models.graph import Floats

_WORD_RIDGE = 5e3
_CLAIM_RIDGE = 5e3
_BIAS_INPUT = 100
"""A large constant input, so that the ridge hardly holds the bias back."""

Rows = tuple[Floats, Floats, Floats]
"""States, targets, weights."""


def fit_probes(samples: Sequence[Sample]) -> tuple[Probes, list[Probes]]:
    """Probes from all samples, and for each fold, probes that have not seen it."""
    folds = [[sample for sample in samples if sample.fold == fold] for fold in range(FOLDS)]
    words = _ridges([_stacked(_word_rows(fold)) for fold in folds], _WORD_RIDGE)
    claims = _ridges([_stacked(_claim_rows(fold)) for fold in folds], _CLAIM_RIDGE)
    *without_fold, whole = (Probes(word, claim) for word, claim in zip(words, claims, strict=True))
    return whole, without_fold


def _word_rows(samples: Sequence[Sample]) -> Iterator[Rows]:
    for sample in samples:
        if sample.false_words is not None:
            # The second target counts a lone wrong word for as much as a whole invented clause.
            lone = sample.false_words / np.sqrt(max(1, sample.false_words.sum()))
            targets = np.stack([lone, sample.false_words], axis=1, dtype=np.float32)
            weights = np.full(len(targets), sample.weight, np.float32)
            yield sample.encoded.words.astype(np.float32), targets, weights


def _claim_rows(samples: Sequence[Sample]) -> Iterator[Rows]:
    for sample in samples:
        target, weight = np.array([[sample.is_false], [sample.weight]], np.float32)
        yield claim_state(sample.encoded)[None], target[None], weight


def _stacked(rows: Iterator[Rows]) -> tuple[Floats, Floats]:
    """The two sums that a weighted least-squares fit needs."""
    states, targets, weights = (np.concatenate(column) for column in zip(*rows, strict=True))
    root = np.sqrt(weights)[:, None]
    inputs = np.hstack([states, np.full((len(states), 1), _BIAS_INPUT, np.float32)]) * root
    return inputs.T @ inputs, inputs.T @ (targets * root)


def _ridges(sums: list[tuple[Floats, Floats]], ridge: float) -> Iterator[Floats]:
    """One fit without each fold, and last one with them all."""
    for left_out in range(len(sums) + 1):
        kept = [pair for fold, pair in enumerate(sums) if fold != left_out]
        gram, moments = (
            reduce(np.add, column).astype(np.float64) for column in zip(*kept, strict=True)
        )
        weights = np.linalg.solve(gram + ridge * np.eye(len(gram)), moments)
        weights[-1] *= _BIAS_INPUT
        yield weights.astype(np.float32)
