"""A claim beside a page that it was not written from, and so shares few words with.

Training on answers cost the checker some of this skill, so the published model reads the pair too.
The weights are a logistic regression on half of FoolMeTwice, which `bench-world` calls `tuning`.
"""

import math
from dataclasses import replace

from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import OutputCache
from groundwire_services.verifier.entailment.published import published
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT

ROOM = 430
_BIAS, _OF_THE_RISK, _OF_DENIAL = 0.62, 0.17, 0.33
_THRESHOLDS = {"cautious": 0.8, "balanced": 0.5, "strict": 0.25}


def reweighed(scores: Scores, pair: ClaimPair, cache: OutputCache) -> Scores:
    model = published(ENGLISH_ENTAILMENT)
    output = cache.read(model.name, pair.premise, pair.statement.standalone, model.read)
    entailment, neutral, contradiction = output.logits
    risk = min(max(scores.risk, 1e-4), 1 - 1e-4)
    odds = _BIAS + _OF_THE_RISK * math.log(risk / (1 - risk))
    odds += _OF_DENIAL * (contradiction - entailment)
    risk = round(1 / (1 + math.exp(-odds)), 4)
    return replace(scores, risk=risk, contradicts=contradiction > neutral)


def threshold(sensitivity: Sensitivity, *, is_rewritten: bool) -> float:
    asked = _THRESHOLDS[sensitivity] if isinstance(sensitivity, str) else sensitivity
    return min(asked, _THRESHOLDS["strict"]) if is_rewritten else asked
