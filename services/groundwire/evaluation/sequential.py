"""Runs the rows of an evaluation one at a time, so that each latency is that of one row alone."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from typing import Any, TypeVar, get_args

from groundwire.bootstrap import EmbeddedRuns
from groundwire.runner import Runner
from groundwire_shared.settings import Settings, load_settings
from groundwire_shared.settings.llm import TaskClass

Request = TypeVar("Request")
Result = TypeVar("Result")


def timed(
    requests: Iterable[Request],
    run: Callable[[Runner, Request], Coroutine[Any, Any, Result]],
    settings: Settings,
    embedded: EmbeddedRuns | None,
) -> Iterator[tuple[Result, float]]:
    """Each request's result and its latency in seconds."""
    runner = Runner(settings, embedded)
    with asyncio.Runner() as loop:
        try:
            for request in requests:
                began = time.perf_counter()
                yield loop.run(run(runner, request)), time.perf_counter() - began
        finally:
            loop.run((embedded or runner).close())


def for_each_model(models: Sequence[str], settings: Settings) -> dict[str, Settings]:
    """Settings that use each model for every task, with no fallback. `none` is no model at all."""
    classes = [f"llm_{task}" for task in get_args(TaskClass)]
    fallbacks = dict.fromkeys(["llm_fallback", *(f"{name}_fallback" for name in classes)])
    # `llm_model` says whose `llm_url` and `llm_key` are, so it is the same for all.
    named = [settings.llm_model, settings.llm_strong, settings.llm_fast, *models]
    first = next((model for model in named if model not in (None, "none")), None)

    def with_only(model: str) -> Settings:
        chosen = {"llm_stages": ()} if model == "none" else dict.fromkeys(classes, model)
        given = settings.given() | chosen | {"llm_model": first}
        return load_settings(**given).model_copy(update=fallbacks)

    return {model: with_only(model) for model in models}
