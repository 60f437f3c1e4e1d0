"""A live run's large parcels, stored in pieces under the run's subject for one purge to remove."""

import hashlib
from functools import partial

from nats.js import JetStreamContext

from groundwire_contracts import subjects
from groundwire_contracts.internal.parcels import Content, Parcel
from groundwire_contracts.internal.replies import AnyReply, TextProgressed
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.streams import count_by_subject, largest_message, last_on
from groundwire_shared.bus.topology import PARCELS
from groundwire_shared.parcels import AnyParcel, ParcelGoneError, ParcelStore
from groundwire_shared.telemetry import trace_headers

_MOST_INLINE = 56
"""A run's state holds up to a few dozen parcels, and has to fit in one message."""
_CHUNK = 512_000


class BusParcels(ParcelStore):
    """The parcel store on the bus. It also sends a worker's replies."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def pack(self, run_id: str, parcel: AnyParcel, *, one_of_many: bool = False) -> AnyParcel:
        data = parcel.model_dump_json().encode()
        largest = largest_message(self._js)
        if len(data) <= largest // _MOST_INLINE and not one_of_many:
            return parcel
        # Named after the content, so that a retry neither doubles it nor disturbs a reader.
        subject = subjects.parcels(run_id, hashlib.sha256(data).hexdigest()[:32])
        size = min(_CHUNK, largest)
        chunks = [data[at : at + size] for at in range(0, len(data), size)]
        for number, chunk in enumerate(chunks):
            await retry_on_outage(partial(self._js.publish, f"{subject}.{number}", chunk))
        return type(parcel)(ref=subject, chunks=len(chunks), size=len(data))

    async def open(self, parcel: Parcel[Content]) -> Content:
        if parcel.ref:
            chunks = [await self._chunk(f"{parcel.ref}.{n}") for n in range(parcel.chunks)]
            parcel = type(parcel).model_validate_json(b"".join(chunks))
        return await super().open(parcel)

    async def send_ahead(self, progress: TextProgressed) -> None:
        await self.send(progress)

    async def send(self, reply: AnyReply) -> None:
        body, headers = reply.model_dump_json().encode(), trace_headers()
        await retry_on_outage(partial(self._js.publish, subjects.REPLIES, body, headers=headers))

    async def discard(self, run_id: str) -> None:
        await self._js.purge_stream(PARCELS, subject=subjects.parcels(run_id))

    async def run_ids(self) -> set[str]:
        return {subject.split(".")[-3] for subject in await count_by_subject(self._js, PARCELS)}

    async def _chunk(self, subject: str) -> bytes:
        stored = await retry_on_outage(partial(last_on, self._js, PARCELS, subject))
        if stored is None:
            raise ParcelGoneError(f"the parcel {subject} is gone")
        return stored.data or b""
