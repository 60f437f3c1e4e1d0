"""Examples as arrays, each with the weight that it carries in the fit."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fit.examples import Example, group_number
from fit.vectors import VectorStore
from groundwire_services.verifier.entailment.encoder import Encoded
from groundwire_services.verifier.entailment.features import claim_features, word_features
from groundwire_shared.models.graph import Floats

FOLDS = 5
_NATURAL_SET = "ragtruth"
_FALSE_SHARE = 0.2
"""Most sets are half false by design. Reweighted, their style no longer gives the label away."""
_SET_WEIGHTS = {"expertqa": 0.3, "wice": 0.3}
"""Their labels are the least consistent."""


@dataclass
class Sample:
    example: Example
    encoded: Encoded
    features: tuple[Floats, Floats]
    is_false: bool
    false_words: NDArray[np.bool_] | None
    """None where a false claim's words are not marked."""
    weight: float

    @property
    def dataset(self) -> str:
        return str(self.example.row["dataset"])

    @property
    def fold(self) -> int:
        return group_number(self.example.row) // 4 % FOLDS


def make_samples(examples: list[Example], vectors: VectorStore) -> list[Sample]:
    # Edited summaries repeat their untouched sentences dozens of times.
    repeats = Counter((example.texts, example.is_false) for example in examples)
    samples = [
        Sample(
            example=example,
            encoded=vectors[example.texts],
            features=(word_features(example.pair), claim_features(example.pair)),
            is_false=example.is_false,
            false_words=np.array(example.false_words())
            if example.has_spans or not example.is_false
            else None,
            weight=1 / repeats[example.texts, example.is_false],
        )
        for example in examples
    ]
    totals: Counter[tuple[str, bool]] = Counter()
    for sample in samples:
        totals[sample.dataset, sample.is_false] += sample.weight  # type: ignore[assignment]
    for sample in samples:
        if sample.dataset != _NATURAL_SET:
            share = _FALSE_SHARE if sample.is_false else 1 - _FALSE_SHARE
            in_set = totals[sample.dataset, True] + totals[sample.dataset, False]
            sample.weight *= share * in_set / totals[sample.dataset, sample.is_false]
        sample.weight *= _SET_WEIGHTS.get(sample.dataset, 1)
    return samples
