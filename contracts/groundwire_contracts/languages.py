"""The one list of the languages that Groundwire has words for."""

from typing import Literal, get_args

Language = Literal["en", "fr", "de", "es"]
"""Each has a folder of data in `groundwire_shared/lang`."""

LANGUAGES: tuple[Language, ...] = get_args(Language)


def known(language: str | None) -> Language:
    """The language itself if Groundwire has words for it, and English otherwise."""
    return next((code for code in LANGUAGES if code == language), "en")
