"""A cell's value as its number format shows it. openpyxl does not apply formats."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.[#0?]+)?,*|\.[#0?]+")
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str) -> str:
    """The value as text. Dates are in ISO form, because a file does not say its reader's locale."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(Decimal(f"{value:.15g}"), number_format[:255])
        case datetime():
            return _moment(value, _LITERAL.sub("", number_format).lower())
        case date():
            return value.isoformat()
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            sign = "-" * (value.days < 0)
            return f"{sign}{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    return str(value)


def _moment(value: datetime, codes: str) -> str:
    if "y" in codes and "d" not in codes and "h" not in codes:
        return f"{value:%B %Y}" if "m" in codes else str(value.year)
    if "h" not in codes or value.time() == time():
        return value.date().isoformat()
    return value.isoformat(" ", "seconds" if value.second else "minutes")


def _number(value: Decimal, number_format: str) -> str:
    """The number in the format's first section. A negative one gets a minus, and no brackets."""
    section = number_format.split(";")[0].replace("General", "0." + "#" * 30)
    codes = _LITERAL.sub(lambda found: "\0" * len(found[0]), section)
    digits = list(_DIGITS.finditer(codes))
    value = value.scaleb(2) if "%" in codes else value
    if len(digits) != 1 or not value.is_finite() or "[<" in section or "[>" in section:
        return f"{value:f}" + "%" * ("%" in codes)  # a fraction, an exponent, a telephone number
    pattern = digits[0][0].rstrip(",")
    value = value.scaleb(-3 * (len(digits[0][0]) - len(pattern)))  # Each last comma is a thousand.
    whole, _, decimals = pattern.partition(".")
    rounded = _ROUNDING.quantize(abs(value), Decimal(1).scaleb(-len(decimals)))
    integer, _, fraction = f"{rounded:{',' * (',' in whole)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    figure = integer.zfill(whole.count("0")) + f".{fraction}" * bool(fraction)
    before, after = map(_literal, (section[: digits[0].start()], section[digits[0].end() :]))
    before += " " * (len(before) == 3 and before.isalpha())
    return f"{'-' * (value < 0 and bool(rounded))}{before.lstrip()}{figure}{after}".strip()


def _literal(codes: str) -> str:
    return _LITERAL.sub(lambda found: "".join(found.groups("")), codes)
