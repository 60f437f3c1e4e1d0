"""What the guard objects to."""

from typing import Literal

from groundwire_contracts.base import Relayed

Concern = Literal["injection", "topic", "secret", "unsafe"]


class TopicHypothesis(Relayed):
    """For an entailment model to confirm."""

    concern: Concern
    hypothesis: str
    likely_from: float
