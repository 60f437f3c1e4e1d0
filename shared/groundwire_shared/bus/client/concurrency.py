"""Limits how many rows of a batch run at once, so that none spends its deadline in a queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_ROOM_TO_GROW, _TOO_CLOSE = 0.25, 0.5
"""The shares of its deadline below which a run was quick, and above which it was slow."""


class AdaptiveConcurrency:
    """A limit that starts at one, grows by one after a quick row, and halves after a slow one."""

    def __init__(self) -> None:
        self._allowed, self._in_progress = 1, 0
        self._changed = asyncio.Event()
        self._in_order = asyncio.Lock()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._in_order:
            while self._in_progress >= self._allowed:
                self._changed.clear()
                await self._changed.wait()
            self._in_progress += 1
        try:
            yield
        finally:
            self._in_progress -= 1
            self._changed.set()

    def record(self, deadline_used: float) -> None:
        """Adjusts the limit to how long a row took. Call it inside the row's `slot`."""
        if deadline_used > _TOO_CLOSE:
            self._allowed = max(1, self._allowed // 2)
        elif deadline_used < _ROOM_TO_GROW and self._allowed < 2 * self._in_progress:
            self._allowed += 1
