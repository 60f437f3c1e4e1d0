"""The Python client."""

import asyncio
import weakref
from collections import deque
from collections.abc import AsyncGenerator, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import closing
from decimal import Decimal
from typing import Any, Self, TypedDict, TypeVar, Unpack

from groundwire.loop_thread import LoopThread, outcome_of
from groundwire.runner import Request, Runner
from groundwire_contracts import Budget, ErrorResult, Report, Source
from groundwire_contracts.requests import Sensitivity
from groundwire_shared.settings import load_settings

Sources = Sequence[str | Source | Mapping[str, str]]
Job = TypeVar("Job", bound=asyncio.Future[Any] | Future[Any])


class CheckOptions(TypedDict, total=False):
    """The other fields of a `CheckRequest`."""

    question: str | None
    fix: bool
    sensitivity: Sensitivity | None
    budget: Budget | Mapping[str, float | Decimal]
    id: str | int | None
    run_id: str | None
    thread_id: str | None


class AsyncClient:
    """Checks answers over the bus if there is one, and otherwise within this process.

    Keyword arguments are settings, such as `nats_url`, and outrank the environment.
    """

    def __init__(self, **settings: Any) -> None:
        self._settings = load_settings(**settings)
        self._runner = Runner(self._settings)

    async def check(
        self, answer: str, sources: Sources = (), **options: Unpack[CheckOptions]
    ) -> Report:
        """The report on one answer. Raises a `GroundwireError` if the check could not run."""
        return await self._runner.check({"answer": answer, "sources": sources, **options})

    async def check_many(self, requests: Iterable[Request]) -> AsyncGenerator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        tasks = (asyncio.create_task(self._runner.check_row(request)) for request in requests)
        with closing(_a_few_at_a_time(tasks, self._settings.batch_window)) as under_way:
            for task in under_way:
                yield await task

    async def close(self) -> None:
        await self._runner.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Client:
    """`AsyncClient`, blocking. It has an event loop of its own, so it also works inside another."""

    def __init__(self, **settings: Any) -> None:
        self._settings = load_settings(**settings)
        self._runner, self._loop = Runner(self._settings), LoopThread()
        self._close = weakref.finalize(self, self._loop.stop)

    def check(self, answer: str, sources: Sources = (), **options: Unpack[CheckOptions]) -> Report:
        """The report on one answer. Raises a `GroundwireError` if the check could not run."""
        request = {"answer": answer, "sources": sources, **options}
        return outcome_of(self._loop.start(self._runner.check(request)))

    def check_many(self, requests: Iterable[Request]) -> Generator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        # The requests are read in the caller's thread: a database cursor works in no other.
        futures = (self._loop.start(self._runner.check_row(request)) for request in requests)
        with closing(_a_few_at_a_time(futures, self._settings.batch_window)) as under_way:
            yield from map(outcome_of, under_way)

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _a_few_at_a_time(jobs: Iterable[Job], window: int) -> Generator[Job]:
    """Starts only `window` jobs ahead, so that none waits out its deadline in a queue."""
    under_way: deque[Job] = deque()
    try:
        for job in jobs:
            under_way.append(job)
            if len(under_way) >= window:
                yield under_way.popleft()
        while under_way:
            yield under_way.popleft()
    finally:
        for job in under_way:
            job.cancel()  # This also silences a task that has failed already.
