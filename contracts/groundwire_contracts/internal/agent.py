"""The data that the agent's planner, its sub-agents and their skills exchange."""

from typing import Literal

from pydantic import Field

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    FindingsParcel,
    Parcel,
    PassagesParcel,
    TextParcel,
)

TaskRole = Literal["research", "diagnosis", "perception"]
DOCUMENTS, ASK_PERSON = "documents", "ask_person"
"""The tool names for searching the collection and for asking a person."""


class Task(Relayed):
    """A piece of work that the planner gives to one sub-agent."""

    role: TaskRole
    text: TextParcel


class SkillCall(Relayed):
    """A sub-agent's request to run a skill."""

    skill: str
    arguments: TextParcel
    """The JSON arguments, as the language model wrote them."""
    fingerprint: str
    unfounded: list[str] = []
    """The numbers in the arguments that are in neither the question nor any evidence."""
    is_founded: bool = False
    """Whether the arguments have a number that is in the question or the evidence."""


class TranscriptEntry(Relayed):
    """One action of a sub-agent, and its result."""

    action_text: TextParcel = Field(default=TextParcel(content=""), alias="did")
    feedback: TextParcel = Field(default=TextParcel(content=""), alias="told")
    """A skill's instructions or an error message. Neither counts as evidence."""
    found: PassagesParcel | None = None


class TaskResult(Relayed):
    """What a finished task reports to the planner."""

    task: Task
    citations: CitationsParcel | None = None
    verdicts: list[FindingsParcel] = []
    """The verdicts from checking the sub-agent's findings."""
    has_failed: bool = False


class Exchange(Relayed):
    """One earlier question of a conversation, with its answer."""

    run_id: str
    question: str
    answer: str


class HistoryParcel(Parcel[list[Exchange]]):
    """The earlier questions and answers of a conversation."""
