"""Runs the rows of an evaluation one at a time, so that each latency is that of one row alone."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any, TypeVar, get_args

from groundwire.bootstrap import EmbeddedRuns
from groundwire.runner import Runner
from groundwire_shared.llm.options import TaskClass
from groundwire_shared.settings import Settings, load_settings

Request = TypeVar("Request")
Result = TypeVar("Result")


def timed(
    requests: Iterable[Request],
    run: Callable[[Runner, Request], Coroutine[Any, Any, Result]],
    settings: Settings,
    embedded: EmbeddedRuns | None,
) -> Iterator[tuple[Result, float]]:
    runner = Runner(settings, embedded)
    with asyncio.Runner() as loop:
        try:
            for request in requests:
                began = time.perf_counter()
                yield loop.run(run(runner, request)), time.perf_counter() - began
        finally:
            loop.run((embedded or runner).close())


def with_only(model: str, settings: Settings) -> Settings:
    """For a comparison: this model in every class, with no fallback. `none` is no model at all."""
    names = (f"llm_{task}" for task in get_args(TaskClass))
    cleared = {n: None for name in names for n in (name, f"{name}_fallback")} | {
        "llm_fallback": None
    }
    if model == "none":
        return settings.model_copy(update={"llm_stages": ()})
    # `llm_model` stays, since it says whose `llm_url` and `llm_key` are.
    first = settings.llm_model or settings.llm_strong or settings.llm_fast
    chosen = {"llm_model": first, "llm_strong": model, "llm_fast": model}
    return load_settings(**settings.given() | chosen).model_copy(update=cleared | chosen)
