"""The logistic models of extractive answering. The weights are fitted; see `docs/fitting.md`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

Decision = Literal["pick", "companion", "judge"]


@dataclass(frozen=True)
class LogisticModel:
    """A logistic regression for each decision. Calling it returns a logit."""

    weights: Mapping[str, Mapping[str, float]]

    def __call__(self, decision: Decision, features: Mapping[str, float]) -> float:
        weights = self.weights[weights_key(decision, features)]
        return weights["bias"] + sum(weights[name] * value for name, value in features.items())


def weights_key(decision: Decision, features: Mapping[str, float]) -> str:
    """The name of the weights to use. What the reader has read has its own."""
    was_read = "margin" in features or features.get("was_read")
    return f"{decision}_with_reader" if was_read else decision


@cache
def fitted_model() -> LogisticModel:
    return LogisticModel(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
