"""Waiting for a condition. The time limit only ends a hang."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

Found = TypeVar("Found")

HANG_S = 600
_POLL_S = 0.02


def until(condition: Callable[[], Found | None]) -> Found:
    give_up_at = time.monotonic() + HANG_S
    while not (found := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(_POLL_S)
    return found


async def eventually(condition: Callable[[], Awaitable[Found | None]]) -> Found:
    async with asyncio.timeout(HANG_S):
        while not (found := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_S)
    return found
