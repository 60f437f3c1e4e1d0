"""Calls to one API, through the cache, the rate limiter, a time-out and retries."""

import asyncio
import hashlib
import json
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from groundwire_services.tools.client.cache import cached
from groundwire_services.tools.client.http import HttpClient, Response
from groundwire_services.tools.client.limiter import LONGEST_WAIT_S, RateLimiter
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import DeferredError, ToolFailedError, TransientError
from groundwire_shared.back_off import back_off_s
from groundwire_shared.kv import KeyValue
from groundwire_shared.lang import english

_MOST_RETRIES = 2


class ApiSession:
    """One command's use of one API. Identical requests are made only once."""

    def __init__(
        self,
        name: str,
        limits: ToolLimits,
        store: KeyValue,
        http: HttpClient,
        deadline: float | None,
        retries: int,
    ) -> None:
        self._name, self._limits, self._store, self._http = name, limits, store, http
        # Half of the run's time is kept for reading what was found.
        self._give_up_at = (time.time() + deadline) / 2 if deadline else math.inf
        self._limiter = RateLimiter(name, limits, store, self._give_up_at)
        self._retries = min(retries, _MOST_RETRIES)
        self._requests: dict[str, asyncio.Future[Any]] = {}

    async def get(
        self,
        url: str,
        query: Mapping[str, str],
        read: Callable[[Response], Any],
        headers: Mapping[str, str] | None = None,
        hints: Mapping[str, str] | None = None,
    ) -> Any:
        """A cached GET. `read` raises if the response is an error, or returns what to cache.

        `hints` are parameters that do not change the answer, and so are not in the cache's key.
        """
        sent = {**query, **(hints or {})}

        async def attempt() -> Any:
            response = await self._http.get(url, sent, headers or {}, self._limits.max_bytes)
            try:
                return read(response)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise ToolFailedError(english("causes.undocumented_reply")) from None

        return await self.call_once([url, query], attempt)

    async def call_once(self, key_data: object, attempt: Callable[[], Awaitable[Any]]) -> Any:
        """The result of `attempt`, cached under `key_data`. Both must fit JSON."""
        key = hashlib.sha256(json.dumps([self._name, key_data]).encode()).hexdigest()
        if key not in self._requests:
            fetch = partial(self._with_retries, attempt)
            answer = cached(self._store, key, self._limits.cache_s, fetch)
            self._requests[key] = asyncio.ensure_future(answer)
        return await self._requests[key]

    async def aclose(self) -> None:
        """Cancels the requests in progress, which remain when another request has failed."""
        for request in self._requests.values():
            request.cancel()
        await asyncio.gather(*self._requests.values(), return_exceptions=True)

    async def _with_retries(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        for failures in range(self._retries):
            try:
                return await self._rate_limited(attempt)
            except TransientError as failure:  # The limiter waits for a `Retry-After`.
                await asyncio.sleep(0 if failure.retry_after_s else back_off_s(failures))
            except DeferredError as deferred:
                if deferred.wait_s > min(LONGEST_WAIT_S, self._give_up_at - time.time()):
                    raise
                await asyncio.sleep(deferred.wait_s)
        return await self._rate_limited(attempt)

    async def _rate_limited(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        async with self._limiter.slot():
            timeout_s = min(self._limits.timeout_s, self._give_up_at - time.time())
            try:
                async with asyncio.timeout(timeout_s):
                    return await attempt()
            except TimeoutError:
                # A time-out caused by the run's deadline must not open the circuit.
                kind = TransientError if timeout_s == self._limits.timeout_s else ToolFailedError
                raise kind(english("causes.timed_out", seconds=timeout_s)) from None
