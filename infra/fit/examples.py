"""Labelled rows as the verifier sees them: one example for each claim."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from groundwire_contracts import Source
from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.windows import choose_window

Row = dict[str, Any]

_HELD_OUT_EVERY = 4


@dataclass(frozen=True)
class Example:
    row: Row
    claim: ExtractedClaim
    pair: ClaimPair

    @property
    def texts(self) -> tuple[str, str]:
        return self.pair.premise, self.claim.statement.meaning

    @property
    def has_spans(self) -> bool:
        return self.row["spans"] is not None

    @property
    def is_false(self) -> bool:
        if not self.has_spans:
            return bool(self.row["hallucinated"])
        return self._marked(self.claim.start, self.claim.end)

    def false_words(self) -> list[bool]:
        statement, start = self.claim.statement, self.claim.start
        places = (statement.locate(*word.span()) for word in self.pair.words)
        return [bool(at and self._marked(start + at[0], start + at[1])) for at in places]

    def _marked(self, start: int, end: int) -> bool:
        return any(a < end and start < b for a, b in self.row["spans"] or ())


def read_set(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def group_number(row: Row) -> int:
    return int(hashlib.sha256(row["group"].encode()).hexdigest()[:8], 16)


def is_held_out(row: Row) -> bool:
    """A quarter of the source documents, on which nothing is fitted or tuned."""
    return group_number(row) % _HELD_OUT_EVERY == 0


def examples_of(row: Row) -> Iterator[Example]:
    index = _index_of(tuple(row["sources"]))
    for claim in extract_claims(row["answer"], row["question"]):
        statement = claim.statement
        window = choose_window(index, statement.meaning, statement.context)
        pair = ClaimPair(statement, window, index)
        if pair.words and window.passages:
            yield Example(row, claim, pair)


@lru_cache(maxsize=4096)
def _index_of(texts: tuple[str, ...]) -> SourceIndex:
    return SourceIndex([Source(id=str(at), text=text) for at, text in enumerate(texts, start=1)])
