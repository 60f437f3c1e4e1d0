"""Runs the readers in turn, the most specific first, so that no digit is read twice."""

import re
from collections.abc import Iterable

from .addresses import find_addresses
from .dates import find_calendar_words, find_dates
from .identifiers import find_identifiers
from .numbers import find_numbers
from .quotations import find_quotations
from .times import find_named_times, find_times
from .values import Language, Value

_BLANK = "\0"
_DIGIT = re.compile(r"\d")
# Digits that state nothing: list markers, citations, time zones, set phrases and escapes.
_NOT_VALUES = re.compile(
    r"^[ \t#*>]{0,12}\d{1,2}[.)](?=\**[ \t]+\S)"
    r"|\[\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,20}\]"
    r"|\b(?i:passages?|steps?|sources?|étapes?) \d\d?(?:(?:,| and| et| &|, and) \d\d?){0,5}"
    r"(?=[:)]|[,.](?!\d)| (?:states?|says?|mentions?)\b)"
    r"|(?<=:\d\d:\d\d)[+-]\d\d:?00(?![:\d])"
    r"|(?:(?<=UTC)|(?<=GMT))[-+−]\d\d?(?::?\d\d)?"
    r"|\b(?:24/7|24h/24|7j/7|9/11|401\(?k\)?)(?!\w)"
    r"|\\u[0-9a-fA-F]{4}|&#\d{1,6};|\\[nt]",
    re.MULTILINE,
)


class _Page:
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


def find_values(text: str, language: Language = "en") -> list[Value]:
    """The values of a text, in order. None overlap, except that a quotation may hold others."""
    page = _Page(text)
    if "." in text[:-1] or "/" in text:
        page.take(find_addresses(text))
    if _DIGIT.search(page.unread):
        page.skip(_NOT_VALUES)
        page.take(find_dates(page.unread, language))
        page.take(find_times(page.unread, language))
        page.take(find_identifiers(page.unread))
    page.take(find_calendar_words(page.unread, language))
    page.take(find_named_times(page.unread, language))
    page.take(find_numbers(page.unread, language))
    # The sort is stable, so a quotation comes before a value that fills it.
    return sorted([*find_quotations(text), *page.values], key=lambda v: (v.start, -v.end))
