"""A field's value as a person would say it: with its unit, and a timestamp as a date."""

import re
from datetime import UTC, datetime
from decimal import Decimal

from groundwire_services.verifier.records.labels import attributes_of
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.quantities.calendar_names import MONTHS

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_NO_CENTS = ("jpy", "krw", "vnd", "clp")
_TEMPERATURE = re.compile(r"\btemp\w* (?P<scale>[cf])(?:elsius|ahrenheit)?$")
_UNIT_IN_BRACKETS = re.compile(r"(?P<stem>.+) \((?:in )?(?P<unit>[^()]{1,12})\)")
_UNIT_KEYS = by_language(
    lambda: (
        {
            **{unit: unit for unit in "kg g lb lbs mg km cm mm ml mph ms % € $ £".split()},  # noqa: SIM905
            **{unit: unit for unit in WORDING.unit_words},
            **{unit: unit.upper() for unit in "usd eur gbp chf cad gb mb tb °c °f".split()},  # noqa: SIM905
            **{unit: unit for unit in ("ft", "ha", "m²", "km²", "m³")},
            "kph": "km/h",
            "kmh": "km/h",
            "kwh": "kWh",
            **WORDING.unit_abbreviations,
        }
    )
)
_TIMESTAMP = re.compile(
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
)
_EPOCH = re.compile(r"(?P<seconds>[12]\d{9})(?:\d{3}|\.\d+)?")
_CLOCK = re.compile(r"(?<![\d:+])(\d\d?):(\d\d?)(?::00)?(?![\d:])(?! ?[AaPp]\.?[Mm]\b)")
_NEXT_DAY = re.compile(r"(?<=[ap]m)\+1$")


def spoken(label: str, value: str, currency: str) -> tuple[str, str]:
    """The label and the value as prose: "weight kg" and "2.5" become "weight" and "2.5 kg"."""
    if (epoch := _EPOCH.fullmatch(value)) and ANY.time_labels.search(label):
        return label, _moment(datetime.fromtimestamp(int(epoch["seconds"]), UTC))
    if _NUMBER.fullmatch(value):
        return _with_unit(label, value, currency)
    if _TIMESTAMP.fullmatch(value):
        try:
            moment = datetime.fromisoformat(value)
        except ValueError:
            return label, value
        return label, _moment(moment) if ":" in value else _day(moment)
    if re.fullmatch(r"[A-Za-z]+(?:_[A-Za-z]+)+", value):
        return label, value.replace("_", " ").lower()
    is_duration = attributes_of(label) == {"duration"} and "time" not in label
    clocks = value if is_duration else _CLOCK.sub(_clock, value)
    return label, _NEXT_DAY.sub(" (next day)", clocks).rstrip(".")


def _with_unit(label: str, value: str, currency: str) -> tuple[str, str]:
    stem, _, last = label.rpartition(" ")
    if bracketed := _UNIT_IN_BRACKETS.fullmatch(label):
        stem, last = bracketed["stem"], bracketed["unit"]
    attributes = attributes_of(label)
    if temperature := _TEMPERATURE.search(label):
        return stem, f"{value} °{temperature['scale'].upper()}"
    if stem and last in _UNIT_KEYS and not stem.endswith((" per", " of")):
        return stem.removesuffix(" in"), f"{value} {_UNIT_KEYS[last]}"
    if last in ("s", "min") and attributes_of(stem) & {"duration", "end"}:
        return stem, f"{value} {last}"
    if stem and last in WORDING.minor_units:
        return stem.removesuffix(" in"), f"{Decimal(value) / 100:.2f} {currency.upper()}".strip()
    if attributes == {"chance"} or attributes == {"chance", "rain"}:
        is_share = "." in value and 0 <= Decimal(value) <= 1
        return label, f"{(Decimal(value) * 100).normalize():f}% ({value})" if is_share else value
    if not (currency and attributes == {"price"}):
        return label, value
    # Payment providers count in cents, and write the code in small letters. Both readings stay.
    if "amount" in label and currency.islower() and currency not in _NO_CENTS and "." not in value:
        return label, f"{Decimal(value) / 100:.2f} {currency.upper()} ({value})"
    return label, f"{value} {currency.upper()}"


def _day(moment: datetime) -> str:
    return f"{MONTHS['en'][moment.month - 1].capitalize()} {moment.day}, {moment.year}"


def _moment(moment: datetime) -> str:
    zone = f" {moment.tzname()}" if moment.tzinfo else ""
    return f"{_day(moment)} at {_time(moment.hour, moment.minute)}{zone}"


def _clock(time: re.Match[str]) -> str:
    hour, minute = int(time[1]), int(time[2])
    is_clock = hour <= 24 and minute <= 59 and (len(time[2]) == 2 or not minute)
    return _time(hour, minute) if is_clock else time[0]


def _time(hour: int, minute: int) -> str:
    """A time on the 12-hour clock. Entailment models do not know that 17:30 is 5:30 pm."""
    return f"{hour % 12 or 12}:{minute:02} {'pm' if 12 <= hour < 24 else 'am'}"
