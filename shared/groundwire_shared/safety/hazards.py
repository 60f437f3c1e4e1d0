"""The words by which a text involves a physical hazard."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from groundwire_shared.lang import Pattern, by_language, load_active, load_all
from groundwire_shared.text.normalize import folded

Hazard = Literal["electricity", "pressure", "chemicals", "moving parts", "heat"]


@dataclass(frozen=True)
class _Wording:
    words: dict[Hazard, Pattern]
    search_words: dict[Hazard, tuple[str, ...]]  # what a warning of the hazard most likely holds
    prefixes: Pattern  # what comes before a word's root, as in "desolder"


# Of all languages, so that no hazard is missed because its language was mistaken.
_WORDING = load_all(_Wording, "hazards")
_ACTIVE = load_active(_Wording, "hazards")
SEARCH_WORDS = by_language(
    lambda: {h: " ".join(words) for h, words in _ACTIVE.search_words.items()}
)
_PATTERNS = {hazard: re.compile(rf"\b{words}\b") for hazard, words in _WORDING.words.items()}
_PREFIX = re.compile(f"^{_WORDING.prefixes}")
_ROOT = 4


def hazards_in(text: str) -> Counter[Hazard]:
    """How often a text mentions each hazard."""
    words = folded(text)
    return +Counter({hazard: len(p.findall(words)) for hazard, p in _PATTERNS.items()})


def hazard_roots(text: str) -> set[str]:
    """The roots of a text's hazard words, which tell a drill ("dril") from a blade ("blad")."""
    words = folded(text)
    found = (word for pattern in _PATTERNS.values() for word in pattern.findall(words))
    return {_PREFIX.sub("", max(word.split(), key=len))[:_ROOT] for word in found}
