"""Amounts written in digits, and the scale words that may follow any amount."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from groundwire_contracts.languages import Language
from groundwire_shared.lang import cache_by_language

from .patterns import SPACE, SPACES, WORD_END, any_of, fold, plural_follows
from .wording import NUMBERS


class Numeral(NamedTuple):
    """A bare amount in a text, before its sign, scale and unit are read."""

    start: int
    end: int
    amount: Decimal
    step: Decimal = Decimal(1)
    form: Literal["cardinal", "ordinal", "fraction"] = "cardinal"


_MOST_CHARACTERS = 28
_FIXED_SPACE = f"[{SPACES[1:]}]"
_SPACED = rf"(?:{SPACE}\d{{3}}){{1,6}}"
# With a decimal point, thousands are seldom grouped with spaces, and
# "250 400" is more often two numbers than one.
_CLEARLY_SPACED = rf"(?:{_FIXED_SPACE}\d{{3}}| \d{{3}}(?= 000|,\d\d?\b)| 000){{1,6}}"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})")
_SCALE_WORD = {
    language: re.compile(
        rf"(?:{SPACE}|-)?({any_of(wording.scales)})(?:{wording.plural_ending})?"
        rf"(?![^\W_]| {wording.not_after_a_scale.pattern})",
        re.IGNORECASE,
    )
    for language, wording in NUMBERS.items()
    if language != "any"
}
_SCALE_LETTERS = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "t": 10**12, "tn": 10**12}
_SCALE_LETTER = re.compile(rf"(?:{SPACE}(?=[kKM][€$]|M\b))?([kKmMbBT]|mn|tn){WORD_END}")


@cache_by_language(64)
def _numeral(language: Language) -> re.Pattern[str]:
    spaced = _SPACED if NUMBERS[language].decimal_mark == "," else _CLEARLY_SPACED
    return re.compile(
        r"(?:(?P<factor>\d{1,3}(?:[.,]\d{1,9})?) ?[×x*·] ?(?=10\^))?"
        r"(?P<base>10|2)(?P<power>\^[-−]?\d\d?(?![\d^]|[.,/]\d))"
        rf"|(?:(?P<whole>\d{{1,3}}){SPACE}?)?(?P<glyph>[¼-¾⅐-⅞])"
        rf"|(?<![/⁄])(?:(?P<units>\d{{1,2}}) )?(?P<over>\d\d?)[/⁄](?P<under>[2348]|16)(?![\d/])"
        rf"|(?P<rank>\d{{1,6}}){NUMBERS['any'].ordinal_endings}{WORD_END}"
        r"|\bQ(?P<quarter>[1-4])\b"
        rf"|(?P<digits>[1-9]\d{{0,2}}{spaced}(?!\d)(?:[.,]\d++)?"
        r"|(?:(?<![^\s($])\.)?\d++(?:[.,]\d++)*+)"
    )


def find_numerals(text: str, language: Language) -> Iterator[Numeral]:
    for match in _numeral(language).finditer(text):
        if match["power"]:
            yield _power(match)
        elif match["glyph"]:
            share = Decimal(unicodedata.numeric(match["glyph"]))
            yield fraction(*match.span(), int(match["whole"] or 0) + share)
        elif match["over"]:
            share = Decimal(match["over"]) / Decimal(match["under"])
            if share < 1:
                yield fraction(*match.span(), int(match["units"] or 0) + share)
        elif rank := match["rank"] or match["quarter"]:
            yield Numeral(*match.span(), Decimal(rank), form="ordinal")
        elif (amount := _read_digits(match["digits"], language)) is not None:
            yield Numeral(*match.span(), amount, last_place(amount))


def _power(match: re.Match[str]) -> Numeral:
    """A power of two or ten, or a number in scientific notation such as 3 × 10^8."""
    exponent = match["power"][1:].replace("−", "-")
    factor = Decimal((match["factor"] or "1").replace(",", "."))
    amount = factor * Decimal(match["base"]) ** int(exponent)
    return Numeral(*match.span(), amount, last_place(amount))


def fraction(start: int, end: int, amount: Decimal) -> Numeral:
    return Numeral(start, end, amount, Decimal("0.01"), "fraction")


def last_place(amount: Decimal) -> Decimal:
    """The value of the last digit: 0.01 for 3.25."""
    return Decimal(10) ** int(amount.as_tuple().exponent)


def _read_digits(written: str, language: Language) -> Decimal | None:
    if len(written) > _MOST_CHARACTERS:
        return None
    digits = "".join(written.split())
    marks = re.sub(r"\d", "", digits)
    if marks != NUMBERS[language].decimal_mark and _GROUPED.fullmatch(digits):
        return Decimal(re.sub("[.,]", "", digits))
    if len(marks) <= 1:
        return Decimal(digits.replace(",", "."))
    whole, _, decimals = digits.rpartition(marks[-1])
    if marks[-1] not in whole and _GROUPED.fullmatch(whole):
        return Decimal(f"{re.sub('[.,]', '', whole)}.{decimals}")
    return None  # a list such as "1,2,3"


def scale_after(text: str, position: int, language: Language, *, money: bool) -> tuple[int, int]:
    """The multiplier written after an amount, and where it ends."""
    if word := _SCALE_WORD[language].match(text, position):
        return NUMBERS[language].scales.get(fold(word[1]), 1), word.end()
    if letter := _SCALE_LETTER.match(text, position):
        # Without a currency, "5m" is a length unless it counts something, and "5B" is a flat.
        counts = letter[1] in ("m", "B") and plural_follows(text, letter.end())
        if money or counts or letter[1] in ("k", "K", "M"):
            return _SCALE_LETTERS[letter[1].lower()], letter.end()
    return 1, position
