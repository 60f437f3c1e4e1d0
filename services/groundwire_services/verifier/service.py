"""The models of one verifier, shared by every request that it handles."""

import asyncio
from collections.abc import Hashable
from functools import partial
from pathlib import Path

from groundwire_contracts.internal.claims import ExtractedClaim, Finding, JudgedClaim
from groundwire_contracts.internal.commands import VerifyClaims
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.internal.profiles import Profile
from groundwire_contracts.requests import Source
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.entailment.cache import OutputCache
from groundwire_services.verifier.entailment.published import PublishedModel, published
from groundwire_services.verifier.entailment.scorer import Scorer
from groundwire_services.verifier.entailment.selection import Models
from groundwire_services.verifier.entailment.zero_shot import likelihood
from groundwire_services.verifier.sources.cache import index_of
from groundwire_services.verifier.sources.excerpts import quoted_from
from groundwire_services.verifier.verify import verify_claim, verify_on_chunks
from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, MULTILINGUAL_ENTAILMENT
from groundwire_shared.models.runtime import in_background, load_if_possible, on_each
from groundwire_shared.settings import Settings
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import language_of_question


class Verifier:
    def __init__(self, settings: Settings, cache_file: Path | None = None) -> None:
        self._settings = settings
        self._models = Models(settings, OutputCache(cache_file))

    async def verify_all(
        self,
        claims: list[ExtractedClaim],
        sources: list[Source],
        turns: list[Turn],
        command: VerifyClaims,
        profile: Profile | None,
    ) -> list[JudgedClaim]:
        index = await index_of(sources, turns, {claim.statement.language for claim in claims})
        config = VerifyConfig(
            self._models,
            command.sensitivity,
            self._settings.llm_unsure if command.notes_doubts else None,
            self._settings.consensus,
            profile=profile,
            is_partial=command.is_partial,
        )

        def find(claim: ExtractedClaim) -> Finding:
            if claim.chunks or claim.tool_outcome:
                return verify_on_chunks(claim, config)
            previous = claim.previous_finding
            if previous and not index.passages:
                return previous
            finding = verify_claim(claim.statement, index, config)
            return previous if previous and finding.verdict == "unchecked" else finding

        # Longest first, so that the threads finish together.
        by_length = sorted(claims, key=lambda claim: -len(claim.statement.standalone))
        distinct = {_case(claim): claim for claim in by_length}
        findings = dict(zip(distinct, await on_each(find, distinct.values()), strict=True))
        return [claim.judged(findings[_case(claim)]) for claim in claims]

    async def confirmed(
        self, hypotheses: list[TopicHypothesis], question: str
    ) -> TopicHypothesis | None:
        model = await self.model_for_question(question)
        chances = await on_each(lambda each: likelihood(each, question, model), hypotheses)
        pairs = zip(hypotheses, chances, strict=True)
        return next((each for each, chance in pairs if chance >= each.likely_from), None)

    async def model_for_question(self, question: str) -> Scorer | PublishedModel:
        language = language_of_question(question[-1000:])
        if self._models.custom:
            return await in_background(partial(self._models.scorer_for, {language}))
        model = ENGLISH_ENTAILMENT if language == "en" else MULTILINGUAL_ENTAILMENT
        return await in_background(partial(published, model))

    async def preload(self) -> None:
        await asyncio.to_thread(language_of, "The language detector is loaded with the models.")
        if "english" in self._settings.preload:
            await self._load({"en"})
        if "multilingual" in self._settings.preload:
            await load_if_possible(partial(self._models.scorer_for, {"fr"}))

    async def load_for(
        self, claims: list[ExtractedClaim], sources: list[Source], turns: list[Turn]
    ) -> None:
        index = await index_of(sources, turns)
        given = set(index.languages.values()) if index.passages else set()
        pairs = {
            frozenset({claim.statement.language, language})
            for claim in claims
            if not (claim.statement.is_code or quoted_from(claim))
            for language in {
                language_of(chunk.text) for chunk in claim.chunks if not chunk.is_calculated
            }
            or given
        }
        for languages in pairs:
            await self._load(set(languages))

    async def _load(self, languages: set[str]) -> None:
        await in_background(partial(self._models.scorer_for, languages))


def _case(claim: ExtractedClaim) -> Hashable:
    """A key that is equal for claims which can share one verdict."""
    return (
        claim.statement.key,
        claim.statement.role,
        claim.statement.earlier if claim.statement.scope else "",
        claim.sentence,
        str(claim.tool_outcome),
        *(chunk.key for chunk in claim.chunks),
    )
