"""What services have answered, with an expiry. An error is never kept."""

import asyncio
import json
import time
import zlib
from collections.abc import Awaitable, Callable
from typing import Any

from groundwire_shared.kv import KeyValue

_LARGEST = 900_000
"""Bytes, compressed: it has to fit in one message."""
_RESERVED_S = 10
"""How long others wait for the replica that has begun to fetch the same."""
_POLL_S = 0.05


async def remembered(
    board: KeyValue, key: str, keep_s: float, fetch: Callable[[], Awaitable[Any]]
) -> Any:
    """`fetch` gives something that JSON can hold."""
    while keep_s:
        posted, now = await board.read("cache", key), time.time()
        entry = json.loads(zlib.decompress(posted.value)) if posted.value else {}
        if "value" in entry and now < entry["at"] + keep_s:
            return entry["value"]
        if now < entry.get("reserved_until", 0):
            await asyncio.sleep(_POLL_S)
        elif await board.write(
            "cache", key, _packed(reserved_until=now + _RESERVED_S), over=posted.revision
        ):
            return await _fetched_for_all(board, key, fetch)
    return await fetch()


async def _fetched_for_all(board: KeyValue, key: str, fetch: Callable[[], Awaitable[Any]]) -> Any:
    entry = b""
    try:
        value = await fetch()
        entry = _packed(value=value, at=time.time())
        return value
    finally:
        revision = (await board.read("cache", key)).revision
        await board.write("cache", key, entry if len(entry) <= _LARGEST else b"", over=revision)


def _packed(**entry: Any) -> bytes:
    return zlib.compress(json.dumps(entry).encode(), 1)
