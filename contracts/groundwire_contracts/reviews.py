"""What a reviewer sees and decides, and the record of both."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import Field, model_validator

from groundwire_contracts.base import Strict, Tolerant
from groundwire_contracts.requests import Source, Unicode
from groundwire_contracts.results import Action, AskResult, Report, Review


class Decision(Strict):
    action: Action
    text: Unicode | None = None
    """For `edit`: the answer as it should be. It is checked too."""
    sources: list[Unicode | Source] = []
    """For `add_evidence`, or to back an edit."""
    reviewer: Annotated[str, Field(max_length=200)] = ""
    """A name for the audit, beside the key or the user that sent this."""
    note: Annotated[str, Field(max_length=10_000)] = ""

    @model_validator(mode="after")
    def _has_what_its_action_needs(self) -> Self:
        if (self.action == "edit") != bool(self.text and self.text.strip()):
            raise ValueError("an edit needs a text, and no other action takes one")
        if self.action != "edit" and (self.action == "add_evidence") != bool(self.sources):
            raise ValueError("add_evidence needs sources, and only it and edit take them")
        return self


class WaitingReview(Tolerant):
    """A line of the queue."""

    review_id: str
    run_id: str
    reasons: list[str]
    requested_at: datetime
    expires_at: datetime
    excerpt: str


class Dossier(WaitingReview):
    """All that a reviewer is shown."""

    question: str
    answer: str
    sources: list[Source]
    result: Report | AskResult
    """As it would go out."""
    asks: str | None = None
    """For an `observation`, what the agent wants to know. Add the answer as evidence."""


class AuditEntry(Review):
    format: int = 1
    saw: Dossier
    decision: Decision | None
    """Null if nobody decided."""
