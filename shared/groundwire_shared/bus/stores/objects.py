"""Requests and results too large for one message, which travel through the object store."""

import asyncio
import json
import uuid
from base64 import urlsafe_b64encode
from contextlib import suppress

import nats.errors
from nats.js import JetStreamContext
from nats.js.errors import ObjectNotFoundError

from groundwire_contracts.subjects import ByReference, ObjectRef
from groundwire_shared.bus.streams import largest_message
from groundwire_shared.bus.topology import stream_of_objects

_READ_WAIT_S = 60
_LONGEST_REFERENCE = 1000


class Objects:
    """The JetStream object stores."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def put(self, bucket: str, data: bytes) -> ObjectRef:
        """Stores data under a new name, so that a retry never disturbs a reader."""
        ref = ObjectRef(bucket=bucket, name=uuid.uuid4().hex)
        await (await self._js.object_store(bucket)).put(ref.name, data)
        return ref

    async def get(self, ref: ObjectRef) -> bytes:
        store = await self._js.object_store(ref.bucket)
        try:
            # nats-py would wait for ever if the object were deleted during the read.
            async with asyncio.timeout(_READ_WAIT_S):
                return (await store.get(ref.name)).data or b""
        except TimeoutError:
            raise nats.errors.TimeoutError from None

    async def resolve(self, message: bytes) -> bytes:
        """The body that a message holds or refers to. The inverse of `fit_in_message`."""
        return await self.get(ref) if (ref := _reference_in(message)) else message

    async def release(self, message: bytes) -> None:
        """Deletes the object that a message refers to, if it refers to one."""
        if ref := _reference_in(message):
            await self.delete(ref)

    async def size(self, ref: ObjectRef) -> int:
        store = await self._js.object_store(ref.bucket)
        return (await store.get_info(ref.name)).size or 0

    async def delete(self, ref: ObjectRef) -> None:
        """Purges an object. The store's own delete writes a marker, which a full bucket refuses."""
        with suppress(ObjectNotFoundError):
            info = await (await self._js.object_store(ref.bucket)).get_info(ref.name)
            name = urlsafe_b64encode(ref.name.encode()).decode()
            for part in (f"M.{name}", f"C.{info.nuid}"):
                subject = f"$O.{ref.bucket}.{part}"
                await self._js.purge_stream(stream_of_objects(ref.bucket), subject=subject)

    async def fit_in_message(
        self, bucket: str, run_id: str, body: bytes
    ) -> tuple[bytes, ObjectRef | None]:
        """The body itself if it fits in a message, or else a reference to a new object."""
        if len(body) <= largest_message(self._js):
            return body, None
        ref = await self.put(bucket, body)
        return ByReference(run_id=run_id, ref=ref).model_dump_json().encode(), ref


def _reference_in(message: bytes) -> ObjectRef | None:
    ref = json.loads(message).get("ref") if len(message) < _LONGEST_REFERENCE else None
    return ObjectRef(**ref) if ref else None
