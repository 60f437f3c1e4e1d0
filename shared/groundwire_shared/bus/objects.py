"""Large texts, which travel by reference through the object store."""

import asyncio
import hashlib
from contextlib import suppress

import nats.errors
from nats.js import JetStreamContext
from nats.js.errors import NotFoundError

from groundwire_contracts.internal.parcels import Content, Parcel
from groundwire_contracts.subjects import ByReference, ObjectRef
from groundwire_shared.bus.topology import PARCELS
from groundwire_shared.parcels import AnyParcel, ParcelStore

_LARGEST_PARCEL = 16_000
"""Bytes. A run's state holds a few dozen parcels at most, and has to fit in one message."""
_LARGEST_MESSAGE = 900_000
"""Bytes. A body that its headers push past the server's 1 MiB closes the connection."""
_READ_WAIT_S = 60


class Objects:
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def put(self, bucket: str, run_id: str, data: bytes) -> ObjectRef:
        """Named after the content, so that a retry neither doubles it nor disturbs a reader."""
        store = await self._js.object_store(bucket)
        name = f"{run_id}/{hashlib.sha256(data).hexdigest()[:32]}"
        try:
            await store.get_info(name)
        except NotFoundError:
            await store.put(name, data)
        return ObjectRef(bucket=bucket, name=name)

    async def get(self, ref: ObjectRef) -> bytes:
        store = await self._js.object_store(ref.bucket)
        try:
            # Left alone, it would wait for ever for an object that goes while it is being read.
            async with asyncio.timeout(_READ_WAIT_S):
                return (await store.get(ref.name)).data or b""
        except TimeoutError:
            raise nats.errors.TimeoutError from None

    async def size(self, ref: ObjectRef) -> int:
        store = await self._js.object_store(ref.bucket)
        return (await store.get_info(ref.name)).size or 0

    async def delete(self, ref: ObjectRef) -> None:
        with suppress(NotFoundError):
            await (await self._js.object_store(ref.bucket)).delete(ref.name)

    async def fit_in_message(self, bucket: str, run_id: str, body: bytes) -> bytes:
        """A public request or result as it is, or a reference to it."""
        if len(body) <= _LARGEST_MESSAGE:
            return body
        ref = await self.put(bucket, run_id, body)
        return ByReference(run_id=run_id, ref=ref).model_dump_json().encode()


class BusParcels(ParcelStore):
    def __init__(self, js: JetStreamContext) -> None:
        self._objects = Objects(js)

    async def pack(self, run_id: str, parcel: AnyParcel, *, one_of_many: bool = False) -> AnyParcel:
        data = parcel.model_dump_json().encode()
        if len(data) <= _LARGEST_PARCEL and not one_of_many:
            return parcel
        return type(parcel)(ref=(await self._objects.put(PARCELS, run_id, data)).name)

    async def open(self, parcel: Parcel[Content]) -> Content:
        if parcel.ref:
            data = await self._objects.get(ObjectRef(bucket=PARCELS, name=parcel.ref))
            parcel = type(parcel).model_validate_json(data)
        return await super().open(parcel)
