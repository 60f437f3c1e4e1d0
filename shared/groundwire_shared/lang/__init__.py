"""The words and messages of each language, which are data in a folder named for it.

A folder has one TOML file for each topic. A dataclass, which stands beside the code that uses it,
says what the file has to give. `load` reads it for one language, and `load_active` for the
languages of the texts in hand, which `active.py` describes.
"""

from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang.active import (
    active_languages,
    also_reading,
    by_language,
    cache_by_language,
    languages_for,
    main_language,
    reading,
)
from groundwire_shared.lang.files import load, load_active, load_all, read
from groundwire_shared.lang.messages import english, error_in_words, in_words, template
from groundwire_shared.lang.phrases import Pattern, Phrases
from groundwire_shared.lang.vocabulary import Vocabulary

__all__ = [
    "ANY",
    "LANGUAGES",
    "NOTICES",
    "Pattern",
    "Phrases",
    "active_languages",
    "also_reading",
    "by_language",
    "cache_by_language",
    "english",
    "error_in_words",
    "in_words",
    "languages_for",
    "load",
    "load_active",
    "load_all",
    "main_language",
    "reading",
    "template",
    "vocabulary",
]


def vocabulary(language: str) -> Vocabulary:
    """The general words of one language."""
    return load(Vocabulary, "words", language)


ANY = load_active(Vocabulary, "words")
"""The general words of any active language, such as English keys in a French conversation."""
NOTICES = frozenset(
    text for code in LANGUAGES for text in read("messages", code)["notices"].values()
)
"""The sentences that the corrector writes itself."""
