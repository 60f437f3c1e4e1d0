"""Whether a claimed number is simple arithmetic on stated ones."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations
from typing import Literal, get_args

from .conversion import convert
from .dates import calendar_day
from .tolerance import is_percent, rounds_to
from .values import Date, Number, Unit, Value

Operation = Literal["sum", "difference", "product", "share", "span"]

_ALL = get_args(Operation)
_MOST_VALUES = 12
_MOST_TERMS = 4
_DAY = Unit("duration", "day")
_YEAR = Unit("duration", "year")


def derivable(claimed: Value, stated: Sequence[Value], by: Collection[Operation] = _ALL) -> bool:
    """Whether a sum, difference, product, share, change or span of time gives `claimed`.

    Only the first twelve numbers and dates are tried: among more, chance alone finds a match.
    """
    if not isinstance(claimed, Number) or claimed.form == "ordinal":
        return False
    values = [value for value in stated if isinstance(value, Number | Date)][:_MOST_VALUES]
    numbers = [value for value in values if isinstance(value, Number) and value.form != "ordinal"]
    dates = [value for value in values if isinstance(value, Date) and not value.is_decade]
    results = {
        "sum": _sums(_addable(claimed, numbers)),
        "difference": (a - b for a, b in permutations(_addable(claimed, numbers), 2)),
        "product": _products(claimed, numbers),
        "share": _shares_and_changes(claimed, numbers),
        "span": _spans_of_time(claimed, dates),
    }
    return any(_matches(claimed, result) for operation in by for result in results[operation])


def _matches(claimed: Number, result: Decimal) -> bool:
    # Among so many results one always lies beyond a bound, so a bound must be close as well.
    if claimed.hedge in ("more than", "at least") and result < claimed.amount:
        return False
    if claimed.hedge in ("less than", "up to") and result > claimed.amount:
        return False
    return rounds_to(claimed, result, loosely=claimed.hedge != "exactly")


def _in_units_of(model: Number, number: Number) -> Decimal | None:
    if (not model.units and not number.units) or set(model.units) & set(number.units):
        return number.amount
    amounts = (convert(number.amount, a, b) for a in number.units for b in model.units)
    return next((amount for amount in amounts if amount is not None), None)


def _addable(claimed: Number, numbers: list[Number]) -> list[Decimal]:
    if claimed.units == (Unit("percentage", "point"),):
        return [number.amount for number in numbers if is_percent(number)]
    return [amount for number in numbers if (amount := _in_units_of(claimed, number))]


def _sums(amounts: list[Decimal]) -> Iterator[Decimal]:
    for count in range(2, _MOST_TERMS + 1):
        yield from (sum(terms, Decimal(0)) for terms in combinations(amounts, count))


def _products(claimed: Number, numbers: list[Number]) -> Iterator[Decimal]:
    is_money = any(unit.dimension == "money" for unit in claimed.units)
    for base, factor in permutations(numbers, 2):
        amount = _in_units_of(claimed, base)
        if amount is None or is_percent(base):
            continue
        if is_percent(factor):
            part = amount * factor.amount / 100
            yield from (part, amount + part, amount - part)
        # A price is often per something: $30 a month for 12 months.
        elif not factor.units or (is_money and factor.units[0].dimension != "money"):
            yield amount * factor.amount


def _shares_and_changes(claimed: Number, numbers: list[Number]) -> Iterator[Decimal]:
    if not is_percent(claimed) and (claimed.form != "fraction" or claimed.units):
        return
    whole = 100 if is_percent(claimed) else 1
    for base, other in permutations(numbers, 2):
        amount = _in_units_of(base, other)
        if amount is not None and base.amount:
            ratio = amount / base.amount
            falls = claimed.is_decrease or claimed.amount < 0
            yield from (
                [(1 - ratio) * whole, (ratio - 1) * whole]
                if falls
                else [ratio * whole, (ratio - 1) * whole]
            )


def _spans_of_time(claimed: Number, dates: list[Date]) -> Iterator[Decimal]:
    unit = claimed.units[0] if claimed.units else _YEAR  # "she died at 76"
    if unit.dimension != "duration":
        return
    for one, other in combinations((date.readings[0] for date in dates), 2):
        days = [day for day in (calendar_day(one), calendar_day(other)) if day]
        if len(days) == 2 and unit == _YEAR:
            first, last = sorted(days)
            birthday_to_come = (last.month, last.day) < (first.month, first.day)
            yield Decimal(last.year - first.year - birthday_to_come)
        if len(days) == 2:
            span = convert(Decimal(abs((days[0] - days[1]).days)), _DAY, unit)
        elif "year" in one and "year" in other and unit.name.endswith(("year", "century")):
            span = convert(Decimal(abs(one["year"] - other["year"])), _YEAR, unit)
        else:
            continue
        if span:
            yield span
