"""The board that all replicas share, in JetStream KV."""

from functools import partial

from nats.js import JetStreamContext

from groundwire_shared.bus.retry import persistently
from groundwire_shared.bus.streams import last_on, write_over
from groundwire_shared.bus.topology import TOOL_CACHE, TOOL_LIMITS, stream_of_keys
from groundwire_shared.kv import Entry, KeyValue, Shelf

_BUCKETS: dict[Shelf, str] = {"limits": TOOL_LIMITS, "cache": TOOL_CACHE}


class BusKeyValue(KeyValue):
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def read(self, shelf: Shelf, key: str) -> Entry:
        stream, subject = stream_of_keys(_BUCKETS[shelf]), f"$KV.{_BUCKETS[shelf]}.{key}"
        entry = await persistently(partial(last_on, self._js, stream, subject))
        return Entry(entry.data or b"", entry.seq or 0) if entry else Entry()

    async def write(self, shelf: Shelf, key: str, value: bytes, *, over: int) -> bool:
        subject = f"$KV.{_BUCKETS[shelf]}.{key}"
        return await persistently(partial(write_over, self._js, subject, value, over))
