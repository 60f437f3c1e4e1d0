"""Finds the values of a text. The most specific parser runs first, so no digit is read twice."""

import re
from collections.abc import Iterable

from groundwire_contracts.languages import Language, known
from groundwire_shared.lang import also_reading, by_language, main_language

from .addresses import find_addresses
from .dates import find_calendar_words, find_dates
from .identifiers import find_identifiers
from .numbers import find_numbers
from .quotations import find_quotations
from .times import find_named_times, find_times
from .values import Value
from .wording import NUMBERS

_ANY = NUMBERS["any"]
_BLANK = "\0"
_DIGIT = re.compile(r"\d")
# Digits that state nothing: list markers, citations, time zones, set phrases and escapes.
_NOT_VALUES = by_language(
    lambda: re.compile(
        r"^[ \t#*>]{0,12}\d{1,2}[.)](?=\**[ \t]+\S)"
        r"|\[\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,20}\]"
        rf"|\b(?i:{_ANY.cited_parts.pattern}) \d\d?"
        rf"(?:(?:,| &|,? {_ANY.and_words.pattern}) \d\d?){{0,5}}"
        rf"(?=[:)]|[,.](?!\d)| {_ANY.citing_verbs.pattern}\b)"
        r"|(?<=:\d\d:\d\d)[+-]\d\d:?00(?![:\d])"
        r"|(?:(?<=UTC)|(?<=GMT))[-+−]\d\d?(?::?\d\d)?"
        rf"|\b{_ANY.set_phrases.pattern}(?!\w)"
        r"|\\u[0-9a-fA-F]{4}|&#\d{1,6};|\\[nt]",
        re.MULTILINE,
    )
)


class _Scanner:
    """A text from which each value is blanked out as it is taken."""

    def __init__(self, text: str) -> None:
        self.unread = text
        self.values: list[Value] = []

    def take(self, found: Iterable[Value]) -> None:
        candidates = list(found)
        if not candidates:
            return
        characters = list(self.unread)
        for value in candidates:
            if _BLANK not in characters[value.start : value.end]:
                characters[value.start : value.end] = _BLANK * len(value.text)
                self.values.append(value)
        self.unread = "".join(characters)

    def skip(self, pattern: re.Pattern[str]) -> None:
        self.unread = pattern.sub(lambda match: _BLANK * len(match[0]), self.unread)


def find_values(text: str, language: str | None = None) -> list[Value]:
    """The values of a text, in order. None overlap, except that a quotation may hold others."""
    own = known(language or main_language())
    with also_reading(own):
        return _values(text, own)


def _values(text: str, language: Language) -> list[Value]:
    scanner = _Scanner(text)
    if "." in text[:-1] or "/" in text:
        scanner.take(find_addresses(text))
    if _DIGIT.search(scanner.unread):
        scanner.skip(_NOT_VALUES)
        scanner.take(find_dates(scanner.unread, language))
        scanner.take(find_times(scanner.unread, language))
        scanner.take(find_identifiers(scanner.unread))
    scanner.take(find_calendar_words(scanner.unread, language))
    scanner.take(find_named_times(scanner.unread, language))
    scanner.take(find_numbers(scanner.unread, language))
    # The sort is stable, so a quotation comes before a value that fills it.
    return sorted([*find_quotations(text), *scanner.values], key=lambda v: (v.start, -v.end))
