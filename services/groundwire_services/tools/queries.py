"""Builds search queries from a user's text."""

import re

from groundwire_shared.text.questions import asked_words

_PLAIN_WORD = re.compile(r"[^\W_]+(?:[-.,'’][^\W_]+)*")
_OPERATORS = {"AND", "OR", "NOT", "AROUND"}


def plain_query(text: str, *, most_chars: int, most_words: int = 50) -> str:
    """The text's words within the limits, with nothing that reads as a search operator."""
    words = [word.lower() if word in _OPERATORS else word for word in _PLAIN_WORD.findall(text)]
    query = " ".join(words[:most_words])
    return query if len(query) <= most_chars else query[: most_chars + 1].rpartition(" ")[0]


def keywords(text: str, subject: str = "") -> str:
    """The subject and content words. Numbers are left out: a false one would hide the true page."""
    words = [word for word in asked_words(text) if not word[0].isdigit() and len(word) > 1]
    return " ".join(dict.fromkeys([*subject.split(), *words]))
