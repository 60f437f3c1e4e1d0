"""A change to a text, and deletions that keep its markup and capitals right."""

import re
from typing import NamedTuple

_PAIRED_MARKS = {
    "**": re.compile(r"\*\*"),
    "`": re.compile("`"),
    "*": re.compile(r"(?<![\w*])\*(?=\w)|(?<=[^\s*])\*(?![\w*])"),
    "_": re.compile(r"(?<![\w_])_(?=[^\W_])|(?<=[^\s_])_(?!\w)"),
}
_PLAIN_WORD = re.compile(r"[^\W\d]+(?=[\s'’,])")


class Change(NamedTuple):
    start: int
    end: int
    new: str = ""


def deletion(text: str, start: int, end: int, *, opens_sentence: bool = False) -> Change:
    """The deletion of a range. It keeps emphasis paired, and capitalises a new first word."""
    kept = "".join(
        mark for mark, found in _PAIRED_MARKS.items() if _count(found, text, start, end) % 2
    )
    word = _PLAIN_WORD.match(text, end)
    if opens_sentence and word and word[0].islower():
        return Change(start, end + 1, kept + word[0][0].upper())
    return Change(start, end, kept)


def _count(mark: re.Pattern[str], text: str, start: int, end: int) -> int:
    return sum(found.start() < end for found in mark.finditer(text, start, end + 1))


def before_full_stop(text: str, start: int, end: int) -> int:
    """Where the sentence's words end and its closing marks begin."""
    closing = re.search(r"(?:\s?[.!?:…。]+[*_]*)?(?:\s?\[\^?[\d, ]+\])*[.]?$", text[start:end])
    return start + closing.start() if closing else end
