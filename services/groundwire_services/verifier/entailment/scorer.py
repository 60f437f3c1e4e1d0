"""What the verifier asks of a model."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.text.words import term_of, terms_of


@dataclass(frozen=True)
class Scores:
    risk: float
    """The chance that the window does not bear the claim out."""
    word_risks: list[float]
    """The same for each word of the claim."""
    contradicts: bool
    """Whether the window more likely denies the claim than leaves it open."""
    echoes: list[int]
    """For each word of the claim, where in the premise its counterpart is. May be empty."""
    warning: Message | None = None
    denial: float = 0
    """By how much the logit of contradiction passes that of entailment."""


class Scorer(Protocol):
    name: str
    version: str
    """Changes whenever `read` would give something else."""

    def read(self, premise: str, claim: str) -> ModelOutput:
        """The slow part, which depends on these two texts alone."""

    def score(self, pair: ClaimPair, output: ModelOutput) -> Scores: ...

    def threshold(self, sensitivity: Sensitivity) -> float:
        """The risk from which a claim fails."""


def raw_scores(pair: ClaimPair, output: ModelOutput, warning: Message) -> Scores:
    """The model's own probability, for where no head was fitted. New words take the blame."""
    entailment, neutral, contradiction = np.exp(np.array(output.logits) - max(output.logits))
    in_window = set(terms_of(pair.premise))
    terms = [term_of(word[0]) for word in pair.words]
    return Scores(
        risk=round(float(1 - entailment / (entailment + neutral + contradiction)), 4),
        word_risks=[1.0 if term and term not in in_window else 0.1 for term in terms],
        contradicts=bool(contradiction > neutral),
        echoes=output.echoes,
        warning=warning,
    )
