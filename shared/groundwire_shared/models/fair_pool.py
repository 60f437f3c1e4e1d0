"""A thread pool whose jobs take turns, so that a long check does not hold up a short one."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from groundwire_shared.fairness import FairScheduler, Party

Returned = TypeVar("Returned")


class FairPool:
    """Runs each party's jobs in order. A thread that comes free takes from the next party."""

    def __init__(self, threads: int | None, name: str) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._lock, self._scheduler = threading.Lock(), FairScheduler()
        self._jobs: dict[Party, deque[tuple[Callable[[], Any], Future[Any]]]] = {}

    def submit(self, party: Party, job: Callable[[], Returned]) -> Future[Returned]:
        outcome: Future[Returned] = Future()
        with self._lock:
            self._jobs.setdefault(party, deque()).append((job, outcome))
        self._threads.submit(self._run_next)
        return outcome

    def _run_next(self) -> None:
        with self._lock:
            party = self._scheduler.choose(self._jobs)
            job, outcome = self._jobs[party].popleft()
            if not self._jobs[party]:
                del self._jobs[party]
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(job())
            except BaseException as error:  # A panic in a native library is no `Exception`.
                outcome.set_exception(error)
