"""A numeral with all that belongs to it: sign, currency, scale, unit and hedge."""

import re
from dataclasses import replace

from groundwire_contracts.languages import Language
from groundwire_shared.lang import by_language

from .hedges import hedge_around, mentions_decrease
from .number_words import find_number_words
from .numerals import Numeral, find_numerals, scale_after
from .patterns import DASH, SPACE, comes_after, text_before
from .units import currency_before, unit_after
from .values import Number, Value
from .wording import NUMBERS
from .years import as_year, looks_like_year

_ANY = NUMBERS["any"]
# A dash is a minus only where it cannot join two things.
_MINUS = by_language(
    lambda: re.compile(
        rf"(?:(?<![^\s(\[:=|\"'*~$€£])(?<![\d%]\s)[-–]|(?<!\d)−|\b{_ANY.minus.pattern} )\Z"
    )
)
_LONGEST_MINUS = 12
_RANGE_LINK = by_language(
    lambda: re.compile(
        rf"{SPACE}?{DASH}{SPACE}?|[- ]{_ANY.range_links.pattern}[- ]|( {_ANY.and_words.pattern} )"
    )
)


def find_numbers(text: str, language: Language) -> list[Value]:
    """Numbers, and the years that are written like them."""
    numbers: list[Number] = []
    for numeral in sorted([*find_numerals(text, language), *find_number_words(text, language)]):
        taken = numbers[-1].end if numbers else 0
        if numeral.start >= taken and (number := _read(numeral, text, taken, language)):
            if numbers and _form_a_range(numbers[-1], number, text):
                numbers[-1], number = _share_measure(numbers[-1], number)
            numbers.append(number)
    return [as_year(number, text) or number for number in numbers]


def _read(numeral: Numeral, text: str, taken: int, language: Language) -> Number | None:
    figure_start, negative = _with_sign(text, numeral.start, taken)
    start, end = figure_start, numeral.end
    currency = currency_before(text, start)
    if currency and (currency.edge < taken or numeral.form == "ordinal"):
        currency = None
    if currency:
        start, sign_leads = _with_sign(text, currency.edge, taken)
        negative = negative or sign_leads
    elif text[start - 1 : start].isalnum():
        return None

    scale, units = 1, currency.units if currency else ()
    if numeral.form != "ordinal":
        scale, end = scale_after(text, end, language, money=currency is not None)
    figure_end = end
    if numeral.form != "ordinal" and (unit := unit_after(text, end, language, scaled=scale > 1)):
        # After "$5", only a more exact currency is a unit: "$5 CAD", but not "$5 day pass".
        narrowed = tuple(u for u in unit.units if u in units) if currency else unit.units
        if narrowed:
            units, end = narrowed, unit.edge
    if text[end : end + 1].isalnum() and text[end - 1].isalnum():
        return None

    before = text_before(text, start)
    return Number(
        "number",
        start,
        end,
        text[start:end],
        language,
        amount=(-numeral.amount if negative else numeral.amount) * scale,
        step=numeral.step * scale if scale >= 1000 else numeral.step,
        figure=(figure_start - start, figure_end - start),
        scale=scale,
        form=numeral.form,
        units=units,
        hedge=hedge_around(before, text, end),
        is_decrease=mentions_decrease(before),
    )


def _with_sign(text: str, start: int, taken: int) -> tuple[int, bool]:
    minus = _MINUS.search(text, max(taken, start - _LONGEST_MINUS), start)
    return (minus.start(), True) if minus else (start, False)


def _form_a_range(low: Number, high: Number, text: str) -> bool:
    link = _RANGE_LINK.fullmatch(text, low.end, high.start)
    if not link or "ordinal" in (low.form, high.form):
        return False
    if link[1] and not comes_after(_ANY.between, text, low.start):
        return False
    # "from 3 in 2019 to 5 %" is no range, but "1500-2000 km" is.
    return not looks_like_year(low) or low.amount < high.amount / high.scale < 2 * low.amount


def _share_measure(low: Number, high: Number) -> tuple[Number, Number]:
    """Both ends of "$3-5 million", each with the unit and scale written on the other."""
    if low.scale == 1 and high.scale > 1 and low.amount < high.amount / high.scale:
        scale = high.scale
        low = replace(low, amount=low.amount * scale, step=low.step * scale, scale=scale)
    if low.figure[0] > 0 and not high.units and not looks_like_year(high):
        high = replace(high, units=low.units)
    if low.hedge == "about":
        high = replace(high, hedge="about")
    return replace(low, units=low.units or high.units), high
