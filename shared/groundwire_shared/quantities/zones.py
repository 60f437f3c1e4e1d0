"""Time zones: the one that a text names, and a time of day converted to another."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from groundwire_shared.lang import ANY, by_language

from .values import Time

_OFFSET = r"(?:UTC|GMT)(?: ?(?P<sign>[-+−])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?)?\b"
_CITY = r"[A-Z][a-z]+(?:[ _][A-Z][a-z]+)?"
_LOCAL = by_language(
    lambda: (
        [
            re.compile(re.escape(phrase).replace("CITY", f"(?P<city>{_CITY})"))
            for phrase in sorted(ANY.local_time.items)
        ]
    )
)
_IANA = re.compile(r"\b[A-Z][a-z]+/(?P<city>[A-Z]\w+)")
_GAP = re.compile(r",? ?\(?")
_WINTER_AND_SUMMER = (date(2025, 1, 15), date(2025, 7, 15))


class Zone(NamedTuple):
    """A time zone that a text names."""

    info: tzinfo
    end: int  # where its name ends in the text


def zone_after(text: str, position: int) -> Zone | None:
    """The zone that is named right after a time, as in "9 am Pacific Time"."""
    gap = _GAP.match(text, position)
    return _zone(text, gap.end() if gap else position, anywhere=False)


def find_zone(text: str) -> tzinfo | None:
    found = _zone(text, 0, anywhere=True)
    return found.info if found else None


def in_zone(moment: Time, own: tzinfo, other: tzinfo, day: date | None) -> Time:
    """A time in another zone. With no day, it has a reading for winter and one for summer."""
    readings = dict.fromkeys(
        there.hour * 60 + there.minute
        for each in ([day] if day else _WINTER_AND_SUMMER)
        for minutes in moment.readings
        for there in [datetime.combine(each, time(*divmod(minutes, 60)), own).astimezone(other)]
    )
    return replace(moment, readings=tuple(readings))


def _zone(text: str, position: int, *, anywhere: bool) -> Zone | None:
    def find(pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(text, position) if anywhere else pattern.match(text, position)

    if offset := find(re.compile(rf"\b{_OFFSET}")):
        shift = timedelta(hours=int(offset["hours"] or 0), minutes=int(offset["minutes"] or 0))
        return Zone(timezone(shift if offset["sign"] == "+" else -shift), offset.end())
    for name, phrases in ANY.time_zones.items():
        if (found := find(phrases.regex)) and (not found[0].islower() or " " in found[0]):
            fixed = datetime.strptime(name, "%z").tzinfo if name[0] in "+-" else None
            return Zone(fixed or ZoneInfo(name), found.end())
    for place in filter(None, map(find, (_IANA, *_LOCAL))):
        if known := _cities().get(place["city"].replace(" ", "_")):
            return Zone(ZoneInfo(known), place.end())
    return None


@cache
def _cities() -> dict[str, str]:
    return {name.rpartition("/")[2]: name for name in sorted(available_timezones()) if "/" in name}
