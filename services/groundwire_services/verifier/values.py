"""Exact checks: each number, date, time, identifier, quotation and address against the sources."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from groundwire_contracts.internal.claims import Statement
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.passages import Passage
from groundwire_services.verifier.windows import Window
from groundwire_shared.quantities import Value, agrees, comparable, derivable, find_values, in_text
from groundwire_shared.text.words import WORD, term_of, terms_of

Status = Literal["confirmed", "derived", "absent"]

ADDRESSES = ("link", "email")
_LITERAL = ("identifier", "quotation", *ADDRESSES)
_TOPIC_DISTANCE = 4
_DERIVED_FROM = 2
"""Passages. Among many numbers, some sum matches by chance."""


@dataclass(frozen=True)
class Stated:
    """A value in the window, and how well its surroundings match those of a claimed value."""

    value: Value
    passage: Passage
    fit: float


@dataclass(frozen=True)
class ValueCheck:
    claimed: Value
    """Its offsets are into the statement's meaning."""
    status: Status
    backing: Stated | None
    rival: Stated | None
    """The best-placed value that could fill the same slot, and differs."""

    @property
    def rival_lead(self) -> float:
        """Above zero, a different value stands where this one should."""
        return (self.rival.fit if self.rival else 0) - (self.backing.fit if self.backing else 0)

    @property
    def outvoted(self) -> bool:
        return self.status != "derived" and self.rival_lead > (0.05 if self.backing else 0)


@lru_cache(maxsize=4096)
def values_in(text: str, language: str) -> list[Value]:
    return find_values(text, "fr" if language == "fr" else "en")


def in_sources(value: Value, library: Library) -> bool:
    return any(in_text(value, source.text) for source in library.sources)


def check_values(statement: Statement, window: Window, library: Library) -> list[ValueCheck]:
    claimed = values_in(statement.meaning, statement.language)
    if not claimed:
        return []
    stated = [
        (value, passage)
        for passage in window.passages
        for value in values_in(passage.text, library.language_of(passage))
    ]
    nearest = [value for value, passage in stated if passage in window.passages[:_DERIVED_FROM]]
    checks = []
    for value in claimed:
        placed = sorted(_placed(value, statement.meaning, stated, library), key=lambda s: -s.fit)
        backing = next((s for s in placed if agrees(value, s.value)), None)
        # A value that the claim has too, such as the other end of a range, has its own slot.
        free = [s for s in placed if not any(agrees(other, s.value) for other in claimed)]
        rivals = [s for s in free if comparable(value, s.value)]
        status: Status = "absent"
        if backing or (value.kind in _LITERAL and in_sources(value, library)):
            status = "confirmed"
        elif derivable(value, nearest):
            status = "derived"
        checks.append(ValueCheck(value, status, backing, rivals[0] if rivals else None))
    return checks


def _placed(
    claimed: Value, meaning: str, stated: list[tuple[Value, Passage]], library: Library
) -> Iterator[Stated]:
    around = _nearness(meaning, claimed)
    weights = {term: nearness * library.rarity(term) for term, nearness in around.items()}
    total = sum(weights.values()) or 1
    for value, passage in stated:
        if agrees(claimed, value) or comparable(claimed, value):
            there = dict.fromkeys(terms_of(passage.topic), _near(_TOPIC_DISTANCE))
            there |= _nearness(passage.text, value)
            fit = sum(weight * there.get(term, 0) for term, weight in weights.items()) / total
            yield Stated(value, passage, fit)


def _nearness(text: str, value: Value) -> dict[str, float]:
    """For each term outside the value, how near to it the term comes."""
    before, after = terms_of(text[: value.start]), terms_of(text[value.end :])
    nearness: dict[str, float] = {}
    for side in (reversed(before), after):
        for distance, term in enumerate(side):
            nearness[term] = max(nearness.get(term, 0), _near(distance))
    return nearness


def _near(distance: int) -> float:
    return 1 / (1 + distance / 5)


def terms_beside(text: str, values: list[Value]) -> set[str]:
    """The terms of a text, apart from those that spell these values."""
    words = (
        w for w in WORD.finditer(text) if not any(v.start <= w.start() < v.end for v in values)
    )
    return {term for word in words if (term := term_of(word[0]))}
