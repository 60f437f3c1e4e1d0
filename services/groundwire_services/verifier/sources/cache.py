"""The indexes of recent requests, so that a check's commands read its evidence only once."""

import asyncio
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache

from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import Source
from groundwire_services.verifier.sources.index import SourceIndex


class _LazyIndex:
    """An index with a lock of its own, so that only the commands that need it wait for it."""

    def __init__(self, sources: Sequence[Source], turns: Sequence[Turn]) -> None:
        self._sources, self._turns = sources, turns
        self._lock = threading.Lock()
        self._index: SourceIndex | None = None

    def build(self, languages: Iterable[str]) -> SourceIndex:
        with self._lock:
            self._index = self._index or SourceIndex(self._sources, self._turns)
            # Left to the first claim, this would hold one of the threads that run the models.
            for language in languages:
                self._index.for_claims_in(language)
            return self._index


recent_indexes = lru_cache(maxsize=8)(_LazyIndex)


async def index_of(
    sources: Sequence[Source], turns: Sequence[Turn], languages: Iterable[str] = ()
) -> SourceIndex:
    """The index of this evidence, ready for claims in these languages."""
    return await asyncio.to_thread(recent_indexes(tuple(sources), tuple(turns)).build, languages)
