"""Converts an amount to another unit."""

from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Any

from .values import Unit

if TYPE_CHECKING:
    from pint import UnitRegistry

# Exchange rates move, and a percentage point is not a percent.
_NOT_CONVERTIBLE = {"money", "percentage"}


def convert(amount: Decimal, source: Unit, target: Unit) -> Decimal | None:
    """The amount in the target unit, or None if the units cannot be converted."""
    if source == target:
        return amount
    if source.dimension != target.dimension or source.dimension in _NOT_CONVERTIBLE:
        return None
    converted = _registry().Quantity(float(amount), source.name).to(target.name).magnitude
    # Twelve digits shed the noise of binary floats, so that 24 months are exactly 2 years.
    return Decimal(f"{converted:.12g}")


@cache
def _registry() -> "UnitRegistry[Any]":
    # Loading pint takes about half a second, and most checks never convert anything.
    from pint import UnitRegistry

    return UnitRegistry()
