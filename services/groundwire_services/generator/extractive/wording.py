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
    asks_for_advice: Pattern  # Needed only for the reader's language.
    answer_forms: Pattern  # Words for the form of the answer, which say nothing of its subject.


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
