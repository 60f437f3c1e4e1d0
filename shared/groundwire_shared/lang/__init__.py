"""The words and messages of each language, which are data in a folder named for it.

A folder has one TOML file for each topic. A dataclass, which stands beside the code that uses it,
says what the file has to give. `load` reads it for one language, or for all of them together.
"""

from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang.files import load, read
from groundwire_shared.lang.messages import english, error_in_words, in_words, template
from groundwire_shared.lang.phrases import Pattern, Phrases
from groundwire_shared.lang.vocabulary import Vocabulary

__all__ = [
    "ANY",
    "LANGUAGES",
    "NOTICES",
    "Pattern",
    "Phrases",
    "english",
    "error_in_words",
    "in_words",
    "load",
    "template",
    "vocabulary",
]


def vocabulary(language: str) -> Vocabulary:
    """The general words of one language."""
    return load(Vocabulary, "words", language)


ANY = vocabulary("any")
"""For text whose language is unknown or mixed, such as English keys in a French conversation."""
NOTICES = frozenset(
    text for code in LANGUAGES for text in read("messages", code)["notices"].values()
)
"""The sentences that the corrector writes itself."""
