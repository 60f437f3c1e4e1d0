"""Two logistic regressions that turn the model's outputs and a few features into risks.

`infra/fit` fits them, through these same functions.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import BaseModel

from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.features import Features, claim_features
from groundwire_services.verifier.sources.pair import ClaimPair


class Regression(BaseModel):
    bias: float
    weights: dict[str, float]

    def odds(self, inputs: Features) -> float:
        return self.bias + sum(weight * inputs[name] for name, weight in self.weights.items())

    def probability(self, inputs: Features) -> float:
        return (1 + math.tanh(self.odds(inputs) / 2)) / 2


class Calibration(BaseModel):
    """The JSON file beside a model's adapters."""

    claim: Regression
    word: Regression
    thresholds: dict[str, float]
    """For each preset, the risk from which a claim fails."""


@dataclass(frozen=True)
class Inputs:
    """What the regressions are given, for a claim and for each of its words."""

    claim: Features
    words: list[Features]

    @classmethod
    def of(cls, pair: ClaimPair, output: ModelOutput) -> Self:
        shared = {"claim_odds": claim_odds(output), "worst_word_odds": max(output.words)}
        words = [shared | {"word_odds": odds} for odds in output.words]
        return cls(shared | claim_features(pair), words)


def claim_odds(output: ModelOutput) -> float:
    """The model's log odds that the claim is not supported."""
    entailment, neutral, contradiction = output.logits
    return float(np.logaddexp(neutral, contradiction) - entailment)
