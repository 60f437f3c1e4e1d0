"""How far a stated amount may lie from a claimed one."""

from collections.abc import Iterator
from decimal import Decimal

from .conversion import convert
from .numerals import last_place
from .values import Number, Value

# Shares of the claimed amount.
_ROUNDING = Decimal("0.05")  # 12 for 12.4, but not 3 for 3.4
_CONVERSION = Decimal("0.02")  # 160 km for 100 miles
_ABOUT_LEAST = Decimal("0.025")
_ABOUT_MOST = Decimal("0.15")  # "about 100" is not 140, although 140 rounds to it
_LOOSER = Decimal("0.1")  # "over 50,000" for "over 52,000"

_FLOORS = ("more than", "at least")
_CEILINGS = ("less than", "up to")


def amounts_agree(claimed: Number, stated: Number) -> bool:
    """Whether the stated amount bears out the claimed one, given units, rounding and hedges."""
    if "ordinal" in (claimed.form, stated.form):
        return claimed.amount == stated.amount and not claimed.units and not stated.units
    for amount, converted in _in_claimed_units(claimed, stated):
        if (claimed.is_decrease and amount < 0) or (stated.is_decrease and claimed.amount < 0):
            amount = amount.copy_sign(claimed.amount)
        if _satisfies(claimed, stated, amount, converted=converted):
            return True
    return False


def _in_claimed_units(claimed: Number, stated: Number) -> Iterator[tuple[Decimal, bool]]:
    """Each reading of the stated amount, and whether it went through an uneven conversion."""
    if claimed.form == "fraction" and not claimed.units and is_percent(stated):
        yield stated.amount / 100, False
    elif stated.form == "fraction" and not stated.units and is_percent(claimed):
        yield stated.amount * 100, False
    elif not claimed.units or not stated.units or set(claimed.units) & set(stated.units):
        yield stated.amount, False
    else:
        for source in stated.units:
            for target in claimed.units:
                if (amount := convert(stated.amount, source, target)) is not None:
                    yield amount, _digits(amount) != _digits(stated.amount)


def _satisfies(claimed: Number, stated: Number, amount: Decimal, *, converted: bool) -> bool:
    loosely = claimed.hedge == "about" and stated.hedge != "about"
    equal = rounds_to(claimed, amount, loosely=loosely, converted=converted)
    # A bound holds for any amount beyond it, so a stray number of another sort must not meet it.
    alike = bool(claimed.units) == bool(stated.units)
    # A stated bound is a threshold: "free over $25" does not follow from "free over $50".
    if are_like_bounds(claimed, stated) and not (equal or _is_rounder_bound(claimed, amount)):
        return False
    if claimed.hedge in _FLOORS:
        if stated.hedge in _CEILINGS:
            return False
        if equal and (claimed.hedge == "at least" or stated.hedge in _FLOORS):
            return True
        return (alike or equal) and amount > claimed.amount
    if claimed.hedge in _CEILINGS:
        if stated.hedge in _FLOORS:
            return False
        # "Up to 30 days" names the limit itself, which a stated 14 days does not bear out.
        if claimed.hedge == "up to" or (equal and stated.hedge in _CEILINGS):
            return equal
        return (alike or equal) and amount < claimed.amount
    return equal


def _is_rounder_bound(claimed: Number, amount: Decimal) -> bool:
    """Whether the claimed figure is the stated one with fewer digits, and not another figure."""
    gap, place = abs(amount - claimed.amount), last_place(claimed.amount.normalize())
    return gap < place and gap <= abs(amount) * _LOOSER


def are_like_bounds(one: Value, other: Value) -> bool:
    """Whether both are lower bounds, or both upper bounds."""
    hedges = {getattr(value, "hedge", "") for value in (one, other)}
    return hedges <= set(_FLOORS) or hedges <= set(_CEILINGS)


def rounds_to(claimed: Number, amount: Decimal, *, loosely: bool, converted: bool = False) -> bool:
    """Whether the claimed figure is a fair way to write this amount."""
    size = abs(claimed.amount)
    half_of_round_place = last_place(claimed.amount.normalize()) / 2
    slack = claimed.step / 2
    # A share of a temperature means nothing: its zero is arbitrary.
    if not (converted and claimed.units[0].dimension == "temperature"):
        slack = min(slack, size * _ROUNDING)
    if converted:
        slack = max(slack, min(half_of_round_place, size * _CONVERSION))
    if loosely:
        slack = max(slack, size * _ABOUT_LEAST, min(half_of_round_place, size * _ABOUT_MOST))
        if claimed.form == "fraction":
            slack = max(slack, size * 2 * _ROUNDING)
    return abs(amount - claimed.amount) <= slack


def is_percent(number: Number) -> bool:
    return any(unit.name == "percent" for unit in number.units)


def _digits(amount: Decimal) -> tuple[int, ...]:
    return amount.normalize().as_tuple().digits
