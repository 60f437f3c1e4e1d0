"""A user's words as a query in which nothing is an operator."""

import re

from groundwire_shared.text.questions import asked_words

_PLAIN_WORD = re.compile(r"[^\W_]+(?:[-.,'’][^\W_]+)*")
_OPERATORS = {"AND", "OR", "NOT", "AROUND"}


def plain_query(text: str, *, most_chars: int, most_words: int = 50) -> str:
    words = [word.lower() if word in _OPERATORS else word for word in _PLAIN_WORD.findall(text)]
    query = " ".join(words[:most_words])
    return query if len(query) <= most_chars else query[: most_chars + 1].rpartition(" ")[0]


def key_words(text: str, subject: str = "") -> str:
    """Without figures: a false one would hide the page that has the true one."""
    words = [word for word in asked_words(text) if not word[0].isdigit() and len(word) > 1]
    return " ".join(dict.fromkeys([*subject.split(), *words]))
