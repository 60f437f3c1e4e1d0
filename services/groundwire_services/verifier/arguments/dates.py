"""Looks for a date in what was given, and among the days that the user's words stand for."""

import calendar
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import islice, takewhile

from groundwire_contracts.internal.messages import Message
from groundwire_services.verifier.arguments.given import Given, Ruling, Stated, found_in
from groundwire_services.verifier.arguments.reading import Argument, ReadCall
from groundwire_services.verifier.arguments.wording import KEYS, WORDING
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.wording import WORDING as VERIFIER
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import agrees
from groundwire_shared.quantities.calendar_names import MONTH_NUMBERS
from groundwire_shared.quantities.conversion import convert
from groundwire_shared.quantities.dates import Reading, calendar_day
from groundwire_shared.quantities.patterns import fold
from groundwire_shared.quantities.values import Date, Number, Unit
from groundwire_shared.text.json_tree import spoken_key
from groundwire_shared.text.words import terms_of

_DAY, _MONTH = Unit("duration", "day"), Unit("duration", "month")
_TWO_WEEKS = 14
_MOST_ANCHORS = 8


def verify_date(
    argument: Argument, call: ReadCall, about: Sequence[Stated], given: Given
) -> Ruling:
    """`about` are the values of the records that the call names."""
    days, today = set(_days_of(argument, given)), given.clock.today
    before = takewhile(lambda each: each is not argument, call.arguments)
    starts = [day for each in before if each.kind == "date" for day in _days_of(each, given)]
    for stated in given.stated_by("user", "result", "source", "assistant"):
        is_same = any(agrees(each, stated.value) for each in argument.readings)
        is_same = is_same or bool(
            stated.passage.field and stated.passage.field.value == argument.text
        )
        if is_same or any(
            _names(each, day, today, starts) for each in _readings(stated) for day in days
        ):
            return found_in(stated.text, stated.passage.as_evidence())
    anchors = _anchors(about, given)
    for text in given.by("user"):
        for passage in text.passages:
            values = [stated for stated in text.values if stated.passage is passage]
            if any(_follows(day, passage, values, anchors, given) for day in days):
                reason = Message.of("arguments.follows", words=passage.text)
                return Ruling("supported", reason, [passage.as_evidence()])
    # "Invoices are due within 30 days" bears on `due_date`, and on no other date.
    key = spoken_key(argument.path.rpartition(".")[2])
    topic = set(terms_of(" ".join(word for word in key.split() if word not in ANY.fillers)))
    for stated in (*about, *given.stated_by("source")):
        is_after = any(_is_after_duration(day, stated, anchors) for day in days)
        if is_after and not topic.isdisjoint(terms_of(stated.passage.text)):
            reason = Message.of("arguments.follows", words=stated.value.text)
            return Ruling("supported", reason, [stated.passage.as_evidence()])
    if not today and (words := next(_relative_words(given, anchors), None)):
        return Ruling("unchecked", Message.of("arguments.no_today", words=words))
    return Ruling("unsupported", Message.of("arguments.unknown_date", value=argument.text))


def _days_of(argument: Argument, given: Given) -> Iterator[date]:
    """The days that the argument may mean. A moment in UTC may be on another in the user's zone."""
    today = given.clock.today
    for value in argument.readings:
        for reading in value.readings if isinstance(value, Date) else ():
            yield from _completed(reading, today)
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(argument.text)
        if moment.tzinfo and given.clock.zone:
            yield moment.astimezone(given.clock.zone).date()
        if "T00:00" in argument.text and KEYS.ends.search(spoken_key(argument.path)):
            yield moment.date() - timedelta(1)  # The midnight that ends a day.


def _readings(stated: Stated) -> tuple[Reading, ...]:
    return stated.value.readings if isinstance(stated.value, Date) else ()


def _completed(reading: Reading, near: date | None) -> Iterator[date]:
    """The day that a reading names. With no year, the last such day and the next."""
    if day := calendar_day(reading):
        yield day
    elif near and {"month", "day"} <= reading.keys():
        for year in (near.year, near.year + 1, near.year - 1):
            with suppress(ValueError):  # February 29
                day = date(year, reading["month"], reading["day"])
                yield from [day] * _is_near(day, near)


def _is_near(day: date, today: date | None) -> bool:
    """Whether a day may be spoken of without its year: it is this year's, or the nearest."""
    if not today or day.year == today.year:
        return True
    return -183 <= (day - today).days <= 365


def _names(reading: Reading, day: date, today: date | None, starts: Sequence[date]) -> bool:
    """Whether the reading names the day. `starts` are the call's dates before this one."""
    if (reading.get("month"), reading.get("day")) != (day.month, day.day):
        return False
    if "year" in reading:
        return reading["year"] == day.year
    # "From November 1 to April 15" ends in the year after it begins.
    return _is_near(day, today) or any(0 < (day - start).days < 365 for start in starts)


def _anchors(about: Sequence[Stated], given: Given) -> list[date]:
    """The days from which the user may be counting."""
    today = given.clock.today
    latest = (stated for text in given.by("result")[:1] for stated in text.values)
    values = (*given.stated_by("user"), *about, *latest)
    days = (day for each in values for r in _readings(each) for day in _completed(r, today))
    said = " ".join(text.source.text for text in given.by("user"))
    relative = (calendar_day(each.readings[0]) for each in given.clock.relative_days(said))
    weekdays = _weekdays_in(said, list(given.stated_by("user")))
    coming = (today + timedelta((each - today.weekday()) % 7) for each in weekdays if today)
    return list(dict.fromkeys(filter(None, (today, *relative, *coming, *days))))[:_MOST_ANCHORS]


def _follows(
    day: date, passage: SourcePassage, values: Sequence[Stated], anchors: list[date], given: Given
) -> bool:
    """Whether a sentence of the user's stands for the day."""
    today, words = given.clock.today, passage.text
    if any(calendar_day(each.readings[0]) == day for each in given.clock.relative_days(words)):
        return True
    shifts = [int(days) for days, phrases in WORDING.prose.shifts.items() if phrases.search(words)]
    if any((day - anchor).days in shifts for anchor in (*anchors, *_in_year_of(day, given))):
        return True
    periods = (int(n) for n, phrases in WORDING.prose.periods.items() if phrases.search(words))
    if today and any(_bounds_period(day, months, today) for months in periods):
        return True
    if _is_written_loosely(day, words) and _is_near(day, today) and not any(map(_has_year, values)):
        return True
    if today and day.weekday() in _weekdays_in(words, values):
        # "On Monday, in three weeks"
        counted = (day + timedelta(shift) for shift in range(-6, 7) if day.year in range(2, 9999))
        is_then = any(_is_after_duration(each, v, [today]) for each in counted for v in values)
        if is_then or abs((day - today).days) < _TWO_WEEKS:
            return True
    readings = [reading for stated in values for reading in _readings(stated)[:1]]
    named = [each for reading in readings for each in islice(_completed(reading, day), 1)]
    is_range = len(named) > 1 and bool(WORDING.prose.ranges.search(words))
    return (
        (is_range and min(named) <= day <= max(named) and _is_near(day, today))
        or any(_is_part_of(day, reading, today) for reading in readings)
        or any(_is_day_of_month(day, stated, anchors) for stated in values)
        or any(
            _is_after_duration(day, stated, _in_year_of(day, given) or anchors) for stated in values
        )
    )


def _is_written_loosely(day: date, words: str) -> bool:
    """Whether the words have the day in a form that is too doubtful to find unasked: "3/20"."""
    names = [re.escape(name) for name, month in MONTH_NUMBERS.items() if month == day.month]
    number, month, name = f"0?{day.day}", f"0?{day.month}", f"(?:{'|'.join(names)})"
    forms = (
        rf"{month}/{number}|{number}/{month}|{number}\.{month}\."
        rf"|{name} {number}|{number}\w{{0,2}} {name}\b"
    )
    return bool(re.search(rf"(?<![\w/.])(?:{forms})(?![\d/])", fold(words)))


def _has_year(stated: Stated) -> bool:
    return any("year" in reading for reading in _readings(stated))


def _weekdays_in(words: str, values: Sequence[Stated]) -> list[int]:
    named = [
        each["weekday"] for stated in values for each in _readings(stated) if "weekday" in each
    ]
    short, said = WORDING.prose.short_weekdays.items(), set(re.findall(r"(?<=\w )\w+", words))
    return named + [int(number) for number, names in short if said & names.items]


def _in_year_of(day: date, given: Given) -> list[date]:
    """Where nothing gives the year, the days that the user has named, in the year of this one."""
    readings = (each for stated in given.stated_by("user") for each in _readings(stated))
    undated = [] if given.clock.today else [each for each in readings if "year" not in each]
    return [each for reading in undated for each in _completed(reading, day)]


def _is_part_of(day: date, reading: Reading, today: date | None) -> bool:
    """Whether the day begins or ends the month or the year that was named."""
    if "day" in reading or "weekday" in reading:
        return False
    year, month = reading.get("year"), reading.get("month")
    # A range may end with the first day after it.
    inside = [day, day - timedelta(1)] if day.day == 1 and day > date.min else [day]
    return _is_edge(day, 1 if month else 12) and any(
        month in (None, each.month) and (each.year == year if year else _is_near(each, today))
        for each in inside
    )


def _is_edge(day: date, months: int) -> bool:
    """Whether the day is the first or the last of a month, a quarter or a year."""
    is_last = day.day == calendar.monthrange(day.year, day.month)[1]
    return (day.day == 1 and not (day.month - 1) % months) or (is_last and not day.month % months)


def _bounds_period(day: date, months: int, today: date) -> bool:
    """Whether the day may stand for a period such as "last month"."""
    if not months:
        return abs((day - today).days) < _TWO_WEEKS
    apart = abs(_months_between(today, day))
    is_as_long_ago = (apart == months and day.day == today.day) or (today - day).days == 30 * months
    reach = 12 if months == 3 else 2 * months  # A quarter may be named, as in "Q1".
    return is_as_long_ago or (_is_edge(day, months) and apart <= reach)


def _months_between(first: date, second: date) -> int:
    return (second.year - first.year) * 12 + second.month - first.month


def _is_day_of_month(day: date, stated: Stated, anchors: Sequence[date]) -> bool:
    """Whether the value is the day without its month, as in "the 20th"."""
    value, before = stated.value, stated.passage.text[: stated.value.start].split()[-1:]
    if not (isinstance(value, Number) and value.amount == day.day and not value.units):
        return False
    is_day = value.form == "ordinal" or any(word in VERIFIER.definite for word in before)
    return is_day and any(_months_between(anchor, day) in (0, 1) for anchor in anchors)


def _is_after_duration(day: date, stated: Stated, anchors: Sequence[date]) -> bool:
    """Whether the value is the time between an anchor and the day."""
    value = stated.value
    if not isinstance(value, Number):
        return False
    if WORDING.prose.nights.match(stated.passage.text[value.end :].lstrip(" -")):
        return any((day - anchor).days == value.amount for anchor in anchors)
    for unit in (unit for unit in value.units if unit.dimension == "duration"):
        if re.search("month|year", unit.name):
            months = convert(value.amount, unit, _MONTH)
            return any(a.day == day.day and abs(_months_between(a, day)) == months for a in anchors)
        days = convert(value.amount, unit, _DAY) or 0
        # A span of several days may count its first day.
        spans = (days, days - 1) if days > 2 else (days,)
        return any(abs((day - anchor).days) in spans for anchor in anchors)
    return False


def _relative_words(given: Given, anchors: Sequence[date]) -> Iterator[str]:
    """The user's words for a day that depends on today's date."""
    lists = (*ANY.relative_days.values(), *WORDING.prose.periods.values())
    if not (anchors or any(map(_readings, given.stated_by("user")))):  # No other day to count from.
        lists += tuple(WORDING.prose.shifts.values())
    for text in given.by("user"):
        yield from (found[0] for each in lists if (found := each.search(text.source.text)))
        for stated in text.values:
            is_duration = any(u.dimension == "duration" for u in getattr(stated.value, "units", ()))
            is_ordinal = getattr(stated.value, "form", "") == "ordinal"
            if is_duration or is_ordinal or any("weekday" in each for each in _readings(stated)):
                yield stated.value.text
