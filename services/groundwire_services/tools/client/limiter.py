"""Holds each call to a service until it is its turn, among all replicas."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from groundwire_services.tools.client.limiter_state import LimiterState
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import ToolFailedError
from groundwire_shared.kv import KeyValue

_LONGEST_REST_SAT_OUT_S = 30


class RateLimiter:
    def __init__(self, name: str, terms: ToolLimits, board: KeyValue, give_up_at: float) -> None:
        self._name, self._terms, self._board, self._give_up_at = name, terms, board, give_up_at
        self._next_in_line = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._next_in_line:
            lease = await self._take()
        failure = None
        try:
            yield
        except BaseException as error:
            failure = error
            raise
        finally:
            await self._return(lease, failure)

    async def _take(self) -> str:
        lease = uuid.uuid4().hex[:12]
        while True:
            (turns, revision), now = await self._read(), time.time()
            rest_s, wait_s = turns.rest_until - now, turns.wait_s(now, self._terms)
            if rest_s > (0 if turns.is_down else _LONGEST_REST_SAT_OUT_S):
                raise ToolFailedError(turns.cause)
            if now + wait_s > self._give_up_at:
                raise ToolFailedError("its turn did not come within the run's deadline")
            if wait_s > 0:
                await asyncio.sleep(wait_s)
            elif await self._write(turns.taken(lease, now, self._terms), revision):
                return lease

    async def _return(self, lease: str, failure: BaseException | None) -> None:
        while True:
            turns, revision = await self._read()
            if await self._write(turns.returned(lease, time.time(), failure), revision):
                return

    async def _read(self) -> tuple[LimiterState, int]:
        posted = await self._board.read("limits", self._name)
        return LimiterState.model_validate_json(posted.value or b"{}"), posted.revision

    async def _write(self, turns: LimiterState, revision: int) -> bool:
        value = turns.model_dump_json().encode()
        return await self._board.write("limits", self._name, value, over=revision)
