"""Parcels: texts and lists that the router passes on unread (the claim-check pattern)."""

from typing import Generic, TypeVar

from pydantic import ConfigDict, Field

from groundwire_contracts.base import Relayed, is_unset
from groundwire_contracts.internal.chunks import Chunk, Citation, Passage
from groundwire_contracts.internal.claims import ExtractedClaim, JudgedClaim
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.internal.profiles import Profile
from groundwire_contracts.requests import Source, ToolCall
from groundwire_contracts.results import CheckedCall, Edit, Evidence

Content = TypeVar("Content")


class Parcel(Relayed, Generic[Content]):
    """A value that is held inline if it is small, and otherwise as a reference to the bus."""

    # For each kind of parcel, pydantic would search the whole call stack for the source.
    model_config = ConfigDict(use_attribute_docstrings=False)

    content: Content | None = None
    ref: str | None = None
    chunks: int = 0
    size: int = Field(default=0, exclude_if=is_unset)
    """The bytes behind `ref`."""


class TextParcel(Parcel[str]):
    """One text."""


class SourcesParcel(Parcel[list[Source]]):
    """A request's sources."""


class TurnsParcel(Parcel[list[Turn]]):
    """A request's conversation."""


class ClaimsParcel(Parcel[list[ExtractedClaim]]):
    """Claims that need a verdict."""


class FindingsParcel(Parcel[list[JudgedClaim]]):
    """Claims with their verdicts."""


class CallsParcel(Parcel[list[ToolCall]]):
    """Tool calls that need a verdict."""


class CheckedCallsParcel(Parcel[list[CheckedCall]]):
    """Tool calls with their verdicts. Each reason is still a `Message`."""


class ChunksParcel(Parcel[list[Chunk]]):
    """Chunks that have not been graded."""


class PassagesParcel(Parcel[list[Passage]]):
    """Chunks that were graded for a question."""


class CitationsParcel(Parcel[list[Citation]]):
    """An answer's citations."""


class EditsParcel(Parcel[list[Edit]]):
    """The edits of one correction round."""


class EvidenceParcel(Parcel[list[Evidence]]):
    """Quotes, such as safety notices."""


class ProfileParcel(Parcel[Profile]):
    """A run's profile, as it was when the run began."""


class JsonParcel(Parcel[list[str]]):
    """JSON documents, each as its original text."""
