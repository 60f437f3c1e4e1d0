"""Weighs signs, as a logit. The weights are fitted; see `docs/fitting.md`."""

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
    weights: Mapping[str, Mapping[str, float]]

    def __call__(self, decision: Decision, signs: Mapping[str, float]) -> float:
        weights = self.weights[scale_for(decision, signs)]
        return weights["bias"] + sum(weights[name] * sign for name, sign in signs.items())


def scale_for(decision: Decision, signs: Mapping[str, float]) -> str:
    """The other signs count for less where the reader has had its say."""
    return f"{decision}_with_reader" if "margin" in signs else decision


@cache
def fitted_model() -> LogisticModel:
    return LogisticModel(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
