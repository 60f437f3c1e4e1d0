"""Converts a stated time of day to the time zone of the claimed one."""

from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import values_in
from groundwire_shared.quantities import Value, agrees
from groundwire_shared.quantities.dates import calendar_day
from groundwire_shared.quantities.values import Date, Time
from groundwire_shared.quantities.zones import in_zone, zone_after


def as_claimed(stated: Value, passage: SourcePassage, claimed: Value, focus: Focus) -> Value:
    """The stated time in the claim's zone. With none named, the source's or the user's may do."""
    if not (isinstance(stated, Time) and isinstance(claimed, Time)):
        return stated
    own, clock = zone_after(passage.text, stated.end), focus.index.clock
    named = zone_after(focus.statement.standalone, claimed.end)
    wanted = named.info if named else (None if agrees(claimed, stated) else clock.zone)
    if not (own and wanted):
        return stated
    dates = (value for value in values_in(passage.text, "en") if isinstance(value, Date))
    day = next(filter(None, (calendar_day(date.readings[0]) for date in dates)), clock.today)
    return in_zone(stated, own.info, wanted, day)
