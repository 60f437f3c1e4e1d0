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
from groundwire_contracts.requests import WithEvidence, turns_of
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.entailment.inputs import question_prefix
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.verify import by_rules, pair_of

Row = dict[str, Any]

SUPPORTED, UNSUPPORTED, CONTRADICTED = range(3)
_HELD_OUT_EVERY, _CALIBRATION_EVERY = 4, 5
_NAMED_LABELS = {
    "neutral": UNSUPPORTED,
    "unsupported": UNSUPPORTED,
    "Evident Baseless Info": UNSUPPORTED,
    "Subtle Baseless Info": UNSUPPORTED,
    "contradicted": CONTRADICTED,
    "contradiction": CONTRADICTED,
    "refuted": CONTRADICTED,
}
"""What the sets call the two kinds of false claim."""


@dataclass(frozen=True)
class Example:
    row: Row
    claim: ExtractedClaim
    pair: ClaimPair

    @property
    def texts(self) -> tuple[str, str]:
        return question_prefix(self.pair) + self.pair.premise, self.claim.statement.standalone

    @property
    def has_spans(self) -> bool:
        return self.row.get("spans") is not None

    @property
    def is_false(self) -> bool:
        if not self.has_spans:
            return bool(self.row["hallucinated"])
        return self._marked(self.claim.start, self.claim.end)

    @property
    def labels(self) -> tuple[int, ...]:
        """The labels that the claim may have. Most sets do not say in which way it is false."""
        if not self.is_false:
            return (SUPPORTED,)
        meta, claim = self.row.get("meta", {}), self.claim
        marks = (
            m for m in meta.get("labels", ()) if m["start"] < claim.end and claim.start < m["end"]
        )
        names = [mark["label_type"] for mark in marks] or [meta.get("relation", meta.get("label"))]
        labels = {_NAMED_LABELS.get(name) for name in names}
        return (
            (UNSUPPORTED, CONTRADICTED) if None in labels else tuple(sorted(filter(None, labels)))
        )

    def false_words(self) -> list[bool] | None:
        """For each word, whether it is false. None where that is not marked."""
        if self.is_false and not self.has_spans:
            return None
        statement, start = self.claim.statement, self.claim.start
        places = (statement.locate(*word.span()) for word in self.pair.words)
        return [bool(at and self._marked(start + at[0], start + at[1])) for at in places]

    def _marked(self, start: int, end: int) -> bool:
        return any(a < end and start < b for a, b in self.row.get("spans") or ())


def read_set(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def group_number(row: Row) -> int:
    return int(hashlib.sha256(row["group"].encode()).hexdigest()[:8], 16)


def is_held_out(row: Row) -> bool:
    """A quarter of the source documents, on which nothing is fitted or tuned."""
    return group_number(row) % _HELD_OUT_EVERY == 0


def is_for_calibration(row: Row) -> bool:
    """A fifth of the other documents, which the adapters do not see."""
    return not is_held_out(row) and group_number(row) // _HELD_OUT_EVERY % _CALIBRATION_EVERY == 0


def examples_of(row: Row) -> Iterator[Example]:
    """The claims that the model would read. In prose, those that rules settle teach it too."""
    fields = {name: row.get(name) or [] for name in ("sources", "messages")}
    index, question = _evidence_of(json.dumps(fields))
    calls = bool(index.calls)
    for claim in extract_claims(
        row["answer"], row.get("question") or question, follows_calls=calls
    ):
        pair = pair_of(claim.statement, index)
        if pair.words and pair.window.passages and not (pair.is_structured and by_rules(pair)):
            yield Example(row, claim, pair)


@lru_cache(maxsize=4096)
def _evidence_of(fields: str) -> tuple[SourceIndex, str]:
    """The index, and the user's last message."""
    request = WithEvidence.model_validate_json(fields)
    said = request.users_words()
    return SourceIndex(request.named_sources(), turns_of(request)), said[-1].text if said else ""
