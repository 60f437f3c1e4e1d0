"""Chooses the model from the text, and loads it on first need."""

from dataclasses import dataclass

from groundwire_services.verifier.custom import CustomScorer
from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.fitted import MODELS, FittedScorer
from groundwire_services.verifier.readings import ReadingCache
from groundwire_services.verifier.scoring import Scorer, Scores
from groundwire_shared.models.running import loaded


@dataclass(frozen=True)
class Models:
    custom: str | None
    cache: ReadingCache

    def scorer_for(self, languages: set[str]) -> Scorer:
        return _scorer(self.custom or ("english" if languages == {"en"} else "multilingual"))

    def score(self, exhibit: Exhibit) -> Scores:
        scorer = self.scorer_for(exhibit.languages)
        reading = self.cache.read(
            scorer.version, exhibit.premise, exhibit.statement.meaning, scorer.read
        )
        return scorer.score(exhibit, reading)


def _scorer(name: str) -> Scorer:
    if name in MODELS:
        return loaded(MODELS[name].name, lambda: FittedScorer(name))
    return loaded(f"{name} (custom)", lambda: CustomScorer(name))
