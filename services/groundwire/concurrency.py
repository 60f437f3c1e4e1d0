"""Limits how many requests are under way at once."""

import asyncio
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

Job = TypeVar("Job", bound=asyncio.Future[Any] | Future[Any])


def a_few_at_a_time(jobs: Iterable[Job], limit: int) -> Generator[Job]:
    """The jobs in order, with at most `limit` started, so that none times out in a queue."""
    under_way: deque[Job] = deque()
    try:
        for job in jobs:
            under_way.append(job)
            if len(under_way) >= limit:
                yield under_way.popleft()
        while under_way:
            yield under_way.popleft()
    finally:
        for job in under_way:
            job.cancel()  # This also silences a task that has failed already.
