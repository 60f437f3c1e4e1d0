"""A claim beside a page that it was not written from, and so shares few words with.

Training on answers cost the checker some of this skill, so the published model reads the pair too.
The weights are a logistic regression on half of FoolMeTwice, which `bench-world` calls `tuning`.
"""

import math
from dataclasses import replace

from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput, OutputCache
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.deberta import Deberta
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT
from groundwire_shared.models.runtime import loaded, open_tokenizer

ROOM = 430
_BIAS, _OF_THE_RISK, _OF_DENIAL = 0.62, 0.17, 0.33
_THRESHOLDS = {"cautious": 0.8, "balanced": 0.5, "strict": 0.25}


class _PublishedModel:
    """The English encoder without adapters."""

    def __init__(self) -> None:
        folder = ENGLISH_ENTAILMENT.fetch()
        self._tokenizer, self._classify = open_tokenizer(folder), Deberta(folder, quantised=True)

    def __call__(self, evidence: str, claim: str) -> ModelOutput:
        logits = self._classify(self._tokenizer.encode(evidence, claim).ids)
        return ModelOutput(logits=logits.tolist())


def reweighed(scores: Scores, pair: ClaimPair, cache: OutputCache) -> Scores:
    name = f"{ENGLISH_ENTAILMENT.name} without adapters"
    output = cache.read(
        name, pair.premise, pair.statement.standalone, loaded(name, _PublishedModel)
    )
    entailment, neutral, contradiction = output.logits
    risk = min(max(scores.risk, 1e-4), 1 - 1e-4)
    odds = _BIAS + _OF_THE_RISK * math.log(risk / (1 - risk))
    odds += _OF_DENIAL * (contradiction - entailment)
    risk = round(1 / (1 + math.exp(-odds)), 4)
    return replace(scores, risk=risk, contradicts=contradiction > neutral)


def threshold(sensitivity: Sensitivity, *, is_rewritten: bool) -> float:
    asked = _THRESHOLDS[sensitivity] if isinstance(sensitivity, str) else sensitivity
    return min(asked, _THRESHOLDS["strict"]) if is_rewritten else asked
