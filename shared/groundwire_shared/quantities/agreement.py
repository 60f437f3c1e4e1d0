"""Whether two values compete for one slot, and whether one bears the other out."""

from .addresses import host_and_path
from .dates import Reading, calendar_day
from .identifiers import same_identifier, similar_shape
from .search import in_text
from .tolerance import amounts_agree, is_percent
from .values import Date, Number, Time, Value


def comparable(claimed: Value, stated: Value) -> bool:
    """Whether `stated` could fill the slot of `claimed`, so that to differ is to contradict."""
    match claimed, stated:
        case Number(), Number():
            return _same_sort(claimed, stated)
        case Date(), Date():
            return _settles(claimed, stated)
        case Value(kind="identifier"), Value(kind="identifier"):
            return similar_shape(claimed.text, stated.text)
    return claimed.kind == stated.kind


def agrees(claimed: Value, stated: Value) -> bool:
    """Whether `stated` makes `claimed` true. "2024" follows from "2024-03-05", not the reverse."""
    match claimed, stated:
        case Number(), Number():
            return amounts_agree(claimed, stated)
        case Date(), Date():
            return _dates_agree(claimed, stated)
        case Time(), Time():
            same_minute = bool(set(claimed.readings) & set(stated.readings))
            return same_minute and claimed.seconds in (None, stated.seconds or 0)
        # Four digits may have been taken for a year on one side and for a count on the other.
        case Number(), Date():
            return stated.text.isdecimal() and claimed.amount == int(stated.text)
        case Date(), Number():
            return claimed.text.isdecimal() and stated.amount == int(claimed.text)
        case Value(kind="link"), Value(kind="link"):
            return host_and_path(claimed.text) == host_and_path(stated.text)
        case Value(kind="email"), Value(kind="email"):
            return claimed.text.lower() == stated.text.lower()
        case Value(kind="quotation"), _:
            return in_text(claimed, stated.text)
    kinds = {claimed.kind, stated.kind}
    return kinds <= {"identifier", "number"} and same_identifier(claimed.text, stated.text)


def _same_sort(claimed: Number, stated: Number) -> bool:
    if "ordinal" in (claimed.form, stated.form):
        return claimed.form == stated.form
    return bool(_dimensions(claimed) & _dimensions(stated))


def _dimensions(number: Number) -> set[str]:
    if is_percent(number) or (not number.units and number.form == "fraction" and number.amount < 1):
        return {"percentage"}
    return {unit.dimension for unit in number.units} or {"count"}


def _dates_agree(claimed: Date, stated: Date) -> bool:
    if stated.is_decade and not claimed.is_decade:
        return False
    if claimed.is_decade:
        first = claimed.readings[0]["year"]
        length = 100 if first % 100 == 0 and first < 2000 else 10  # "the 1800s"
        return 0 <= stated.readings[0].get("year", 0) - first < length
    return any(
        wanted.items() <= with_weekday(known).items()
        for wanted in claimed.readings
        for known in stated.readings
    )


def with_weekday(reading: Reading) -> Reading:
    day = calendar_day(reading)
    return {**reading, "weekday": day.weekday()} if day else reading


def _settles(claimed: Date, stated: Date) -> bool:
    """Whether the stated date is precise enough to confirm the claimed one or to rule it out."""
    wanted, known = claimed.readings[0], with_weekday(stated.readings[0])
    if stated.is_decade and not claimed.is_decade:
        return "year" in wanted and not _dates_agree(stated, claimed)
    if wanted.keys() <= known.keys():
        return True
    return all(
        any(one[field] != other[field] for field in one.keys() & other.keys())
        for one in claimed.readings
        for other in stated.readings
    )
