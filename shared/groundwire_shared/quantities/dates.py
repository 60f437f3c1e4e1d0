"""Dates, months, weekdays and decades. A lone year is read with the numbers."""

import re
from collections.abc import Iterator
from datetime import date

from groundwire_contracts.languages import LANGUAGES, Language
from groundwire_shared.lang import by_language

from .calendar_names import MONTH_NUMBERS, WEEKDAY_NUMBERS
from .patterns import DASH, SPACE, WORD_END, WORD_START, any_of, comes_after, fold
from .values import Date, DateField, Span
from .wording import DATES

Reading = dict[DateField, int]

_FIELDS: tuple[DateField, ...] = ("year", "month", "day")
_ANY = DATES["any"]
_FULL_NAMES = by_language(lambda: ([form for name in _ANY.months for form in (name, fold(name))]))
_MONTH = by_language(
    lambda: rf"(?P<month>{any_of(_FULL_NAMES)}|{any_of(_ANY.short_months)}(?:\.(?= \d))?){WORD_END}"
)
_ORDINAL = by_language(lambda: f"{_ANY.day_endings.pattern}?")
_DAY = by_language(
    lambda: (
        rf"(?P<day>[0-3]?\d{_ORDINAL}|{_ANY.first_day.pattern}){WORD_END}"
        rf"(?![.,:]\d|{SPACE}?(?:%|[ap]\.?m\b))"
    )
)
_YEAR = rf"(?P<year>[12]\d{{3}}){WORD_END}(?![.,]\d{{3}})"
_THEN_YEAR = by_language(
    lambda: rf"(?:(?:{SPACE}?,{SPACE}?|{SPACE}(?:{_ANY.year_links.pattern} )?|-){_YEAR})?"
)
_THROUGH = by_language(lambda: rf"(?:{SPACE}?{DASH}{SPACE}?| {_ANY.range_links.pattern} )")
_ALONE = r"(?<![\w/.,$€£])(?<![^\W\d]-)"

# "March 5, 2024", "5 March 2024" and "March 2024". The group `other` is a range's other day.
_NAMED = by_language(
    lambda: (
        [
            re.compile(pattern, re.IGNORECASE)
            for pattern in (
                rf"{WORD_START}{_MONTH}{SPACE}(?:{_ANY.before_a_day.pattern} )?{_DAY}"
                rf"(?:{_THROUGH}(?P<other>[0-3]?\d{_ORDINAL}){WORD_END}(?![.,:]\d| [ap]\.?m\b)"
                rf"(?!{SPACE}(?!{_ANY.after_a_range.pattern}\b)[^\W\d]))?{_THEN_YEAR}",
                rf"{_ALONE}(?<!\d:)(?:(?P<other>[0-3]?\d{_ORDINAL}){_THROUGH})?{_DAY}"
                rf"(?:{SPACE}(?:{_ANY.of_words.pattern} )?|-){_MONTH}{_THEN_YEAR}",
                rf"{WORD_START}{_MONTH}(?:,?{SPACE}| {_ANY.of_words.pattern} ){_YEAR}",
            )
        ]
    )
)
# "2024-03-05", "05/03/2024" (read in both orders) and "03/2024".
_NUMERIC = [
    re.compile(rf"{_ALONE}{pattern}(?![^\WT]|[-/.]\d)")
    for pattern in (
        r"(?P<year>[12]\d{3})([-/.])(?P<month>[01]?\d)\2(?P<day>[0-3]?\d)",
        r"(?P<day>[0-3]?\d)([-/.])(?P<month>[0-3]?\d)\2(?P<year>[12]\d{3}|(?<=/)\d\d)",
        r"(?P<month>0\d|1[0-2])/(?P<year>(?:19|20)\d\d)",
    )
]
_SHORT_DATE = {code: re.compile(f"{_ALONE}{DATES[code].short_date}") for code in LANGUAGES}
_DECADE = by_language(
    lambda: re.compile(rf"\b{_ANY.decade}\b".replace("YEAR", r"(?:1\d\d0|20\d0)"))
)
_SHORT_YEAR = re.compile(r"(?<=\b(1[89]|20)(\d\d)[-–/])\d\d(?![\w%]|[-/.,]\d)")
_WORD = re.compile(r"[^\W\d_]{3,}")
_AFTER_A_FIRST_NAME = by_language(lambda: re.compile(str(_ANY.after_a_first_name)))


def _names_a_month(text: str) -> bool:
    return any(fold(word) in MONTH_NUMBERS for word in _WORD.findall(text))


def find_dates(text: str, language: Language) -> Iterator[Date]:
    """Dates with digits in them. Of two that overlap, the caller keeps the first."""
    for pattern in (*_NUMERIC, _SHORT_DATE[language]):
        for match in pattern.finditer(text):
            yield from _numeric_date(match, language)
    if _names_a_month(text):
        named = (match for pattern in _NAMED for match in pattern.finditer(text))
        # Leftmost first, so that "5 March 20 people came" is not read as March 20.
        for match in sorted(named, key=lambda match: match.start()):
            yield from _named_dates(match, language)
    for match in _DECADE.finditer(text):
        decade: Reading = {"year": int(match[0][:4])}
        yield Date("date", *match.span(), match[0], language, (decade,), {"year": (0, 4)}, True)
    for match in _SHORT_YEAR.finditer(text):  # the end of "2019-20"
        if int(match[0]) > int(match[2]):
            year: Reading = {"year": int(match[1] + match[0])}
            yield Date("date", *match.span(), match[0], language, (year,), {"year": (0, 2)})


def find_calendar_words(text: str, language: Language) -> Iterator[Date]:
    """Weekdays, and month names that stand alone."""
    for match in _WORD.finditer(text):
        word = fold(match[0])
        field: DateField
        if (number := WEEKDAY_NUMBERS.get(word)) is not None:
            field = "weekday"
        elif (number := MONTH_NUMBERS.get(word)) and _is_clearly_a_month(match):
            field = "month"
        else:
            continue
        place = (0, len(match[0]))
        yield Date("date", *match.span(), match[0], language, ({field: number},), {field: place})


def _is_clearly_a_month(word: re.Match[str]) -> bool:
    if word[0] not in _FULL_NAMES or word[0] in _ANY.not_months_alone.items:
        return False
    if word[0] not in _ANY.ambiguous_months:
        return True
    announced = comes_after(_ANY.before_a_month, word.string, word.start())
    return announced and not _AFTER_A_FIRST_NAME.match(word.string, word.end())


def _numeric_date(match: re.Match[str], language: Language) -> Iterator[Date]:
    reading: Reading = {f: int(match[f]) for f in _FIELDS if match.groupdict().get(f)}
    places: dict[DateField, Span] = {field: match.span(field) for field in reading}
    if reading.get("year", 100) < 100:
        reading["year"] += 2000 if reading["year"] < 50 else 1900
    options = [(reading, places)]
    if "day" in places and places["day"][0] == match.start():
        swapped: Reading = {**reading, "month": reading["day"], "day": reading["month"]}
        moved: dict[DateField, Span] = {**places, "month": places["day"], "day": places["month"]}
        options.insert(0 if DATES[language].month_comes_first else 1, (swapped, moved))
    if options := [option for option in options if _exists(option[0])]:
        readings = tuple(reading for reading, _ in options)
        yield _date(match.string, match.span(), language, readings, options[0][1])


def _named_dates(match: re.Match[str], language: Language) -> Iterator[Date]:
    """One date, or the two ends of "March 5-7, 2024"."""
    written = {name: text for name, text in match.groupdict().items() if text}
    if written["month"] in _ANY.not_months_without_year.items and "year" not in written:
        return
    shared: Reading = {"month": MONTH_NUMBERS.get(fold(written["month"]).rstrip("."), 0)}
    if "year" in written:
        shared["year"] = int(written["year"])
    places: dict[DateField, Span] = {field: match.span(field) for field in shared}
    days = sorted(match.span(name) for name in ("day", "other") if name in written)
    if not days:
        if _exists(shared):
            yield _date(match.string, match.span(), language, (shared,), places)
        return
    ends = [(match.start(), days[0][1]), (days[-1][0], match.end())]
    for day, span in zip(days, ends if len(days) == 2 else [match.span()], strict=True):
        digits = re.sub(r"\D", "", match.string[slice(*day)])
        reading: Reading = {**shared, "day": int(digits or 1)}
        if _exists(reading):
            yield _date(match.string, span, language, (reading,), {**places, "day": day})


def _date(
    text: str,
    span: Span,
    language: Language,
    readings: tuple[Reading, ...],
    places: dict[DateField, Span],
) -> Date:
    start, end = span
    inside = {field: (a - start, b - start) for field, (a, b) in places.items() if start <= a < end}
    return Date("date", start, end, text[start:end], language, readings, inside)


def _exists(reading: Reading) -> bool:
    leap_year = 2000
    try:
        date(reading.get("year", leap_year), reading["month"], reading.get("day", 1))
    except ValueError:
        return False
    return True


def calendar_day(reading: Reading) -> date | None:
    """The day that a reading names, if it is complete."""
    if all(field in reading for field in _FIELDS):
        return date(reading["year"], reading["month"], reading["day"])
    return None
