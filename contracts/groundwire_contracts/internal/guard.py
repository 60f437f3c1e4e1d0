"""What the guard objects to."""

from typing import Literal

from groundwire_contracts.base import Relayed

Concern = Literal["injection", "topic", "secret", "unsafe"]


class TopicHypothesis(Relayed):
    """A statement about a question, for the entailment model to confirm or reject."""

    concern: Concern
    hypothesis: str
    likely_from: float
