"""Chooses the model from the text, and loads it on first need."""

from dataclasses import dataclass

from groundwire_services.verifier.entailment.built_in import MODELS, BuiltInScorer
from groundwire_services.verifier.entailment.cache import OutputCache
from groundwire_services.verifier.entailment.custom import CustomScorer
from groundwire_services.verifier.entailment.scorer import Scorer, Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.models.runtime import loaded


@dataclass(frozen=True)
class Models:
    custom: str | None
    cache: OutputCache

    def scorer_for(self, languages: set[str]) -> Scorer:
        return _scorer(self.custom or ("english" if languages == {"en"} else "multilingual"))

    def score(self, pair: ClaimPair) -> Scores:
        scorer = self.scorer_for(pair.languages)
        output = self.cache.read(
            scorer.version, pair.premise, pair.statement.standalone, scorer.read
        )
        return scorer.score(pair, output)


def _scorer(name: str) -> Scorer:
    if name in MODELS:
        return loaded(MODELS[name].name, lambda: BuiltInScorer(name))
    return loaded(f"{name} (custom)", lambda: CustomScorer(name))
