"""Converts chunks to sources for the verifier, and maps its quotes back to their documents."""

from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts import Evidence, Source
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, JudgeContext
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.quotable import quotables


@dataclass(frozen=True)
class _Placed:
    chunk: Chunk
    start: int
    """The offset of the chunk's text in the joined source."""


class Excerpts:
    """Chunks joined into one source for each document, so that no document counts twice."""

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        texts: dict[str, str] = {}
        self._placed: list[_Placed] = []
        for chunk in chunks:
            # The verifier reads a heading as the topic of what follows.
            topic = next(filter(forbids, chunk.headings), chunk.topic)
            before = f"{texts.get(chunk.source, '')}# {topic}\n\n{chunk.lead}"
            self._placed.append(_Placed(chunk, len(before)))
            texts[chunk.source] = f"{before}{chunk.text}\n\n"
        self.sources = [Source.model_construct(id=name, text=text) for name, text in texts.items()]

    def in_documents(self, finding: Finding) -> Finding:
        """The finding with offsets into the documents. An added heading is quoted as its chunk."""
        quotes = [self._locate(quote) for quote in finding.evidence]
        exact = [quote for quote, is_exact in quotes if is_exact]
        evidence = list(dict.fromkeys(exact or [quote for quote, _ in quotes]))
        judge_context = [
            JudgeContext(evidence=self._locate(context.evidence)[0], reading=context.reading)
            for context in finding.judge_context
        ]
        return finding.model_copy(update={"evidence": evidence, "judge_context": judge_context})

    def _locate(self, quote: Evidence) -> tuple[Evidence, bool]:
        own = [placed for placed in self._placed if placed.chunk.source == quote.source]
        placed = next((p for p in own if quote.start < p.start + len(p.chunk.text)), own[-1])
        start, end = quote.start - placed.start, quote.end - placed.start
        length = len(placed.chunk.text)
        if end <= 0:
            return placed.chunk.quote(0, length), False
        return placed.chunk.quote(max(start, 0), min(end, length)), True


def quoted_from(claim: ExtractedClaim) -> Evidence | None:
    """The cited sentence that the claim repeats, unless the claim drops a "Never:" above it."""
    for chunk in claim.chunks if claim.sentence else ():
        if chunk.is_calculated:  # In a calculation, `*` is not markup.
            is_same = claim.statement.text.removesuffix(" [1]") == chunk.text
            return chunk.quote(0, len(chunk.text)) if is_same else None
        is_reversed = any(map(forbids, chunk.headings))
        for part in quotables(chunk):
            is_same = plain_text(part.text, 0, len(part.text)) == claim.sentence
            if is_same and (
                forbids(claim.statement.standalone) or not (is_reversed and part.is_listed)
            ):
                return chunk.quote(part.start, part.end)
            is_reversed |= part.leads_in and forbids(part.text)
    return None
