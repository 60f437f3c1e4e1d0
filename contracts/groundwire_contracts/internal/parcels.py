"""Texts and lists that the router passes on without reading them."""

from typing import Generic, TypeVar

from pydantic import ConfigDict

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.chunks import Chunk, Citation, Passage
from groundwire_contracts.internal.claims import ExtractedClaim, JudgedClaim
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import Source
from groundwire_contracts.results import Edit, Evidence

Content = TypeVar("Content")


class Parcel(Relayed, Generic[Content]):
    """Holds its content if that is small, and otherwise says where on the bus it is."""

    # For each kind of parcel, pydantic would search the whole call stack for the source.
    model_config = ConfigDict(use_attribute_docstrings=False)

    content: Content | None = None
    ref: str | None = None
    chunks: int = 0


class TextParcel(Parcel[str]):
    pass


class SourcesParcel(Parcel[list[Source]]):
    pass


class TurnsParcel(Parcel[list[Turn]]):
    pass


class ClaimsParcel(Parcel[list[ExtractedClaim]]):
    pass


class FindingsParcel(Parcel[list[JudgedClaim]]):
    pass


class ChunksParcel(Parcel[list[Chunk]]):
    pass


class PassagesParcel(Parcel[list[Passage]]):
    pass


class CitationsParcel(Parcel[list[Citation]]):
    pass


class EditsParcel(Parcel[list[Edit]]):
    pass


class EvidenceParcel(Parcel[list[Evidence]]):
    pass


class JsonParcel(Parcel[list[str]]):
    """Documents as they were written."""
