"""Packing and opening parcels."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from groundwire_contracts import Event
from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.internal.parcels import Content, FindingsParcel, JsonParcel, Parcel
from groundwire_contracts.internal.replies import TextProgressed

AnyParcel = TypeVar("AnyParcel", bound=Parcel[Any])


class ParcelGoneError(LookupError):
    """A parcel cannot be opened, usually because its run has ended and been cleared away."""


class ParcelStore:
    """The in-process store, in which every parcel keeps its content. See `BusParcels`."""

    async def pack(self, run_id: str, parcel: AnyParcel, *, one_of_many: bool = False) -> AnyParcel:
        """The parcel, ready to send. `one_of_many` stores even a small one, as many add up."""
        return parcel

    async def open(self, parcel: Parcel[Content]) -> Content:
        if parcel.content is None:
            raise ParcelGoneError(f"the parcel {parcel.ref} is in another store")
        return parcel.content

    async def pack_events(self, run_id: str, events: Sequence[Event]) -> JsonParcel | None:
        parcel = JsonParcel(content=[event.model_dump_json() for event in events])
        return await self.pack(run_id, parcel) if events else None

    async def send_ahead(self, progress: TextProgressed) -> None:
        """Sends a streamed text's progress. In one process, nothing reads it."""

    async def open_findings(self, parcels: Iterable[FindingsParcel]) -> list[JudgedClaim]:
        """The claims of these batches in the answer's order, without the skipped ones."""
        return [c for c in await self.open_with_skipped(parcels) if not c.finding.skipped_as]

    async def open_with_skipped(self, parcels: Iterable[FindingsParcel]) -> list[JudgedClaim]:
        claims = [claim for parcel in parcels for claim in await self.open(parcel)]
        return sorted(claims, key=lambda claim: claim.start)
