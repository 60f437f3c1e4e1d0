"""What passes between the agent's planner, its sub-agents and their skills."""

from typing import Literal

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    FindingsParcel,
    Parcel,
    PassagesParcel,
    TextParcel,
)

Role = Literal["research", "diagnosis", "perception"]
DOCUMENTS, ASK_PERSON = "documents", "ask_person"
"""What a search of the collection and a question to a person are called, as tools."""


class Task(Relayed):
    role: Role
    text: TextParcel


class SkillCall(Relayed):
    skill: str
    arguments: TextParcel
    """As the model wrote them."""
    fingerprint: str
    unfounded: list[str] = []
    """The figures in it that neither the question nor any evidence has."""
    is_founded: bool = False
    """It has a figure that they do have."""


class TranscriptEntry(Relayed):
    """Of a sub-agent's log: what it did, and what came of it."""

    did: TextParcel = TextParcel(content="")
    told: TextParcel = TextParcel(content="")
    """A skill's instructions, or an error. It is no evidence."""
    found: PassagesParcel | None = None


class TaskResult(Relayed):
    """All that the planner learns of a task."""

    task: Task
    citations: CitationsParcel | None = None
    verdicts: list[FindingsParcel] = []
    """The critic's."""
    has_failed: bool = False


class Exchange(Relayed):
    """Of a conversation."""

    run_id: str
    question: str
    answer: str


class HistoryParcel(Parcel[list[Exchange]]):
    pass
