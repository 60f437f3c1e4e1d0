"""The searches: for evidence on claims, passages on a question, and warnings on an answer."""

import asyncio
from collections.abc import Callable, Sequence
from collections.abc import Collection as Keys
from functools import partial
from typing import TypeVar

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_services.retriever.catalog import Catalog
from groundwire_services.retriever.embedder import embed_all
from groundwire_services.retriever.index import Index
from groundwire_services.retriever.procedures import with_procedure
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.safety import Warnings, warning_chunks
from groundwire_shared.text.codes import has_only_other_codes
from groundwire_shared.text.quotable import quotables
from groundwire_shared.text.versions import is_of_another_version

Result = TypeVar("Result")

_FOR_A_CLAIM = 4
_FIRST_SEARCH, _LATER_SEARCH = 8, 4


class Search:
    """Searches one collection. Qdrant's client blocks, so each use of it runs in a thread."""

    def __init__(self, qdrant: Qdrant, collection: str) -> None:
        self._qdrant, self._collection = qdrant, collection

    async def require_collection(self) -> None:
        await self._in_thread(lambda index: None)

    async def with_evidence(self, claims: Sequence[ExtractedClaim]) -> list[ExtractedClaim]:
        queries = [
            f"{c.statement.standalone or c.statement.text} {c.statement.context}" for c in claims
        ]
        distinct = list(dict.fromkeys(queries))
        found = dict(zip(distinct, await self._hits(distinct, 2 * _FOR_A_CLAIM), strict=True))
        return [
            claim.model_copy(update={"chunks": _fitting(query, found[query])[:_FOR_A_CLAIM]})
            for claim, query in zip(claims, queries, strict=True)
        ]

    async def candidates(self, question: str, query: str, graded: Keys[str]) -> list[Chunk]:
        """The best chunks that no earlier search has graded, without duplicates."""
        wanted = _LATER_SEARCH if graded else _FIRST_SEARCH
        [hits] = await self._hits([query], 2 * wanted + len(graded))
        seen = {_plain_text(hit) for hit in hits if hit.key in graded}
        fresh = []
        for hit in hits:
            if is_of_another_version(question, hit):
                continue
            if (text := _plain_text(hit)) not in seen:
                fresh.append(hit)
                seen.add(text)
        return fresh[:wanted]

    async def around(self, answer: str) -> list[Chunk]:
        """The chunk that an answer was taken from, then those after and before it."""
        [hits] = await self._hits([answer], 1) if answer else [[]]
        if not hits:
            return []
        source, version, at = hits[0].source, hits[0].version, hits[0].position
        beside = [at + 1, at - 1][: 1 + bool(at)]
        found = await self._in_thread(lambda index: index.chunks_at(source, version, beside))
        return [hits[0], *reversed(found)]

    async def with_whole_procedures(
        self, question: str, passages: Sequence[Passage]
    ) -> list[Passage]:
        def complete(index: Index, passage: Passage) -> Passage:
            return with_procedure(question, passage, partial(index.chunks_around, passage))

        whole = [await self._in_thread(partial(complete, passage=p)) for p in passages]
        return [p for at, p in enumerate(whole) if p.key not in {other.key for other in whole[:at]}]

    async def warnings_for(self, question: str, answer: str, cited: Sequence[Chunk]) -> Warnings:
        if not cited:
            return Warnings()
        [vector] = await embed_all([question])
        return await self._in_thread(lambda at: warning_chunks(at, question, vector, answer, cited))

    async def _hits(self, queries: Sequence[str], wanted: int) -> list[list[Chunk]]:
        return [
            await self._in_thread(partial(Index.search, query=query, vector=vector, wanted=wanted))
            for query, vector in zip(queries, await embed_all(queries), strict=True)
        ]

    async def _in_thread(self, use: Callable[[Index], Result]) -> Result:
        def run() -> Result:
            with self._qdrant.session() as client:
                return use(Index(client, Catalog(client).open(self._collection)))

        return await asyncio.to_thread(run)


def _fitting(claim: str, hits: list[Chunk]) -> list[Chunk]:
    """The hits without those that are about another version or code, if any others are left."""
    own = [hit for hit in hits if not is_of_another_version(claim, hit)] or hits
    return [hit for hit in own if not has_only_other_codes(claim, hit.place)] or own


def _plain_text(chunk: Chunk) -> str:
    return " ".join([chunk.place, *(part.text for part in quotables(chunk))])
