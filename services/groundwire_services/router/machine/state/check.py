"""The state of the check flow, and the evidence that it uses."""

from typing import Literal

from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    ProfileParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.requests import Sensitivity
from groundwire_services.router.machine.state.base import State

EvidenceKind = Literal["sources", "collection", "user", "tools"]
"""Only a run that was migrated from format 1 has `user`."""


class Evidence(State):
    """What a run's claims are checked against."""

    kinds: list[EvidenceKind] = ["sources"]
    """Where a check looks, cheapest first."""
    sources: SourcesParcel = SourcesParcel(content=[])
    users_words: SourcesParcel = SourcesParcel(content=[])
    conversation: TurnsParcel = TurnsParcel(content=[])
    has_calls: bool = False
    is_partial: bool = False
    """Whether the model saw more than this, as when a provider keeps the conversation."""
    context: TextParcel = TextParcel(content="")
    """The text that the answer continues."""
    collection: str | None = None
    tools: list[str] = []
    sensitivity: Sensitivity
    profile_name: str | None = None
    profile: ProfileParcel | None = None
    """A copy, so that all verdicts of a run come from one profile, even if it is replaced."""


class Abandoned(State):
    """Claims that will get no verdict."""

    claims: ClaimsParcel | None
    """None if the text was never split into claims."""
    skip: int = 0
    until: int | None = None
    """With `skip`, the slice of the parcel's claims."""
    reason: Message


class Draft(State, Tally):
    """One version of a text, and how far its check has come."""

    text: TextParcel
    edits: EditsParcel = EditsParcel(content=[])
    """The edits that made it from the draft before."""
    is_correction: bool = False
    """Whether the corrector wrote it. Its unchanged claims then keep their verdicts."""
    until: int | None = None
    """In a preview, the end of the finished sentences."""
    known: list[FindingsParcel] = []
    """The verdicts from the previous preview of the same text."""
    findings: list[FindingsParcel] = []
    abandoned: list[Abandoned] = []
    is_judged: bool = False
    """Whether the LLM judge has been asked."""


class CheckState(State):
    """One check. The flow that starts it sets the options, and reads the drafts afterwards."""

    purpose: Literal["answer", "preview", "findings"] = "answer"
    """What is checked, which tells `dispatch` whom to resume."""
    task: int | None = None
    """The sub-agent whose findings are checked."""
    citations: CitationsParcel | None = None
    """If set, each claim is checked against what it cites."""
    fix: bool = False
    may_split: bool = True
    """Whether a language model may split the text into claims."""
    may_recall: bool = False
    """Whether the LLM judge may give an opinion from its own memory."""
    drafts: list[Draft] = []
    """The text as it came, then one draft for each correction. Empty until there is a text."""
