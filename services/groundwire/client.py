"""The Python client."""

import asyncio
import threading
import weakref
from collections.abc import AsyncGenerator, Coroutine, Generator, Iterable, Mapping, Sequence
from typing import Any, Self, TypedDict, TypeVar, Unpack

from groundwire.runner import Request, Runner
from groundwire_contracts import Budget, ErrorResult, Report, Source
from groundwire_contracts.requests import Sensitivity
from groundwire_shared.settings import load_settings

Sources = Sequence[str | Source | Mapping[str, str]]
Outcome = TypeVar("Outcome")


class CheckOptions(TypedDict, total=False):
    """The other fields of a `CheckRequest`."""

    question: str | None
    fix: bool
    sensitivity: Sensitivity | None
    budget: Budget | Mapping[str, float]
    id: str | int | None
    run_id: str | None


class AsyncClient:
    """Checks answers over the bus if there is one, and otherwise within this process.

    Keyword arguments are settings, such as `nats_url`, and outrank the environment.
    """

    def __init__(self, **settings: Any) -> None:
        self._runner = Runner(load_settings(**settings))

    async def check(
        self, answer: str, sources: Sources = (), **options: Unpack[CheckOptions]
    ) -> Report:
        """The report on one answer. Raises a `GroundwireError` if the check could not run."""
        return await self._runner.check({"answer": answer, "sources": sources, **options})

    def check_many(self, requests: Iterable[Request]) -> AsyncGenerator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        return self._runner.check_many(requests)

    async def close(self) -> None:
        await self._runner.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Client:
    """`AsyncClient`, blocking. It has an event loop of its own, so it also works inside another."""

    def __init__(self, **settings: Any) -> None:
        self._client = AsyncClient(**settings)
        self._loop = asyncio.new_event_loop()
        thread = threading.Thread(target=self._loop.run_forever, name="groundwire", daemon=True)
        thread.start()
        self._close = weakref.finalize(self, _shut_down, self._client, self._loop, thread)

    def check(self, answer: str, sources: Sources = (), **options: Unpack[CheckOptions]) -> Report:
        """The report on one answer. Raises a `GroundwireError` if the check could not run."""
        return self._wait_for(self._client.check(answer, sources, **options))

    def check_many(self, requests: Iterable[Request]) -> Generator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        results = self._client.check_many(requests)
        while result := self._wait_for(_next(results)):
            yield result

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _wait_for(self, work: Coroutine[Any, Any, Outcome]) -> Outcome:
        if not self._close.alive:
            work.close()
            raise RuntimeError("This client has been closed.")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, nobody wants the rest.


async def _next(results: AsyncGenerator[Outcome]) -> Outcome | None:
    return await anext(results, None)


def _shut_down(
    client: AsyncClient, loop: asyncio.AbstractEventLoop, thread: threading.Thread
) -> None:
    async def finish() -> None:
        unfinished = asyncio.all_tasks() - {asyncio.current_task()}
        await client.close()
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        await loop.shutdown_asyncgens()

    finished = asyncio.run_coroutine_threadsafe(finish(), loop)
    finished.add_done_callback(lambda _: loop.call_soon_threadsafe(loop.stop))
    if threading.current_thread() is not thread:  # The garbage collector runs on any thread.
        thread.join()
        loop.close()
