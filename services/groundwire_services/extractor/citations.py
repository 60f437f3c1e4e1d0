"""Gives each claim of an answer that Groundwire wrote the passages that it cites."""

import re
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Chunk, Citation
from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.sentences import split_sentences

_MARKS = re.compile(r"(?<!\S)(?:\[\d{1,2}\] ?)+")


def with_cited_passages(
    claims: Sequence[ExtractedClaim], answer: str, citations: Sequence[Citation]
) -> list[ExtractedClaim]:
    """The claims with their cited passages, apart from lines that only name a cited document."""
    labels = {label for citation in citations for label in citation.labels}
    sentences = [s for b in read_blocks(answer) for s in split_sentences(answer, b.start, b.end)]

    def sentence_of(claim: ExtractedClaim) -> str | None:
        around = (s for s in sentences if s[0] <= claim.start and claim.end <= s[1])
        return next((plain_text(answer, *sentence) for sentence in around), None)

    return [
        claim.model_copy(
            update={"chunks": _cited(claim, answer, citations), "sentence": sentence_of(claim)}
        )
        for claim in claims
        if _line_of(claim, answer) not in labels
    ]


def _cited(claim: ExtractedClaim, answer: str, citations: Sequence[Citation]) -> list[Chunk]:
    """The chunks of the claim's next citation mark, or of all citations if no mark follows."""
    marks = _MARKS.search(answer, claim.end if claim.statement.is_code else claim.start)
    numbers = {int(number) for number in re.findall(r"\d+", marks[0])} if marks else set()
    cited = [citation for at, citation in enumerate(citations, start=1) if at in numbers]
    # A computed result says nothing of what its figures mean: their own passages do.
    chunks = (chunk for c in cited or citations for chunk in c.passage.with_operands)
    return list(dict.fromkeys(chunks))


def _line_of(claim: ExtractedClaim, answer: str) -> str:
    return answer[answer.rfind("\n", 0, claim.start) + 1 :].partition("\n")[0]
