"""The threads and indexes of one verifier, shared by every request that it handles."""

import asyncio
import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

from groundwire_contracts.errors import ModelUnavailableError
from groundwire_contracts.internal.claims import ExtractedClaim, JudgedClaim
from groundwire_contracts.requests import Sensitivity, Source
from groundwire_services.verifier.judge import judge
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.models import Models
from groundwire_services.verifier.readings import ReadingCache
from groundwire_shared.telemetry import logger

_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
_INDEXING = threading.Lock()


class Panel:
    def __init__(self, custom_model: str | None, cache_file: Path | None) -> None:
        self._models = Models(custom_model, ReadingCache(cache_file))

    async def judge_all(
        self, claims: list[ExtractedClaim], sources: list[Source], sensitivity: Sensitivity
    ) -> list[JudgedClaim]:
        library = await asyncio.to_thread(_library, sources)
        distinct = {claim.statement.key: claim.statement for claim in claims}
        jobs = (
            _threads(os.getpid()).submit(judge, statement, library, self._models, sensitivity)
            for statement in distinct.values()
        )
        findings = dict(
            zip(distinct, await asyncio.gather(*map(asyncio.wrap_future, jobs)), strict=True)
        )
        return [claim.judged(findings[claim.statement.key]) for claim in claims]

    async def load_all(self) -> None:
        await self._load({"en"})
        try:
            await self._load({"fr"})
        except ModelUnavailableError as error:
            logger.warning("Only English can be checked for now. %s", error)

    async def load_for(self, claims: list[ExtractedClaim], sources: list[Source]) -> None:
        library = await asyncio.to_thread(_library, sources)
        if library.passages:
            asked = {claim.statement.language for claim in claims if not claim.statement.is_code}
            for languages in {frozenset({a, b}) for a in asked for b in library.languages.values()}:
                await self._load(set(languages))

    async def _load(self, languages: set[str]) -> None:
        """In a daemon thread, so that Ctrl-C does not have to wait for a download."""
        loaded: Future[None] = Future()

        def load() -> None:
            if loaded.set_running_or_notify_cancel():
                try:
                    self._models.scorer_for(languages)
                    loaded.set_result(None)
                except Exception as error:
                    loaded.set_exception(error)

        threading.Thread(target=load, daemon=True).start()
        await asyncio.wrap_future(loaded)


@cache
def _threads(process: int) -> ThreadPoolExecutor:
    """One pool for each process: threads do not survive a fork."""
    return ThreadPoolExecutor(_CORES, "verifier")


def _library(sources: list[Source]) -> Library:
    with _INDEXING:
        return _indexed(tuple(sources))


_indexed = lru_cache(maxsize=8)(Library)
