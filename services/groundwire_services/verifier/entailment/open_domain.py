"""A claim beside a page that it was not written from, and so shares few words with.

The fitted head leans on shared words. Here the model's own sense of denial counts as much, in a
larger window. See `docs/fitting.md` for the fit.
"""

import math
from dataclasses import replace

from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.scorer import Scores

ROOM = 430
_BIAS, _OF_THE_HEAD, _OF_DENIAL = 0.51, 0.31, 0.28
_THRESHOLDS = {"cautious": 0.8, "balanced": 0.5, "strict": 0.25}


def reweighed(scores: Scores) -> Scores:
    risk = min(max(scores.risk, 1e-4), 1 - 1e-4)
    log_odds = _BIAS + _OF_THE_HEAD * math.log(risk / (1 - risk)) + _OF_DENIAL * scores.denial
    return replace(scores, risk=round(1 / (1 + math.exp(-log_odds)), 4))


def threshold(sensitivity: Sensitivity, *, is_rewritten: bool) -> float:
    asked = _THRESHOLDS[sensitivity] if isinstance(sensitivity, str) else sensitivity
    return min(asked, _THRESHOLDS["strict"]) if is_rewritten else asked
