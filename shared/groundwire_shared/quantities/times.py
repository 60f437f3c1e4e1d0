"""Times of day."""

import re
from collections.abc import Iterator

from groundwire_contracts.languages import Language
from groundwire_shared.lang import by_language

from .patterns import DASH, SPACE, WORD_END, comes_after, cue, fold, plural_follows, text_before
from .values import Time
from .wording import TIMES

_ANY = TIMES["any"]
_NOON = 12 * 60
_DAY = 2 * _NOON

# Matches any small number; `_stands_alone` and the range rules decide which ones are times.
# The date before the "T" of a timestamp has been blanked out by now.
_CLOCK = by_language(
    lambda: re.compile(
        r"(?:(?<![\w.,$€£+])(?<!\d:)|(?<=\0T))(?P<hour>[01]?\d|2[0-4])"
        r"(?::(?P<minute>[0-5]?\d)(?::(?P<second>[0-5]\d)(?:\.\d{1,9})?)?"
        rf"|\.(?P<dotted>[0-5]\d)(?={SPACE}?(?:[ap]\.?m|{_ANY.after_a_dot.pattern})\b)"
        rf"|{SPACE}?(?P<h>{_ANY.hour_marks.pattern})(?:{SPACE}?(?P<after_h>[0-5]\d)(?!{SPACE}?min))?)?"
        rf"(?:{SPACE}?(?P<half>[ap])(?:\.{SPACE}?m\b\.?|m)"
        rf"| (?P<period>{(_ANY.morning | _ANY.afternoon | _ANY.full_hour).pattern}))?"
        rf"(?:(?=Z\b)|{WORD_END})(?![:.,]\d)",
        re.IGNORECASE,
    )
)
_NAMED = by_language(
    lambda: re.compile(
        r"(?<![\w-])(?![A-Z]\w+ [A-Z][a-z])"  # "Midnight Express"
        rf"(?:12 )?(?:({_ANY.noon.pattern})|{_ANY.midnight.pattern})\b"
    )
)
_RANGE_LINK = by_language(
    lambda: re.compile(rf"{SPACE}?{DASH}{SPACE}?| {_ANY.range_links.pattern} ")
)
_AFTER_A_DURATION = by_language(lambda: re.compile(f" {_ANY.after_a_duration}"))
_END_OF_A_COUNT = by_language(
    lambda: re.compile(  # "2 to 3 h"
        rf"\b(?<![\d:h])\d\d? {fold(_ANY.range_links.pattern)}[\s*_]*$"
    )
)
_OFFSET = re.compile(r":\d\d:\d\d(?:\.\d+)?-$")


def find_named_times(text: str, language: Language) -> Iterator[Time]:
    for match in _NAMED.finditer(text):
        yield Time("time", *match.span(), match[0], language, (_NOON if match[1] else 0,))


def find_times(text: str, language: Language) -> Iterator[Time]:
    text = re.sub(str(TIMES[language].not_a_meridiem), lambda word: "\0" * len(word[0]), text)
    clocks = list(_CLOCK.finditer(text))
    index = 0
    while index < len(clocks):
        pair = clocks[index : index + 2]
        if len(pair) == 2 and (ends := _read_range(pair[0], pair[1], language)):
            yield from ends
            index += 2
            continue
        if _stands_alone(clock := pair[0], language):
            yield _time(clock, language, _readings(clock, language))
        index += 1


def _stands_alone(clock: re.Match[str], language: Language) -> bool:
    if clock["half"] or clock["period"] or clock["dotted"]:
        return True
    is_bare = not clock["minute"] and not clock["h"]
    if is_bare and (
        not TIMES[language].has_bare_hours or plural_follows(clock.string, clock.end())
    ):
        return False
    before = text_before(clock.string, clock.start())
    if cue(_ANY.before_a_duration).search(before) or (
        _OFFSET.search(before) and not clock["second"]
    ):
        return False
    if clock["minute"]:
        return len(clock["minute"]) == 2 or clock[0] == "0:0"  # "16:9" is a ratio
    if _AFTER_A_DURATION.match(clock.string, clock.end()):
        return False
    if clock["after_h"]:
        return True
    if clock["hour"] == "24" or _END_OF_A_COUNT.search(before):
        return False
    return comes_after(TIMES[language].before_an_hour, clock.string, clock.start())


def _read_range(opens: re.Match[str], closes: re.Match[str], language: Language) -> list[Time]:
    if not _RANGE_LINK.fullmatch(opens.string, opens.end(), closes.start()):
        return []
    first, last = _readings(opens, language), _readings(closes, language)
    is_marked = closes["h"] and (opens["h"] or closes["after_h"])  # "9 h à 17 h"
    is_marked = is_marked or (closes["period"] or "") in TIMES[language].full_hour  # "9 bis 17 Uhr"
    if closes["half"] and len(first) == 2:
        # "9-5 pm", "2-5 pm": the reading that makes the shorter span.
        first = (min(first, key=lambda minutes: (last[0] - minutes - 1) % _DAY),)
    elif opens["minute"] and closes["minute"] and not opens["second"] and not closes["half"]:
        # If one end is on the 24-hour clock, so is the other.
        unpadded = 1 in (len(opens["minute"]), len(closes["minute"]))
        if not opens["half"] and (unpadded or len(last) == 1):
            first, last = (_as_written(opens),), (_as_written(closes),)
    elif not (TIMES[language].has_24_hours and is_marked):
        return []
    return [_time(opens, language, first), _time(closes, language, last)]


def _as_written(clock: re.Match[str]) -> int:
    minute = clock["minute"] or clock["dotted"] or clock["after_h"] or 0
    return (int(clock["hour"]) * 60 + int(minute)) % _DAY


def _readings(clock: re.Match[str], language: Language) -> tuple[int, ...]:
    minutes, hour = _as_written(clock), int(clock["hour"])
    half = clock["half"] or clock["period"]
    if not 1 <= hour <= 12:
        return (minutes,)
    if half and half not in _ANY.full_hour:
        return (minutes % _NOON + (0 if half in ("a", "A") or half in _ANY.morning else _NOON),)
    if (
        TIMES[language].has_24_hours
        or clock["h"]
        or clock["second"]
        or clock["hour"].startswith("0")
    ):
        return (minutes,)
    return (minutes, (minutes + _NOON) % _DAY)


def _time(clock: re.Match[str], language: Language, readings: tuple[int, ...]) -> Time:
    seconds = int(clock["second"]) if clock["second"] else None
    return Time("time", *clock.span(), clock[0], language, readings, seconds)
