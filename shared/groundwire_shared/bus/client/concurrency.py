"""How many rows of a batch may be under way, so that none waits out its deadline in a queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_ROOM_TO_GROW, _TOO_CLOSE = 0.25, 0.5
"""Shares of a run's deadline."""


class AdaptiveConcurrency:
    """Starts with one row, adds one for each that was quick, and halves on one that was slow."""

    def __init__(self) -> None:
        self._allowed, self._under_way = 1, 0
        self._changed = asyncio.Event()
        self._in_order = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._in_order:
            while self._under_way >= self._allowed:
                self._changed.clear()
                await self._changed.wait()
            self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._changed.set()

    def note(self, deadline_used: float) -> None:
        """To be called within the row's turn."""
        if deadline_used > _TOO_CLOSE:
            self._allowed = max(1, self._allowed // 2)
        elif deadline_used < _ROOM_TO_GROW and self._allowed < 2 * self._under_way:
            self._allowed += 1
