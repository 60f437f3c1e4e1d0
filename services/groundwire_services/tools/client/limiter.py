"""The rate limiter and circuit breaker of an API, shared by all replicas."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from groundwire_services.tools.client.limiter_state import LimiterState
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import ToolFailedError
from groundwire_shared.kv import KeyValue
from groundwire_shared.lang import english

LONGEST_WAIT_S = 30


class RateLimiter:
    """Applies `LimiterState` to calls, and keeps that state in the key-value store."""

    def __init__(self, name: str, limits: ToolLimits, store: KeyValue, give_up_at: float) -> None:
        self._name, self._limits, self._store, self._give_up_at = name, limits, store, give_up_at
        self._in_order = asyncio.Lock()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Waits until a call may start, and records how the call ends."""
        async with self._in_order:
            lease = await self._acquire()
        failure = None
        try:
            yield
        except BaseException as error:
            failure = error
            raise
        finally:
            await self._release(lease, failure)

    async def _acquire(self) -> str:
        lease = uuid.uuid4().hex[:12]
        while True:
            (state, revision), now = await self._read(), time.time()
            wait_s = state.wait_s(now, self._limits)
            if state.rejects(now, LONGEST_WAIT_S):
                raise ToolFailedError(english("general.text", text=state.cause))
            if now + wait_s > self._give_up_at:
                raise ToolFailedError(english("causes.no_turn"))
            if wait_s > 0:
                await asyncio.sleep(wait_s)
            elif await self._write(state.acquired(lease, now, self._limits), revision):
                return lease

    async def _release(self, lease: str, failure: BaseException | None) -> None:
        while True:
            state, revision = await self._read()
            if await self._write(state.released(lease, time.time(), failure), revision):
                return

    async def _read(self) -> tuple[LimiterState, int]:
        stored = await self._store.read("limits", self._name)
        return LimiterState.model_validate_json(stored.value or b"{}"), stored.revision

    async def _write(self, state: LimiterState, revision: int) -> bool:
        value = state.model_dump_json().encode()
        return await self._store.write("limits", self._name, value, over=revision)
