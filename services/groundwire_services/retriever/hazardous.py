"""Whether the person who asks a question is about to do something that can hurt."""

from pathlib import Path

from groundwire_services.retriever.embedder import embedder
from groundwire_shared.models.ngrams import scores_of, sentence_features
from groundwire_shared.safety.hazards import hazards_in

WEIGHTS = Path(__file__).with_suffix(".npz")
_HAZARDOUS_FROM = -1.25
"""A logit. It is low, because a missing notice costs more than a needless one."""
_HAZARD_WORD = 0.3
"""About the size of the embedding's larger entries, so that the fit restrains it alike."""


def is_hazardous(question: str) -> bool:
    features = sentence_features(question)
    score = scores_of(WEIGHTS, "hazard", features, dense_features(question))[0]
    return bool(score >= _HAZARDOUS_FROM)


def dense_features(question: str) -> list[float]:
    return [*embedder()(question), _HAZARD_WORD * bool(hazards_in(question))]
