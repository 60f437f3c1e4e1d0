"""A key-value store with compare-and-set, through which a service's replicas share state."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

Bucket = Literal["limits", "cache"]

_MOST_BYTES = 64_000_000
_LARGEST_VALUE = 900_000


@dataclass(frozen=True)
class KeyValueEntry:
    """A value and its revision."""

    value: bytes = b""
    revision: int = 0
    """0 for a key with no value."""


class KeyValue:
    """The in-process store, which evicts its oldest values when full. See `BusKeyValue`."""

    def __init__(self) -> None:
        self._entries: dict[tuple[Bucket, str], KeyValueEntry] = {}
        self._revisions, self._bytes = count(1), 0

    def largest_value(self) -> int:
        """The size in bytes of the largest value that may be written."""
        return _LARGEST_VALUE

    async def read(self, bucket: Bucket, key: str) -> KeyValueEntry:
        return self._entries.get((bucket, key), KeyValueEntry())

    async def write(self, bucket: Bucket, key: str, value: bytes, *, over: int) -> bool:
        """Writes the value if the key is still at revision `over`. Returns whether it was."""
        if self._entries.get((bucket, key), KeyValueEntry()).revision != over:
            return False
        self._bytes += len(value) - len(self._entries.pop((bucket, key), KeyValueEntry()).value)
        self._entries[bucket, key] = KeyValueEntry(value, next(self._revisions))
        while self._bytes > _MOST_BYTES:
            self._bytes -= len(self._entries.pop(next(iter(self._entries))).value)
        return True
