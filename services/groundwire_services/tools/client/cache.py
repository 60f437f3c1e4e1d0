"""A cache of API responses that the replicas share. Errors are never cached."""

import asyncio
import json
import time
import zlib
from collections.abc import Awaitable, Callable
from typing import Any

from groundwire_shared.kv import KeyValue

_RESERVED_S = 10
"""How long other callers wait for a replica that is already fetching the same key."""
_POLL_S = 0.05


async def cached(
    store: KeyValue, key: str, keep_s: float, fetch: Callable[[], Awaitable[Any]]
) -> Any:
    """The value under `key` if it is fresh, or else the result of `fetch`, which must fit JSON."""
    while keep_s:
        stored, now = await store.read("cache", key), time.time()
        entry = json.loads(zlib.decompress(stored.value)) if stored.value else {}
        if "value" in entry and now < entry["at"] + keep_s:
            return entry["value"]
        if now < entry.get("reserved_until", 0):
            await asyncio.sleep(_POLL_S)
        elif await store.write(
            "cache", key, _packed(reserved_until=now + _RESERVED_S), over=stored.revision
        ):
            return await _fetch_and_store(store, key, fetch)
    return await fetch()


async def _fetch_and_store(store: KeyValue, key: str, fetch: Callable[[], Awaitable[Any]]) -> Any:
    entry = b""
    try:
        value = await fetch()
        entry = _packed(value=value, at=time.time())
        return value
    finally:
        revision = (await store.read("cache", key)).revision
        fits = len(entry) <= store.largest_value()
        await store.write("cache", key, entry if fits else b"", over=revision)


def _packed(**entry: Any) -> bytes:
    return zlib.compress(json.dumps(entry).encode(), 1)
