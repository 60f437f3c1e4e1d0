"""Superscripts and subscripts, written so that their digits do not join the number before them.

Tokenizers turn "10⁶" into "106" and "$85²" into "$852". So a power becomes `10^6`, and a
footnote mark `[^2]`. A unit such as m² stays as it is.
"""

import re
from collections.abc import Callable, Container, Iterator

_PLAIN, _RAISED, _LOWERED = "0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "₀₁₂₃₄₅₆₇₈₉"
_RAISE = str.maketrans(f"{_PLAIN}−–", f"{_RAISED}⁻⁻")
_TO_PLAIN = str.maketrans(_RAISED + _LOWERED, _PLAIN + _PLAIN[:10])
_NUMBER = re.compile(r"[-+−–]?\d+|\d?[-+−–]")
_NOTE_MARK = re.compile(r"[(\[]?(\d{1,3}(?:[,–-] ?\d{1,3})*|[a-df-h])[)\]]?")
_EXPONENT = re.compile(r"[-−]?(?:\d+[./]\d+|\d*[nxk](?:[-+−]\d+)?)")
_SCRIPT = re.compile(
    rf"""
      (?P<raised>⁽?[{_RAISED}]++(?:[,˒]\ ?[{_RAISED}]++)*+⁾?) | (?P<lowered>[{_LOWERED}]++)
    | <sup>(?P<sup>[^<>]{{1,20}})</sup> | <sub>(?P<sub>[^<>]{{1,20}})</sub>
    | \^(?P<pandoc>[-−]?\d{{1,3}})\^(?![\d(]) | (?<=[A-Za-z])~(?P<tilde>\d{{1,2}})~(?!~)
    """,
    re.VERBOSE,
)
_NOTE = re.compile(
    rf"(?m)^[ \f>-]*+(?:([{_RAISED}]++)|\[\^(\d++)\]|<sup>(\d++)</sup>|(\d\d?) (?=[A-ZÀ-Ý]))"
)
_BASE = re.compile(r"(?<![\w.,])(?P<money>[$€£¥] ?)?(?P<digits>\d[\d.,]*)(?<=\d)\Z")
_TIMES = re.compile(r"\d ?[×x*·] ?10\Z")
_UNIT = re.compile(r"(?:(?<![^\W\d])(?:[kcdmµμn]?m|ft|yd|mi|mc|[^\W\d])|\d ?in|[a-z\d]\))\Z")
# An isotope such as ¹⁴C, or a fraction.
_SYMBOL_FOLLOWS = re.compile(r"[A-Z](?![a-z ])|[A-Z] [a-z]|[⁄/]")
_LOOK_BACK = 30

Notes = Callable[[], Container[str]]
"""Gives the numbers of the footnotes nearby. Few texts need them, so they are found on demand."""


def superscript(text: str) -> str:
    """Text that a file sets above the line. An ending such as the "th" of "4th" is unchanged."""
    bare = text.strip()
    if _NUMBER.fullmatch(bare):
        written = bare.translate(_RAISE)
    elif mark := _NOTE_MARK.fullmatch(bare):
        written = f"[^{mark[1]}]"
    else:
        written = f"^{bare}" if _EXPONENT.fullmatch(bare) else bare
    return text.replace(bare, written)


def subscript(text: str) -> str:
    """Text that a file sets below the line."""
    return text.translate(str.maketrans(_PLAIN[:10], _LOWERED))


def notes_in(text: str) -> set[str]:
    """The numbers with which lines begin as footnotes do."""
    return {"".join(found).translate(_TO_PLAIN) for found in _NOTE.findall(text)}


def has_script(text: str) -> bool:
    return _SCRIPT.search(text) is not None


def script_readings(text: str, notes: Notes) -> Iterator[tuple[int, int, str]]:
    """The range of each superscript and subscript, and how it is written on the line."""
    for found in _SCRIPT.finditer(text):
        before = text[max(0, found.start() - _LOOK_BACK) : found.start()]
        written = found[found.lastgroup or 0].strip("⁽⁾").replace("˒", ",")
        if found.lastgroup in ("lowered", "sub", "tilde"):
            is_joined = before[-1:].isdigit()
            yield *found.span(), "_" * is_joined + written.translate(_TO_PLAIN)
            continue
        raised = written if found["raised"] else superscript(written)
        if raised[0] in _RAISED:
            is_symbol = not before[-1:].isalnum() and _SYMBOL_FOLLOWS.match(text, found.end())
            raised = (
                raised
                if is_symbol or text.startswith("⁄", found.end())
                else (_read(raised, before, notes))
            )
        yield *found.span(), raised


def with_scripts_read(text: str, notes: Notes, *, keep_powers: bool = False) -> str:
    """The text with each superscript as a power, a footnote mark or part of a unit."""
    parts, done = [], 0
    for start, end, read in script_readings(text, notes):
        if not (keep_powers and read.startswith("^")):
            parts += [text[done:start], read]
            done = end
    return "".join([*parts, text[done:]])


def _read(raised: str, before: str, notes: Notes) -> str:
    digits = raised.translate(_TO_PLAIN)
    if _is_power(before, digits, notes):
        return f"^{digits}"
    is_unit = digits in ("2", "3", "4") and _UNIT.search(before)
    is_signed = digits[0] in "+-" or digits[-1] in "+-"  # a charge, or a unit such as s⁻¹
    return raised if is_unit or is_signed or len(digits) > _LOOK_BACK else f"[^{digits}]"


def _is_power(before: str, exponent: str, notes: Notes) -> bool:
    if _TIMES.search(before):
        return exponent[-1].isdigit()
    if not (base := _BASE.search(before)) or not exponent[-1].isdigit():
        return False
    if exponent[0] in "+-":
        return True
    if exponent == "1" or "," in exponent or base["money"] or len(base["digits"]) > 2:
        return False
    return exponent not in notes()
