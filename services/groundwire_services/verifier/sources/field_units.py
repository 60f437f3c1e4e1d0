"""The unit that a record leaves out of a number: it is in the key, or in the field beside it."""

import re
from decimal import Decimal

from groundwire_services.verifier.sources.json_fields import Field

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_MONEY = re.compile(r"\b(?:price|total|subtotal|amount|cost|fee|balance|tax|refund|prix|montant)$")
_NO_CENTS = ("jpy", "krw", "vnd", "clp")
_TEMPERATURE = re.compile(r"\btemp\w* (?P<scale>[cf])(?:elsius|ahrenheit)?$")
_UNIT_KEYS = {"kph": "km/h", "kmh": "km/h", "pct": "%"} | {
    unit: unit.upper() if unit in ("usd", "eur", "gbp", "gb", "mb") else unit
    for unit in "kg lb lbs mg km cm mm ml mph ms usd eur gbp gb mb".split()  # noqa: SIM905
}


def currencies(fields: list[Field]) -> dict[int, str]:
    """For each object that names its currency, the code."""
    return {
        field.owners[-1]: code[0]
        for field in fields
        if field.owners
        and field.path[-1:] in (("currency",), ("currency_code",), ("currencyCode",), ("devise",))
        and isinstance(field.value, str)
        and (code := re.fullmatch(r"[A-Za-z]{3}", field.value.strip(". ")))
    }


def with_unit(label: str, value: str, currency: str) -> tuple[str, str]:
    """From "weight kg" and "2.5" to "weight" and "2.5 kg"."""
    if not _NUMBER.fullmatch(value):
        return label, value
    stem, _, last = label.rpartition(" ")
    if temperature := _TEMPERATURE.search(label):
        return stem, f"{value} °{temperature['scale'].upper()}"
    if stem and last in _UNIT_KEYS and not stem.endswith(" per"):
        return stem, f"{value} {_UNIT_KEYS[last]}"
    if stem and last == "cents":
        return stem, f"{Decimal(value) / 100:.2f} {currency.upper()}".strip()
    if not (currency and _MONEY.search(label)):
        return label, value
    # Payment providers count in cents, and write the code in small letters. Both readings stay.
    if last == "amount" and currency.islower() and currency not in _NO_CENTS and "." not in value:
        return label, f"{Decimal(value) / 100:.2f} {currency.upper()} ({value})"
    return label, f"{value} {currency.upper()}"
