"""The words by which a question is read and answered, from each language's `answering.toml`."""

from dataclasses import dataclass

from groundwire_shared.lang import (
    Pattern,
    Phrases,
    by_language,
    cache_by_language,
    load,
    load_active,
)
from groundwire_shared.text.language import language_of
from groundwire_shared.text.words import terms_of


@dataclass(frozen=True)
class Wording:
    """The entries of `answering.toml`."""

    several_passages: str  # Opens an answer that quotes passages which conflict.
    back_references: Phrases  # Capitalised pronouns that refer to the sentence before.
    synonyms: tuple[Phrases, ...]  # Each group has an everyday word and the manuals' words for it.
    focus_openers: Phrases  # Question words before the thing asked for, such as "which".
    focus_fillers: Pattern  # What may stand between that word and the thing, such as " is the".
    focus_ends: Phrases  # Words that end the name of the thing asked for.
    asks_for_name: Phrases
    asks_for_advice: Pattern  # Needed only for the reader's language.
    asks_for_value: Pattern
    answer_forms: Pattern  # Words for the form of the answer, which say nothing of its subject.
    dimensions: dict[str, Phrases]  # By the dimension's name in `quantities`.
    dimension_verbs: Pattern  # Captures a verb or an adjective that asks for a dimension.
    loose_dimensions: Phrases  # Words for dimensions that a text may well put in other words.
    exact_attributes: Phrases  # Other attributes that have no synonym, such as "brand".
    comparisons: Pattern  # Asks whether the user's own measurement is acceptable.
    ranges: Pattern  # States a range or a limit.
    decibels: Phrases


def terms_in(words: Phrases) -> set[str]:
    return set(terms_of(" ".join(words.items)))


ANY_WORDING = load_active(Wording, "answering")
"""For one line of a manual, which is too short to tell its language."""
# The weights were fitted with the synonyms of every active language applied to each question.
SYNONYMS = by_language(
    lambda: ({term: group for group in map(terms_in, ANY_WORDING.synonyms) for term in group})
)


@cache_by_language(256)
def wording_of(text: str) -> Wording:
    """The wording of a text's language, or of the active ones if the text is too short to tell."""
    return load(Wording, "answering", language_of(text, "other"))
