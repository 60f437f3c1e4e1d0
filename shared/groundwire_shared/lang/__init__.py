"""The words and messages of each language, which are data in a folder named for it."""

import tomllib
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

from groundwire_shared.lang.phrases import Phrases
from groundwire_shared.lang.vocabulary import Vocabulary

__all__ = ["ANY", "LANGUAGES", "NOTICES", "Phrases", "messages", "vocabulary"]

LANGUAGES = ("en", "fr")


@cache
def vocabulary(language: str) -> Vocabulary:
    """The words of one language. For a language with no folder, those of all the others."""
    files = [_read(code, "words") for code in LANGUAGES if code == language]
    return Vocabulary(**_merged(files or [_read(code, "words") for code in LANGUAGES]))


def messages(language: str) -> dict[str, dict[str, str]]:
    """The texts that Groundwire writes, by section. A language with no folder gets English."""
    return _read(language if language in LANGUAGES else "en", "messages")


@cache
def _read(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / language / f"{name}.toml").read_text("utf-8"))


def _merged(tables: list[dict[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for key in dict.fromkeys(key for table in tables for key in table):
        values = [table[key] for table in tables if key in table]
        is_table = isinstance(values[0], dict)
        merged[key] = _merged(values) if is_table else reduce(or_, map(Phrases.parse, values))
    return merged


ANY = vocabulary("any")
"""For text whose language is unknown or mixed, such as English keys in a French conversation."""
NOTICES = frozenset(text for code in LANGUAGES for text in messages(code)["notices"].values())
"""The sentences that the corrector writes itself."""
