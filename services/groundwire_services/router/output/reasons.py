"""The reasons for verdicts in the reader's language. A failure's cause stays as it is."""

import re
from functools import cache

from groundwire_shared.lang import messages

_HOLE = "(.+?)"
_ENDING = r"(?= The (?:sources disagree|tool )|\Z) ?"


def in_language(reason: str, language: str) -> str:
    """The translation of a reason, which may be several reasons in a row."""
    for pattern, translation in _translations(language):
        if found := pattern.match(reason):
            spaced = re.sub("(?<=«) | (?=[»:])", "\u00a0", translation)
            rest = in_language(reason[found.end() :], language)
            return f"{spaced.format(*found.groups())} {rest}".strip()
    return reason


@cache
def _translations(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(_HOLE.join(map(re.escape, english.split("{}"))) + _ENDING, re.DOTALL), text)
        for english, text in messages(language)["reasons"].items()
    ]
