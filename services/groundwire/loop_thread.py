"""An event loop in a thread of its own, through which blocking code calls asynchronous code."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

Outcome = TypeVar("Outcome")

_CANCELLATIONS, _CLEAN_UP_S = 3, 1


class LoopThread:
    """Runs coroutines on an event loop in a background thread."""

    def __init__(self) -> None:
        self._loop, self._process = asyncio.new_event_loop(), os.getpid()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="groundwire", daemon=True)
        self._thread.start()

    def start(self, work: Coroutine[Any, Any, Outcome]) -> Future[Outcome]:
        if self._stopped or self._forked():
            work.close()
            raise RuntimeError(
                "This client has been closed."
                if self._stopped
                else "This client belongs to the parent process. Make a new one after a fork."
            )
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def stop(self) -> None:
        """Cancels what is under way, and waits for its clean-up."""
        self._stopped = True
        if self._forked():
            return
        self._loop.call_soon_threadsafe(self._loop.stop)
        if threading.current_thread() is not self._thread:  # The garbage collector runs on any.
            self._thread.join()

    def _forked(self) -> bool:
        """Whether this is a child process, which has a copy of the loop but not its thread."""
        return os.getpid() != self._process

    def _run(self) -> None:
        try:
            self._loop.run_forever()
            self._loop.run_until_complete(_finish())
        finally:
            self._loop.close()


def outcome_of(future: Future[Outcome]) -> Outcome:
    """Waits for the future's result, and cancels the future if the wait is interrupted."""
    try:
        return future.result()
    finally:
        future.cancel()  # After Ctrl-C, nobody wants the rest.


async def _finish() -> None:
    unfinished = asyncio.all_tasks() - {asyncio.current_task()}
    for _ in range(_CANCELLATIONS):  # nats-py can swallow one.
        if pending := [task for task in unfinished if task.cancel()]:
            await asyncio.wait(pending, timeout=_CLEAN_UP_S)
    await asyncio.get_running_loop().shutdown_asyncgens()  # This closes the connection.
    await asyncio.gather(*unfinished, return_exceptions=True)
