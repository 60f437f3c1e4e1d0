"""The hours or days of a chart, as the clocks of a time zone have them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.history import Interval

_MOST = 1000
_BY_DEFAULT = {"day": 30, "hour": 24}


def period_bounds(
    since: datetime | None, until: datetime, interval: Interval, time_zone: str
) -> list[datetime]:
    """The start of each period that overlaps the range, and then the end of the last one."""
    zone = _zone(time_zone)
    start = (since or until - timedelta(microseconds=1)).astimezone(zone)
    start = start.replace(minute=0, second=0, microsecond=0)
    start = start.replace(hour=0, fold=0) if interval == "day" else start
    bounds = [start if since else _moved(start, interval, 1 - _BY_DEFAULT[interval])]
    while bounds[-1].timestamp() < until.timestamp():
        if len(bounds) > _MOST:
            raise InvalidRequestError(f"The range has over {_MOST:,} {interval}s. Shorten it.")
        bounds.append(_moved(bounds[-1], interval, 1))
    return bounds


def _moved(moment: datetime, interval: Interval, steps: int) -> datetime:
    """When the clocks change, a day has 23 or 25 hours, and an hour still has 60 minutes."""
    if interval == "day":
        return moment + timedelta(days=steps)
    return (moment.astimezone(UTC) + timedelta(hours=steps)).astimezone(moment.tzinfo)


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InvalidRequestError(
            f"No time zone is called {name!r}. Give a name such as Europe/Paris."
        ) from None
