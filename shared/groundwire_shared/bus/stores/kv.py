"""The key-value store on the bus."""

from functools import partial

from nats.js import JetStreamContext

from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.streams import compare_and_set, largest_message, last_on
from groundwire_shared.bus.topology import TOOL_CACHE, TOOL_LIMITS, stream_of_keys
from groundwire_shared.kv import Bucket, KeyValue, KeyValueEntry

_BUCKETS: dict[Bucket, str] = {"limits": TOOL_LIMITS, "cache": TOOL_CACHE}


class BusKeyValue(KeyValue):
    """A `KeyValue` in JetStream KV, which all replicas share."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    def largest_value(self) -> int:
        return largest_message(self._js)

    async def read(self, bucket: Bucket, key: str) -> KeyValueEntry:
        stream, subject = stream_of_keys(_BUCKETS[bucket]), f"$KV.{_BUCKETS[bucket]}.{key}"
        entry = await retry_on_outage(partial(last_on, self._js, stream, subject))
        return KeyValueEntry(entry.data or b"", entry.seq or 0) if entry else KeyValueEntry()

    async def write(self, bucket: Bucket, key: str, value: bytes, *, over: int) -> bool:
        subject = f"$KV.{_BUCKETS[bucket]}.{key}"
        return await retry_on_outage(partial(compare_and_set, self._js, subject, value, over))
