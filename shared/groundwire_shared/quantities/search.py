"""Looking for a value, as a whole, anywhere in a long text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from unicodedata import normalize
from urllib.parse import unquote

from .addresses import host_and_path
from .identifiers import code_parts, phone_digits
from .patterns import SPACE, fold
from .values import Value

_JSON_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt]|([/\"]))")
_OMISSION = re.compile(r"\.\s?\.\s?\.|…|\[[^\[\]]{0,80}\]")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_OMISSION = 1000

_CONTINUES_CODE = r"[^\W_]|[-‑_](?:\d|(?-i:[A-Z](?![a-z])))|\.\d"
_CONTINUES_LINK = r"/?(?:[\w%=&+~@-]|[./]\w)"
_INSIDE_CODE = re.compile(r"(?:[^\W_]|\d\.|[A-Z][-‑])\Z")
_INSIDE_EMAIL = re.compile(r"[\w+%-]\Z|\w\.\Z")
_INSIDE_LINK = re.compile(r"(?:[\w@-]|(?<!www)(?<=\w)\.|\w/)\Z", re.IGNORECASE)


def in_text(claimed: Value, text: str) -> bool:
    """Whether an identifier, an e-mail address, a link or a quotation occurs in a text."""
    search: Callable[[str, str], bool] = {
        "identifier": _has_identifier,
        "email": _has_email,
        "link": _has_link,
    }.get(claimed.kind, _has_words)
    return search(claimed.text, text)


def _unescaped(text: str) -> str:
    return _JSON_ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else m[2] or " ", text)


def _whole_matches(pattern: str, text: str, inside: re.Pattern[str]) -> Iterator[re.Match[str]]:
    for match in re.finditer(pattern, text, re.IGNORECASE):
        if not inside.search(text, max(0, match.start() - 2), match.start()):
            yield match


def _has_identifier(identifier: str, text: str) -> bool:
    text = _unescaped(text)
    if not identifier.isdecimal() and (digits := phone_digits(identifier)):
        # One side may have a country code that the other lacks.
        national = digits[-10:] if digits[0] == "1" else digits[-9:]
        national = national if identifier.startswith(("+", "1-", "1 ")) else digits
        return bool(re.search(rf"(?:{SPACE}|[-.()]){{0,2}}".join(national) + r"(?!\d)", text))
    parts = code_parts(identifier)
    if not parts:
        return False
    pattern = "v?" if parts[0].isdigit() else ""
    for previous, part in zip(["", *parts], parts, strict=False):
        if previous.isdigit() and part.isdigit():
            pattern += "[-‑_.]"
        elif previous:
            # A space may split "FX 2041", but "a 10" is not "A10".
            pattern += rf"(?:[-‑–_]|{SPACE})?" if len(previous) > 1 else "[-‑–_]?"
        pattern += re.escape(part)
    return any(_whole_matches(f"{pattern}(?!{_CONTINUES_CODE})", text, _INSIDE_CODE))


def _has_email(address: str, text: str) -> bool:
    pattern = rf"{re.escape(address)}(?![\w-]|\.(?-i:[a-z]))"
    return any(_whole_matches(pattern, _unescaped(text), _INSIDE_EMAIL))


def _has_link(link: str, text: str) -> bool:
    host, path = host_and_path(link)
    # To name a site is not to invent a page, so any page of that site vouches for it.
    ending = _CONTINUES_LINK if path else r"[\w-]|\.(?-i:[a-z])"
    pattern = f"{re.escape(host)}(?-i:{re.escape(path)})(?!{ending})"
    return any(_whole_matches(pattern, unquote(_unescaped(text)), _INSIDE_LINK))


def _has_words(quotation: str, text: str) -> bool:
    """Whether a quotation's words occur in a text. Quoting often changes case and punctuation."""
    pieces = [
        words
        for piece in _OMISSION.split(_unescaped(quotation))
        if (words := _words(piece)).strip()
    ]
    source = _source_words(text)
    if not pieces:
        return False
    # Where each piece can end, given that those before it were found close by and in order.
    ends = [start + len(pieces[0]) - 1 for start in _places(pieces[0], source)]
    for piece in pieces[1:]:
        ends = [start + len(piece) - 1 for start in _soon_after(ends, _places(piece, source))]
    return bool(ends)


def _places(piece: str, source: str) -> Iterator[int]:
    start = source.find(piece)
    while start >= 0:
        yield start
        start = source.find(piece, start + len(piece) - 1)


def _soon_after(ends: list[int], starts: Iterator[int]) -> Iterator[int]:
    for start in starts if ends else ():
        passed = bisect_right(ends, start)
        if passed and start - ends[passed - 1] <= _LONGEST_OMISSION:
            yield start


def _words(text: str) -> str:
    return f" {' '.join(map(fold, _WORD.findall(normalize('NFC', text))))} "


@lru_cache(maxsize=4)  # an answer's quotations are all looked for in the same sources
def _source_words(text: str) -> str:
    return _words(_unescaped(text))
