"""The threads and indexes of one verifier, shared by every request that it handles."""

import asyncio
import threading
from functools import lru_cache, partial
from pathlib import Path

from groundwire_contracts.errors import ModelUnavailableError
from groundwire_contracts.internal.claims import ExtractedClaim, JudgedClaim
from groundwire_contracts.requests import Sensitivity, Source
from groundwire_services.verifier.judge import judge
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.models import Models
from groundwire_services.verifier.readings import ReadingCache
from groundwire_shared.models.running import in_background, on_each
from groundwire_shared.telemetry import logger

_INDEXING = threading.Lock()


class Panel:
    def __init__(self, custom_model: str | None, cache_file: Path | None) -> None:
        self._models = Models(custom_model, ReadingCache(cache_file))

    async def judge_all(
        self, claims: list[ExtractedClaim], sources: list[Source], sensitivity: Sensitivity
    ) -> list[JudgedClaim]:
        library = await asyncio.to_thread(_library, sources)
        distinct = {claim.statement.key: claim.statement for claim in claims}
        work = partial(judge, library=library, models=self._models, sensitivity=sensitivity)
        findings = dict(zip(distinct, await on_each(work, distinct.values()), strict=True))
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
        await in_background(partial(self._models.scorer_for, languages))


def _library(sources: list[Source]) -> Library:
    with _INDEXING:
        return _indexed(tuple(sources))


_indexed = lru_cache(maxsize=8)(Library)
