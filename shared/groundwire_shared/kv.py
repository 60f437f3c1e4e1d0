"""What the replicas of a service tell each other: small values, set by compare-and-set."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

Shelf = Literal["limits", "cache"]

_MOST_BYTES = 64_000_000


@dataclass(frozen=True)
class Entry:
    value: bytes = b""
    revision: int = 0
    """0 for a key with no value."""


class KeyValue:
    """Within one process. When it is full, the oldest values go. See `BusBoard`."""

    def __init__(self) -> None:
        self._posted: dict[tuple[Shelf, str], Entry] = {}
        self._revisions, self._bytes = count(1), 0

    async def read(self, shelf: Shelf, key: str) -> Entry:
        return self._posted.get((shelf, key), Entry())

    async def write(self, shelf: Shelf, key: str, value: bytes, *, over: int) -> bool:
        """False if someone else has written since that revision was read."""
        if self._posted.get((shelf, key), Entry()).revision != over:
            return False
        self._bytes += len(value) - len(self._posted.pop((shelf, key), Entry()).value)
        self._posted[shelf, key] = Entry(value, next(self._revisions))
        while self._bytes > _MOST_BYTES:
            self._bytes -= len(self._posted.pop(next(iter(self._posted))).value)
        return True
