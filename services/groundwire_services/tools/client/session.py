"""One command's line to one service. Each thing is asked once: of the cache, then in turn."""

import asyncio
import hashlib
import json
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from groundwire_services.tools.client.cache import remembered
from groundwire_services.tools.client.http import HttpClient, Response
from groundwire_services.tools.client.limiter import RateLimiter
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import ToolFailedError, TransientError
from groundwire_shared.back_off import back_off_s
from groundwire_shared.kv import KeyValue

_MOST_RETRIES = 2


class ApiSession:
    def __init__(
        self,
        name: str,
        terms: ToolLimits,
        board: KeyValue,
        web: HttpClient,
        deadline: float | None,
        retries: int,
    ) -> None:
        self._name, self._terms, self._board, self._web = name, terms, board, web
        # Half of the run's time is kept for reading what was found.
        self._give_up_at = (time.time() + deadline) / 2 if deadline else math.inf
        self._gate = RateLimiter(name, terms, board, self._give_up_at)
        self._retries = min(retries, _MOST_RETRIES)
        self._asked: dict[str, asyncio.Future[Any]] = {}

    async def get(
        self,
        url: str,
        query: Mapping[str, str],
        read: Callable[[Response], Any],
        headers: Mapping[str, str] | None = None,
    ) -> Any:
        """`read` raises on any kind of error, and returns what is worth keeping."""

        async def attempt() -> Any:
            response = await self._web.get(url, query, headers or {}, self._terms.max_bytes)
            try:
                return read(response)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise ToolFailedError("its reply is not in the form that it documents") from None

        return await self.ask([url, query], attempt)

    async def ask(self, question: object, attempt: Callable[[], Awaitable[Any]]) -> Any:
        """Both the question and the answer are what JSON can hold."""
        key = hashlib.sha256(json.dumps([self._name, question]).encode()).hexdigest()
        if key not in self._asked:
            fetch = partial(self._with_retries, attempt)
            answer = remembered(self._board, key, self._terms.cache_s, fetch)
            self._asked[key] = asyncio.ensure_future(answer)
        return await self._asked[key]

    async def hang_up(self) -> None:
        """When one request of a look-up fails, its others may still be under way."""
        for asked in self._asked.values():
            asked.cancel()
        await asyncio.gather(*self._asked.values(), return_exceptions=True)

    async def _with_retries(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        for failures in range(self._retries):
            try:
                return await self._in_turn(attempt)
            except TransientError as failure:  # The gate sits out a `Retry-After`.
                await asyncio.sleep(0 if failure.retry_after_s else back_off_s(failures))
        return await self._in_turn(attempt)

    async def _in_turn(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        async with self._gate.turn():
            patience_s = min(self._terms.timeout_s, self._give_up_at - time.time())
            try:
                async with asyncio.timeout(patience_s):
                    return await attempt()
            except TimeoutError:
                # One run's short deadline is no outage.
                kind = TransientError if patience_s == self._terms.timeout_s else ToolFailedError
                raise kind(f"it did not answer within {patience_s:.3g} s") from None
