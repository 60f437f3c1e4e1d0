"""Exact checks: each number, date, time, identifier, quotation and address against the sources."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from groundwire_contracts.internal.claims import Statement
from groundwire_services.verifier.sources.derived_values import counted, is_worked_out
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.windows import Window
from groundwire_shared.quantities import Value, agrees, comparable, find_values, in_text
from groundwire_shared.text.words import WORD, term_of, terms_of

Status = Literal["confirmed", "derived", "absent"]

ADDRESSES = ("link", "email")
_JOINT = re.compile(r"[,;] | (?:and|but|while|et|mais) ")
_LITERAL = ("identifier", "quotation", *ADDRESSES)
_TOPIC_DISTANCE = 4
_JOINT_DISTANCE = 3
_DERIVED_FROM = 2
"""Passages."""


@dataclass(frozen=True)
class Stated:
    """A value in the window, and how well its surroundings match those of a claimed value."""

    value: Value
    passage: SourcePassage
    fit: float


@dataclass(frozen=True)
class ValueCheck:
    claimed: Value
    """Its offsets are into the statement's meaning."""
    status: Status
    backings: list[Stated]
    """The values in the window that agree with it, best placed first."""
    rival: Stated | None
    """The best-placed value that could fill the same slot, and differs."""

    @property
    def backing(self) -> Stated | None:
        return self.backings[0] if self.backings else None

    @property
    def rival_lead(self) -> float:
        """Above zero, a different value stands where this one should."""
        return (self.rival.fit if self.rival else 0) - (self.backing.fit if self.backing else 0)

    @property
    def outvoted(self) -> bool:
        return bool(self.rival) and (
            self.status == "absent" or (self.rival_lead > 0.05 and bool(self.backing))
        )


@lru_cache(maxsize=4096)
def values_in(text: str, language: str) -> list[Value]:
    return find_values(text, "fr" if language == "fr" else "en")


def is_exact(value: Value) -> bool:
    return getattr(value, "hedge", "exactly") == "exactly"


def likeliest_first(checks: list[ValueCheck]) -> list[ValueCheck]:
    """In "the A10 carries 400 kg" either value could be changed, but the subject comes first."""
    return sorted(checks, key=lambda check: (check.status != "absent", -check.claimed.start))


def in_sources(value: Value, index: SourceIndex) -> bool:
    return any(in_text(value, source.text) for source in index.sources)


def check_values(statement: Statement, window: Window, index: SourceIndex) -> list[ValueCheck]:
    claimed = values_in(statement.meaning, statement.language)
    if not claimed:
        return []
    stated = [
        (value, passage)
        for passage in window.passages
        for value in values_in(passage.text, index.language_of(passage))
    ]
    nearest = [pair for pair in stated if pair[1] in window.passages[:_DERIVED_FROM]]
    checks = []
    for value in claimed:
        placed = sorted(_placed(value, statement.meaning, stated, index), key=lambda s: -s.fit)
        backings = [s for s in placed if agrees(value, s.value)]
        # A value that the claim has too, such as the other end of a range, has its own slot.
        free = [s for s in placed if not any(agrees(other, s.value) for other in claimed)]
        rivals = [
            s
            for s in free
            if _competes(value, s.value, s.passage)
            and not _counts_another_thing(s, counted(value, statement.meaning))
        ]
        status: Status = "absent"
        if backings or (value.kind in _LITERAL and in_sources(value, index)):
            status = "confirmed"
        elif is_worked_out(value, statement.meaning, nearest):
            status = "derived"
        checks.append(ValueCheck(value, status, backings, rivals[0] if rivals else None))
    return checks


def _competes(claimed: Value, stated: Value, passage: SourcePassage) -> bool:
    """A bare number competes too if its unit is in a key, or one word on: "5 business days"."""
    if comparable(claimed, stated):
        return True
    stated_units, claimed_units = (getattr(value, "units", ()) for value in (stated, claimed))
    if stated.kind != "number" or stated_units or not claimed_units:
        return False
    return passage.kind == "fact" or bool(
        set(terms_of(claimed.text)[-1:]) & _label(stated, passage)
    )


def _label(value: Value, passage: SourcePassage) -> set[str]:
    """What a number counts: the terms of the two words after it, unless they start a phrase."""
    words = WORD.findall(_JOINT.split(passage.text[value.end :])[0])[:2]
    return {term for term in takewhile(bool, map(term_of, words)) if term}


def is_slot_for(stated: Stated, terms: set[str]) -> bool:
    """Whether the value's clause says just these terms, apart from what the value counts."""
    return terms <= clause_of(stated) <= terms | _label(stated.value, stated.passage)


def _counts_another_thing(stated: Stated, thing: list[str]) -> bool:
    """Of "3 cats and 4 dogs, and no other animals", neither number is a count of animals."""
    own = counted(stated.value, stated.passage.text)
    is_count = stated.value.kind == "number" and not getattr(stated.value, "units", ())
    named_apart = set(thing) <= set(terms_of(stated.passage.text)) - clause_of(stated)
    return is_count and bool(thing and own) and named_apart


def clause_of(stated: Stated) -> set[str]:
    """The terms around a value, as far as the nearest comma or conjunction."""
    text, value = stated.passage.text, stated.value
    before, after = _JOINT.split(text[: value.start])[-1], _JOINT.split(text[value.end :])[0]
    return set(terms_of(f"{before} {after}"))


def _placed(
    claimed: Value, meaning: str, stated: list[tuple[Value, SourcePassage]], index: SourceIndex
) -> Iterator[Stated]:
    around = _nearness(meaning, claimed)
    weights = {term: nearness * index.idf(term) for term, nearness in around.items()}
    total = sum(weights.values()) or 1
    for value, passage in stated:
        if agrees(claimed, value) or _competes(claimed, value, passage):
            there = dict.fromkeys(terms_of(passage.topic), _near(_TOPIC_DISTANCE))
            there |= _nearness(passage.text, value)
            fit = sum(weight * there.get(term, 0) for term, weight in weights.items()) / total
            yield Stated(value, passage, fit)


def _nearness(text: str, value: Value) -> dict[str, float]:
    """For each term outside the value, how near to it the term comes."""
    before = [terms_of(part)[::-1] for part in reversed(_JOINT.split(text[: value.start]))]
    after = [terms_of(part) for part in _JOINT.split(text[value.end :])]
    nearness: dict[str, float] = {}
    for clauses in (before, after):
        terms = ((joints, term) for joints, clause in enumerate(clauses) for term in clause)
        for distance, (joints, term) in enumerate(terms):
            nearness[term] = max(nearness.get(term, 0), _near(distance + _JOINT_DISTANCE * joints))
    return nearness


def _near(distance: int) -> float:
    return 1 / (1 + distance / 5)


def terms_beside(text: str, values: list[Value]) -> set[str]:
    """The terms of a text, apart from those that spell these values."""
    words = (
        w for w in WORD.finditer(text) if not any(v.start <= w.start() < v.end for v in values)
    )
    return {term for word in words if (term := term_of(word[0]))}
