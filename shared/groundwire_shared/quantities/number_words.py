"""Amounts written in words. text2num does the arithmetic; this decides what is a number at all."""

import re
from collections.abc import Iterator
from decimal import Decimal

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from groundwire_contracts.languages import Language
from groundwire_shared.lang import by_language

from .numerals import Numeral, fraction, last_place, scale_after
from .patterns import SPACE, WORD_END, WORD_START, comes_after, fold, plural_follows
from .units import unit_after
from .wording import NUMBERS

_RUN = {
    language: re.compile(
        rf"{WORD_START}(?:(?P<fraction>{own.fractions})|{own.article_before_scale}"
        rf"|(?:{own.words.pattern}|{own.article_before_words})"
        rf"(?:(?:{SPACE}|-){(own.words | own.later_words).pattern}{WORD_END}){{0,11}}){WORD_END}",
        re.IGNORECASE,
    )
    for language, own in NUMBERS.items()
    if language != "any"
}
_WORD = re.compile(r"\w+")
_DIGITS = re.compile(r"(\d+(?:[.,]\d+)?)(\.?[^\W\d]*)")
_AND_A_HALF = by_language(lambda: re.compile(rf"{NUMBERS['any'].and_a_half}\b"))


def find_number_words(text: str, language: Language) -> Iterator[Numeral]:
    position = 0
    while run := _RUN[language].search(text, position):
        numeral = (_read_fraction if run["fraction"] else _read_run)(run, language)
        position = numeral.end if numeral else run.end()
        if numeral and _is_meant_as_number(numeral, text, language):
            if half := _AND_A_HALF.match(text, numeral.end):
                position = half.end()
                numeral = fraction(numeral.start, position, numeral.amount + Decimal("0.5"))
            yield numeral


def _read_fraction(run: re.Match[str], language: Language) -> Numeral | None:
    words, own = fold(run[0]), NUMBERS[language]
    if own.parts.match(words) and comes_after(own.before_a_part, run.string, run.start()):
        return None
    numerator = next((n for word, n in own.numerators.items() if words.startswith(word)), 1)
    denominator = next((n for word, n in own.denominators.items() if word in words), 2)
    return fraction(*run.span(), Decimal(numerator) / denominator)


def _read_run(run: re.Match[str], language: Language) -> Numeral | None:
    """The longest beginning of the run that is one number: "five" in "five and six"."""
    words, own = list(_WORD.finditer(run.string, *run.span())), NUMBERS[language]
    spelled = [own.read_as.get(word[0].lower(), word[0].lower()) for word in words]
    for count in range(len(words), 0, -1):
        last, end = spelled[count - 1], words[count - 1].end()
        # A closing "million" is left to be read as a scale, since it sets the precision.
        is_scale = own.scales.get(last.removesuffix(own.plural_ending), 1) >= 10**6
        if is_scale or comes_after(own.ends_in_a_unit, run.string, end):
            continue
        digits = _DIGITS.fullmatch(alpha2digit(" ".join(spelled[:count]), language, 0))
        if digits:
            amount = Decimal(digits[1].replace(",", "."))
            numeral = Numeral(run.start(), end, amount, last_place(amount))
            return numeral._replace(form="ordinal") if digits[2] else numeral
    return None


def _is_meant_as_number(numeral: Numeral, text: str, language: Language) -> bool:
    word, own = fold(text[numeral.start : numeral.end]), NUMBERS[language]
    if comes_after(own.not_numbers, text, numeral.end):
        return False
    if numeral.form == "ordinal":
        if text.startswith((" ", "-"), numeral.end) and own.not_after_a_rank.regex.match(
            text, numeral.end + 1
        ):
            return False
        # "First, ...", "at first" and "a second chance" rank nothing.
        return numeral.amount > 3 or comes_after(own.before_a_rank, text, numeral.start)
    if word not in own.ambiguous:
        return True
    if scale_after(text, numeral.end, language, money=False)[0] > 1:
        return True
    if word in own.ambiguous_counts and plural_follows(text, numeral.end):
        return True
    if _AND_A_HALF.match(text, numeral.end):
        return True
    unit = unit_after(text, numeral.end, language, scaled=False)
    return unit is not None and text[numeral.end + 1 : unit.edge] not in own.vague_units.items
