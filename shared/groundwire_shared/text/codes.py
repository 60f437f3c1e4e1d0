"""Tells near-identical codes apart, such as E1 and E7 or 4.1 and 4.10, which the models confuse."""

import re
from dataclasses import dataclass

from groundwire_shared.lang import Phrases, load_all


@dataclass(frozen=True)
class CodeWords:
    """The entries of `codes.toml`."""

    range_words: Phrases  # Stand between two codes, as in "E1 to E9".
    numbered: Phrases  # Make a code of the bare number after them, as in "alarm 4.10".
    versions: Phrases  # Stand before the number of a version.


CODE_WORDS = load_all(CodeWords, "codes")
NUMBER = r"\d{1,9}(?:\.\d{1,4}){0,3}(?!\d)"
_CODE = re.compile(rf"\b([A-Z]{{1,4}})-?({NUMBER})(?:-?([A-Z]{{1,2}})\b)?")
_ANY_CASE = re.compile(rf"(?i)\b([A-Z]{{1,4}})-?({NUMBER})(?:-?(?!(?-i:s)\b)([A-Z]{{1,2}})\b)?")
_AFTER_A_WORD = re.compile(rf"(?i)\b{CODE_WORDS.numbered.pattern}:? #?({NUMBER})")
_TO = rf"(?:[-–…]|{CODE_WORDS.range_words.pattern})"
_RANGE = re.compile(rf"\b([A-Z]{{0,4}})-?(\d{{1,6}}) ?{_TO} ?\1-?(\d{{1,6}})\b")


@dataclass(frozen=True)
class _Code:
    family: str
    """Its letters, which a code such as "alarm 4.10" lacks."""
    number: str


def has_only_other_codes(asked: str, text: str) -> bool:
    """Whether a question or a claim names a code, and the text has only others of its family."""
    wanted = _lettered(_ANY_CASE, asked) | _bare(_AFTER_A_WORD, asked)
    if not wanted:
        return False
    given = _lettered(_CODE, text) | _bare(_AFTER_A_WORD, text)
    families = {code.family for code in given - wanted}
    present = _lettered(_ANY_CASE, text) | _bare(re.compile(NUMBER), text)
    return any(c.family in families and not _is_in_range(c, text) for c in wanted - present)


def without_product_code(text: str, title: str) -> str:
    """The text without the code in its document's title, if the title has just one."""
    named = _lettered(_CODE, title)
    if len(named) != 1 or _lettered(_CODE, text) != named:
        return text
    return " ".join(_CODE.sub("", text).split()) or text


def spellings(text: str) -> list[str]:
    """Each code of a text, both joined and split, since "LX-723" is also written "LX723"."""
    codes = _ANY_CASE.findall(text)
    return [f"{a}{n}{z} {a} {n}{z} {a}{n} {n}" for a, n, z in codes if len(a) > 1 or len(n) > 1]


def _lettered(pattern: re.Pattern[str], text: str) -> set[_Code]:
    return {
        # V2 covers V2.1. `versions.py` compares the rest.
        _Code(a.upper(), (n.partition(".")[0] if a in "vV" else n).lstrip("0") + z.upper())
        for a, n, z in pattern.findall(text)
    }


def _bare(pattern: re.Pattern[str], text: str) -> set[_Code]:
    return {_Code("", number.lstrip("0")) for number in pattern.findall(text)}


def _is_in_range(code: _Code, text: str) -> bool:
    """Whether a range in the text includes the code, as "E1 to E9" includes E4."""
    ranges = (found[1:] for found in _RANGE.findall(text) if found[0] == code.family)
    return code.number.isdigit() and any(int(a) <= int(code.number) <= int(b) for a, b in ranges)
