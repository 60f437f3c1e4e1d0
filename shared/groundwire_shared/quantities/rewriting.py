"""Writes a source's value in the style of the claim that it corrects."""

import re
from decimal import Decimal

from groundwire_contracts.languages import Language
from groundwire_shared.lang import by_language

from .agreement import with_weekday
from .patterns import SPACES
from .units import UNIT_LINK, inflected, is_name, name_of
from .values import Date, DateField, Number, Time, Value
from .wording import DATES, NUMBERS, TIMES, UNITS

_GROUPED = re.compile(r"\d{1,3}\D\d{3}")
_UNIT_SUFFIX = by_language(lambda: re.compile(rf"([{SPACES}‑-]?)(?:{UNIT_LINK})?(.*)", re.DOTALL))
_MERIDIEM = re.compile(r"(\s?)([ap])(\.?\s?m\.?)$", re.IGNORECASE)


def rewrite(claimed: Value, stated: Value) -> str:
    """The text to put in place of `claimed.text`."""
    match claimed, stated:
        case Number(), Number():
            return _number(claimed, stated)
        case Date(), Date():
            return _date(claimed, stated)
        case Time(), Time():
            return _time(claimed, stated)
    return stated.text


def _number(claimed: Number, stated: Number) -> str:
    language = claimed.language
    if "ordinal" in (claimed.form, stated.form):
        if claimed.form != stated.form:
            return stated.text
        if claimed.text.startswith("Q"):  # a quarter of the year
            return f"Q{stated.amount}"
        if language == stated.language and not stated.text.startswith("Q"):
            return stated.text
        return _ordinal(int(stated.amount), language)
    if stated.form == "fraction" and not stated.units and stated.amount < 1:
        return stated.text
    if claimed.form == "fraction" and not claimed.units:
        return stated.text
    figure = _figure(claimed, stated)
    if any(unit.dimension == "money" for unit in claimed.units) and claimed.scale == 1:
        figure = re.sub(r"(?<=\d[.,]\d)$", "0", figure)  # A record's 64.2 is $64.20.
    prefix, suffix = claimed.text[: claimed.figure[0]], claimed.text[claimed.figure[1] :]
    gap, unit = _gap_and_unit(suffix)
    if claimed.units and stated.units and not set(claimed.units) & set(stated.units):
        _, unit = _gap_and_unit(stated.text[stated.figure[1] :])
        if prefix or not unit or not suffix:
            return stated.text
        if language != stated.language and is_name(unit, stated.language):
            unit = name_of(stated.units[0], language) or unit
        gap = gap or (" " if is_name(unit, language) else "")
    if claimed.figure_text.endswith(NUMBERS[language].hyphenated):
        gap = " "
    if prefix[:1] in ("-", "−", "–"):
        prefix = prefix[1:]
    size = abs(stated.amount)
    plural = size >= 2 if NUMBERS[language].plural_starts_at_two else size != 1
    # "a 30-day trial" or "a 20 foot wall" keeps the singular.
    before_a_noun = gap in ("-", "‑") or (
        claimed.amount >= 2 and unit in suffix and unit == inflected(unit, language, plural=False)
    )
    # Of several plurals, the source's is likeliest to be in the right case: "in 3 Tagen".
    theirs = _gap_and_unit(stated.text[stated.figure[1] :])[1]
    if plural and theirs in UNITS[language].irregular_plurals.get(unit, "").split(", ")[1:]:
        unit = theirs
    unit = inflected(unit, language, plural=plural and not before_a_noun)
    if is_name(unit, language) and re.search(f"{UNITS[language].scale_nouns}$", figure):
        gap = _first_match(UNITS[language].written_links, unit)
    return f"{prefix}{figure}{gap}{unit}"


def _gap_and_unit(suffix: str) -> tuple[str, str]:
    match = _UNIT_SUFFIX.match(suffix)
    return (match[1], match[2]) if match else ("", suffix)


def _figure(claimed: Number, stated: Number) -> str:
    written = stated.figure_text
    if claimed.scale > 1 and not _shows_scale(claimed):  # the "3" of "3-5 million"
        return _digits((stated.amount / claimed.scale).normalize(), claimed.language, grouped=True)
    complete = (stated.scale == 1 or _shows_scale(stated)) and (
        stated.amount >= 0 or stated.figure[0] == 0
    )
    spelled = written[0].isalpha()
    fits = claimed.figure_text[0].isalpha() if spelled else written[-1] not in "mBbT"
    is_grouped = bool(_GROUPED.match(claimed.figure_text)) and claimed.amount >= 1000
    if (
        claimed.language == stated.language
        and complete
        and fits
        and not (is_grouped and written.isdecimal())
    ):
        if spelled:
            return written.capitalize() if claimed.text[0].isupper() else written.lower()
        return written
    amount = stated.amount.normalize() if stated.scale > 1 else stated.amount
    if stated.form == "fraction":
        amount = Decimal(f"{amount:.4g}")
    return _digits(amount, claimed.language, grouped=is_grouped or not written.isdecimal())


def _shows_scale(number: Number) -> bool:
    return number.figure_text.rstrip(".")[-1].isalpha() and (
        number.figure_text[0].isdigit() or " " in number.figure_text
    )


def _digits(amount: Decimal, language: Language, *, grouped: bool) -> str:
    marks = {ord(","): NUMBERS[language].group_mark, ord("."): NUMBERS[language].decimal_mark}
    return (f"{amount:,f}" if grouped else f"{amount:f}").translate(marks)


def _ordinal(rank: int, language: Language) -> str:
    return f"{rank}{_first_match(NUMBERS[language].written_ordinals, str(rank))}"


def _first_match(by_pattern: dict[str, str], text: str) -> str:
    return next(found for pattern, found in by_pattern.items() if re.fullmatch(pattern, text))


def _date(claimed: Date, stated: Date) -> str:
    known = with_weekday(stated.readings[0])
    if stated.is_decade or not claimed.places or not claimed.places.keys() <= known.keys():
        return stated.text
    if claimed.is_decade:
        return f"{known['year'] // 10 * 10}{claimed.text[4:]}"
    is_ambiguous = any(other != stated.readings[0] for other in stated.readings)
    if is_ambiguous and claimed.places.keys() != {"year"}:
        return stated.text  # to spell out 03/05/2024 would be to guess
    text = claimed.text
    in_digits = not any(character.isalpha() for character in text) and len(claimed.places) > 1
    for field, (start, end) in sorted(claimed.places.items(), key=lambda item: -item[1][0]):
        old, number = text[start:end], known[field]
        if field == "year":
            new = str(number)[-len(old) :]
        else:
            new = f"{number:02}" if in_digits else _date_word(field, number, old, claimed.language)
        text = text[:start] + new + text[end:]
    return text


def _date_word(field: DateField, number: int, old: str, language: Language) -> str:
    own, ending = DATES[language], NUMBERS[language].plural_ending
    if field == "day":
        is_ordinal = number == 1 if own.only_first_day_is_ordinal else not old.isdecimal()
        return _ordinal(number, language) if is_ordinal else str(number)
    if field == "month":
        name = own.months[number - 1]
    else:
        name = own.weekdays[number] + (ending if old.endswith(ending) else "")
    return name.capitalize() if old[0].isupper() else name


def _time(claimed: Time, stated: Time) -> str:
    if len(stated.readings) > 1:
        return stated.text
    hour, minute = divmod(stated.readings[0], 60)
    if meridiem := _MERIDIEM.search(claimed.text):
        gap, letter, rest = meridiem.groups()
        half = "ap"[hour >= 12]
        minutes = f":{minute:02}" if minute or ":" in claimed.text else ""
        return f"{hour % 12 or 12}{minutes}{gap}{half.upper() if letter.isupper() else half}{rest}"
    if (mark := TIMES[claimed.language].written_hour_mark) and ":" not in claimed.text:
        gap = " " if f" {mark}" in claimed.text else ""
        return f"{hour}{gap}{mark}{gap}{minute:02}" if minute else f"{hour}{gap}{mark}"
    if claimed.seconds is not None and stated.seconds is not None:
        return f"{hour:02}:{minute:02}:{stated.seconds:02}"
    own = TIMES[claimed.language]
    word = own.full_hour.search(claimed.text) if own.has_24_hours else None  # "14:30 Uhr"
    return f"{hour:02}:{minute:02}" + (f" {word[0]}" if word else "")
