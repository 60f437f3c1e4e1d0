"""Many requests, a few at a time."""

import asyncio
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

Job = TypeVar("Job", bound=asyncio.Future[Any] | Future[Any])


def a_few_at_a_time(jobs: Iterable[Job], window: int) -> Generator[Job]:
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
