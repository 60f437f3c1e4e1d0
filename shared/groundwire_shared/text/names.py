"""The names in a sentence, and which of them it is about."""

import re
from dataclasses import dataclass

from groundwire_shared.lang import Phrases, by_language, load_active
from groundwire_shared.text.questions import asked_words


@dataclass(frozen=True)
class _Wording:
    particles: Phrases  # small words inside a name
    not_names: Phrases  # have a capital only because they open a sentence
    nationalities: Phrases  # have a capital, and name nobody
    pronouns: Phrases  # refer to the subject of the sentence before
    articles: Phrases  # open a description, as in "The company"; case matters
    elisions: Phrases  # stand before a name with no space; case matters


# Of all active languages, because a name keeps its own words in any text.
_WORDING = load_active(_Wording, "names")
_CAPITALISED = r"(?:[A-ZÀ-Þ]\.|[A-ZÀ-Þ][\w&-]*(?:['’](?!s\b)\w+)?)"
_NAME = by_language(
    lambda: re.compile(
        rf"(?<![\w-]){_CAPITALISED}(?: +(?:{_WORDING.particles.pattern} ){{0,2}}{_CAPITALISED})*"
    )
)
_REFERS_BACK = by_language(
    lambda: re.compile(rf"(?i)(?:[^,]{{1,30}}, )?{_WORDING.pronouns.pattern}\b")
)
_DESCRIPTION = by_language(
    lambda: re.compile(rf"{_WORDING.articles.pattern}(?:(?<=['’])| )[a-zà-ÿ]")
)


def names_in(sentence: str) -> list[str]:
    """The names in order. The first may be just a capitalised word, as in "Water boils"."""
    names = (_without_opening(found[0]) for found in _NAME.finditer(sentence))
    return list(
        dict.fromkeys(name for name in names if name and name not in _WORDING.nationalities.items)
    )


def subject_of(sentence: str, before: str = "") -> str:
    """The name that a sentence is about, or `before` if it keeps to that earlier subject."""
    names = names_in(sentence)
    goes_on = not names or _DESCRIPTION.match(sentence) or _REFERS_BACK.match(sentence)
    # "Curie" after "Marie Curie".
    if before and (goes_on or set(names[0].split()) < set(before.split())):
        return before
    return names[0] if names else ""


def _without_opening(name: str) -> str:
    """A name without leading words that only open the sentence, such as "In" of "In Paris"."""
    words = re.sub(f"^{_WORDING.elisions.pattern}", "", name).split()
    while words and (words[0].lower() in _WORDING.not_names.items or not asked_words(words[0])):
        del words[0]
    return " ".join(words) if words and not words[0].islower() else ""
