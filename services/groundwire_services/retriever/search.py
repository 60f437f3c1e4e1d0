"""The searches: for evidence on claims, passages on a question, and warnings on an answer."""

import asyncio
from collections.abc import Collection as Keys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_services.retriever.catalog import Catalog
from groundwire_services.retriever.embedder import embed_all
from groundwire_services.retriever.index import Index
from groundwire_services.retriever.procedures import with_its_procedure
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.safety import warning_chunks
from groundwire_shared.text.quotable import quotables

_FOR_A_CLAIM = 4
_FIRST_SEARCH, _LATER_SEARCH = 8, 4


class Search:
    """Qdrant's client blocks, so each use of it is in a thread."""

    def __init__(self, qdrant: Qdrant, collection: str) -> None:
        self._qdrant, self._collection = qdrant, collection

    async def require_collection(self) -> None:
        def look() -> None:
            with self._index():
                pass

        await asyncio.to_thread(look)

    async def with_evidence(self, claims: Sequence[ExtractedClaim]) -> list[ExtractedClaim]:
        queries = [
            f"{c.statement.meaning or c.statement.text} {c.statement.context}" for c in claims
        ]
        distinct = list(dict.fromkeys(queries))
        found = dict(zip(distinct, await self._hits(distinct, _FOR_A_CLAIM), strict=True))
        return [
            claim.model_copy(update={"chunks": found[query]})
            for claim, query in zip(claims, queries, strict=True)
        ]

    async def candidates(self, query: str, graded: Keys[str]) -> list[Chunk]:
        """Those that earlier searches have not graded. Of copies, as in two formats, only one."""
        wanted = _LATER_SEARCH if graded else _FIRST_SEARCH
        [hits] = await self._hits([query], 2 * wanted + len(graded))
        seen = {_wording(hit) for hit in hits if hit.key in graded}
        fresh = []
        for hit in hits:
            if (wording := _wording(hit)) not in seen:
                fresh.append(hit)
                seen.add(wording)
        return fresh[:wanted]

    async def with_whole_procedures(
        self, question: str, passages: Sequence[Passage]
    ) -> list[Passage]:
        def complete(passage: Passage) -> Passage:
            with self._index() as index:
                return with_its_procedure(question, passage, partial(index.chunks_around, passage))

        whole = [await asyncio.to_thread(complete, passage) for passage in passages]
        return [p for at, p in enumerate(whole) if p.key not in {other.key for other in whole[:at]}]

    async def warnings_for(self, question: str, answer: str, cited: Sequence[Chunk]) -> list[Chunk]:
        def find() -> list[Chunk]:
            with self._index() as index:
                return warning_chunks(index, question, answer, cited)

        return await asyncio.to_thread(find)

    async def _hits(self, queries: Sequence[str], wanted: int) -> list[list[Chunk]]:
        def search(query: str, meaning: list[float]) -> list[Chunk]:
            with self._index() as index:
                return index.search(query, meaning, wanted)

        asked = zip(queries, await embed_all(queries), strict=True)
        return [await asyncio.to_thread(search, query, meaning) for query, meaning in asked]

    @contextmanager
    def _index(self) -> Iterator[Index]:
        with self._qdrant.session() as client:
            yield Index(client, Catalog(client).open(self._collection))


def _wording(chunk: Chunk) -> str:
    return " ".join([chunk.place, *(part.text for part in quotables(chunk))])
