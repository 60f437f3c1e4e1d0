"""Matches a claim's words with field labels: "costs" matches `price`."""

import re
from collections.abc import Mapping

from groundwire_shared.lang import ANY, cache_by_language
from groundwire_shared.quantities import Value
from groundwire_shared.text.words import WORD, term_of

OPPOSITES = {"origin": "destination", "destination": "origin"}
_OF_A_DIMENSION = {
    "money": "price",
    "mass": "weight",
    "duration": "duration",
    "temperature": "temperature",
}
MEASURES = frozenset(_OF_A_DIMENSION.values())
_JOINT = re.compile(r"[,;|] |\.\s| [-–—] |[()]")
_HYPHENATED = re.compile(r"([^\W\d]+)-([^\W\d]+)")
_UNNAMED_WORD_COST = 0.3


@cache_by_language(65536)
def attributes_of(text: str) -> frozenset[str]:
    return frozenset(name for name, words in ANY.attributes.items() if words.search(text))


@cache_by_language(65536)
def senses_of(word: str) -> frozenset[str]:
    """The word's term, and each attribute that it may stand for, marked with `@`."""
    attributes = {f"@{name}" for name in attributes_of(word)}
    return frozenset({term, *attributes} if (term := term_of(word)) else attributes)


def senses_in(text: str) -> set[str]:
    return {sense for word in WORD.findall(text) for sense in senses_of(word)}


def measures_of(value: Value) -> set[str]:
    """The attributes that a value's unit implies."""
    dimensions = (unit.dimension for unit in getattr(value, "units", ()))
    return {_OF_A_DIMENSION[each] for each in dimensions if each in _OF_A_DIMENSION}


def senses_near(text: str, value: Value) -> dict[str, float]:
    """For each sense in a claim, how closely it goes with this value, from 0 to 1."""
    near: dict[str, float] = {}
    before, after = text[: value.start], text[value.end :]
    sides = (
        (1.0, [WORD.findall(part)[::-1] for part in reversed(_JOINT.split(before))]),
        (0.9, [WORD.findall(part) for part in _JOINT.split(after)]),
    )
    for weight, clauses in sides:
        distance = 0
        for clause in clauses:
            for word in clause:
                # A preposition speaks only of what comes right after it.
                if term_of(word) or (weight == 1 and not distance):
                    for sense in senses_of(word):
                        near[sense] = max(near.get(sense, 0), weight / (1 + distance / 4))
                is_barrier = word[0].isdigit() or word in ANY.conjunctions
                distance += 4 if is_barrier else bool(term_of(word))
            distance += 4
    for joined in _HYPHENATED.finditer(text):  # "pick-up" names the label `pickup`.
        closeness = max((near.get(term_of(part) or "", 0) for part in joined.groups()), default=0)
        near |= dict.fromkeys(senses_of("".join(joined.groups())) - near.keys(), closeness)
    for attribute in measures_of(value):
        near[f"@{attribute}"] = max(near.get(f"@{attribute}", 0), 0.8)
    return near


def label_fit(label: str, near: Mapping[str, float]) -> float:
    """From 0 to 1, how well these senses name the label. "Economy" is not `basic economy`."""
    matches = [
        max(near.get(sense, 0) * (0.8 if sense[0] == "@" else 1) for sense in senses)
        for word in WORD.findall(label)
        if (senses := senses_of(word)) and (word not in ANY.fillers or not senses.isdisjoint(near))
    ]
    named = sum(matches)
    return named / (named + 1) / (1 + _UNNAMED_WORD_COST * matches.count(0))


def is_key_label(label: str) -> bool:
    return label.rpartition(" ")[2] in ANY.key_labels and "phone" not in attributes_of(label)
