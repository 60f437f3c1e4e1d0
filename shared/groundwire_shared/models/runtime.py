"""Where models load and run: once for each process, in threads, so the event loop stays free."""

import asyncio
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextvars import copy_context
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from tokenizers import Tokenizer

from groundwire_contracts.errors import GroundwireError, ModelUnavailableError
from groundwire_shared.fairness import current_party
from groundwire_shared.models.cores import usable_cores
from groundwire_shared.models.fair_pool import FairPool
from groundwire_shared.telemetry import logger

Item = TypeVar("Item")
Returned = TypeVar("Returned")

_CORES = usable_cores()
_LOADING = threading.Lock()
_loaded: dict[str, Any] = {}


def loaded(name: str, load: Callable[[], Returned]) -> Returned:
    """The model of this name, loaded only once in each process."""
    if name not in _loaded:
        with _LOADING:
            if name not in _loaded:
                _loaded[name] = _load(name, load)
    model: Returned = _loaded[name]
    return model


async def in_background(load: Callable[[], Returned]) -> Returned:
    """Runs a loader in a daemon thread, so that Ctrl-C does not wait for a download."""
    outcome: Future[Returned] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(load())
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


async def load_if_possible(*loaders: Callable[[], object]) -> None:
    """Loads optional models, and only logs a failure. A command that needs one tries again."""
    for load in loaders:
        try:
            await in_background(load)
        except ModelUnavailableError as error:
            logger.warning("%s", error)


async def on_each(work: Callable[[Item], Returned], items: Iterable[Item]) -> list[Returned]:
    """Maps a function over items, in the thread pool that all of the process's models share."""
    pool, party = _threads(os.getpid()), current_party()
    jobs = (pool.submit(party, partial(copy_context().run, work, item)) for item in items)
    return await asyncio.gather(*map(asyncio.wrap_future, jobs))


def open_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    # Some are published with truncation on, which would silently drop evidence.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def _load(name: str, load: Callable[[], Returned]) -> Returned:
    try:
        return load()
    except GroundwireError:
        raise
    except Exception as error:  # Each library has its own way to say that a file is damaged.
        raise ModelUnavailableError(f"The model {name} cannot be loaded: {error}") from error


@cache
def _threads(process: int) -> FairPool:
    """One pool for each process: threads do not survive a fork."""
    return FairPool(_CORES, "models")
