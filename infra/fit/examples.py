"""Labelled rows as the verifier sees them: one example for each claim."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_contracts.requests import WithEvidence
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.verify import by_rules, pair_of

Row = dict[str, Any]

_HELD_OUT_EVERY = 4


@dataclass(frozen=True)
class Example:
    row: Row
    claim: ExtractedClaim
    pair: ClaimPair

    @property
    def texts(self) -> tuple[str, str]:
        return self.pair.premise, self.claim.statement.standalone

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
    """The claims that the model would read. In prose, those that rules settle teach it too."""
    fields = {name: row.get(name) or [] for name in ("sources", "messages")}
    index, question = _evidence_of(json.dumps(fields))
    calls = bool(index.calls)
    for claim in extract_claims(row["answer"], row["question"] or question, follows_calls=calls):
        pair = pair_of(claim.statement, index)
        if pair.words and pair.window.passages and not (pair.is_structured and by_rules(pair)):
            yield Example(row, claim, pair)


@lru_cache(maxsize=4096)
def _evidence_of(fields: str) -> tuple[SourceIndex, str]:
    """The index, and the user's last message."""
    request = WithEvidence.model_validate_json(fields)
    said = request.users_words()
    return SourceIndex(request.named_sources(), request.conversation()), said[
        -1
    ].text if said else ""
