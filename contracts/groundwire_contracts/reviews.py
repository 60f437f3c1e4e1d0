"""What a reviewer sees and decides, and the record of both."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import Field, model_validator

from groundwire_contracts.base import Strict, Tolerant, is_unset
from groundwire_contracts.requests import Source, Unicode
from groundwire_contracts.results import Action, AskResult, Report, Review


class Decision(Strict):
    """A reviewer's decision on a paused run."""

    action: Action
    text: Unicode | None = None
    """For `edit`: the answer as it should be. It is checked too."""
    sources: list[Unicode | Source] = []
    """New evidence, for `add_evidence` or to support an edit."""
    reviewer: Annotated[str, Field(max_length=200)] = ""
    """A name for the audit log, recorded beside the key or user that sent the decision."""
    note: Annotated[str, Field(max_length=10_000)] = ""
    """For the caller, who gets it with the result, and for the audit log."""
    final: bool = Field(default=False, exclude_if=is_unset)
    """For `edit`: the text goes out with whatever verdict it gets, and no other review follows."""

    @model_validator(mode="after")
    def _has_what_its_action_needs(self) -> Self:
        if (self.action == "edit") != bool(self.text and self.text.strip()):
            raise ValueError("an edit needs a text, and no other action takes one")
        if self.action != "edit" and (self.action == "add_evidence") != bool(self.sources):
            raise ValueError("add_evidence needs sources, and only it and edit take them")
        if self.final and self.action != "edit":
            raise ValueError("only an edit can be final")
        return self


class WaitingReview(Tolerant):
    """A summary of a review that awaits a decision."""

    review_id: str
    run_id: str
    reasons: list[str]
    requested_at: datetime
    expires_at: datetime
    excerpt: str


class Dossier(WaitingReview):
    """Everything that a reviewer is shown about a paused run."""

    question: str
    answer: str
    sources: list[Source]
    result: Report | AskResult
    """The result that the caller gets if the reviewer approves."""
    asks: str | None = None
    """For an `observation`, what the agent wants to know. Add the answer as evidence."""
    collection: str | None = Field(default=None, exclude_if=is_unset)
    """The collection that the run searched."""


class AuditEntry(Review):
    """The audit log's record of one review: what the reviewer saw and decided."""

    format: int = 1
    saw: Dossier
    decision: Decision | None
    """Null if nobody decided."""
