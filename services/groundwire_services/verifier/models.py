"""Chooses the model from the text, and loads it on first need."""

import threading
from dataclasses import dataclass

from groundwire_contracts.errors import GroundwireError, ModelUnavailableError
from groundwire_services.verifier.custom import CustomScorer
from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.fitted import MODELS, FittedScorer
from groundwire_services.verifier.readings import ReadingCache
from groundwire_services.verifier.scoring import Scorer, Scores

_LOADING = threading.Lock()
_scorers: dict[str, Scorer] = {}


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
    """Loaded once for the process, however many clients it makes."""
    if name not in _scorers:
        with _LOADING:
            _scorers[name] = _scorers.get(name) or _open(name)
    return _scorers[name]


def _open(name: str) -> Scorer:
    try:
        return FittedScorer(name) if name in MODELS else CustomScorer(name)
    except GroundwireError:
        raise
    except Exception as error:  # Each library has its own way to say that a file is damaged.
        model = MODELS[name].name if name in MODELS else name
        raise ModelUnavailableError(f"The model {model} cannot be loaded: {error}") from error
