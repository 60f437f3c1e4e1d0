"""The calculator's expression for each kind of calculation, or None where its sense is unsure."""

import re
from datetime import date

from groundwire_shared.calculations.masking import NUMBER, MaskedText
from groundwire_shared.calculations.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities.conversion import convert
from groundwire_shared.quantities.tolerance import is_percent
from groundwire_shared.quantities.units import name_of
from groundwire_shared.quantities.values import Number, Unit

SPANS_OF_TIME = ("day", "week", "month", "year")
_OF = by_language(lambda: WORDING.share_of.pattern)
_OFF = by_language(lambda: WORDING.share_off.pattern)


def arithmetic(formula: str, masked: MaskedText, claimed: Number | None) -> str | None:
    operands = [masked.numbers[mark] for mark in re.findall(NUMBER, formula)]
    shares = [operand for operand in operands if is_percent(operand)]
    wants_share = bool(claimed and is_percent(claimed))
    units = {n.units for n in (*operands, claimed) if n and n.units and not is_percent(n)}
    is_loose = any(operand.hedge != "exactly" for operand in operands)
    if len(units) > 1 or is_loose or formula.count("(") != formula.count(")"):
        return None
    has_compound_unit = (
        re.search("[*/]", formula) and sum(bool(n.units) for n in operands) > len(shares) + 1
    )
    if has_compound_unit or ("**" in formula and any(n.amount < 0 for n in operands)):
        return None
    if shares == operands and wants_share and not re.search(r"[*/a-z]", formula):
        shares = []  # Percentages are added as they stand.
    elif (shares or re.search(f" {_OF} ", formula)) and (
        wants_share or re.search(r"[-+]", formula)
    ):
        return None  # "200 + 15%" is 230 to a shopkeeper.
    for before in re.findall(rf"({NUMBER}) (?:{_OF}|{_OFF}) ", formula):
        if not (is_percent(part := masked.numbers[before]) or part.form == "fraction"):
            return None
    formula = re.sub(rf"({NUMBER}) {_OFF} ", r"(1 - \1) * ", formula)
    formula = re.sub(rf"√({NUMBER})", r"sqrt(\1)", re.sub(f" {_OF} ", " * ", formula))
    formula = re.sub(rf"(?<=[)\d]|{NUMBER}) ?(\*\*|[-+*/]) ?", r" \1 ", formula)

    def written(mark: re.Match[str]) -> str:
        number = masked.numbers[mark[0]]
        return f"({number.amount:f} / 100)" if number in shares else f"{number.amount:f}"

    expression = re.sub(NUMBER, written, formula)
    is_ratio = wants_share and "/" in formula and not expression.endswith("* 100")
    return f"({expression}) * 100" if is_ratio else expression


def change(old: Number, new: Number, claimed: Number, *, is_fall: bool) -> str | None:
    if old.units != new.units or is_percent(old) or not is_percent(claimed):
        return None
    larger, smaller = (old, new) if is_fall else (new, old)
    return f"({larger.amount:f} - {smaller.amount:f}) / {old.amount:f} * 100"


def conversion(given: Number, wanted: Number) -> str | None:
    pairs = ((source, target) for source in given.units for target in wanted.units)
    for source, target in pairs if given.hedge == "exactly" else ():
        if source != target and convert(given.amount, source, target) is not None:
            return f"{given.amount:f} {_unit(given, source)} in {_unit(wanted, target)}"
    return None


def time_between(first: date, last: date, wanted: Number) -> str | None:
    unit = next((unit.name for unit in wanted.units if unit.name in SPANS_OF_TIME), None)
    if not unit or WORDING.working_days.search(wanted.text):
        return None
    return f"{unit}s from {first} to {last}"


def _unit(number: Number, unit: Unit) -> str | None:
    """A unit's name in English, which the calculator reads. An English spelling is kept."""
    written = number.text[number.figure[1] :].strip(" -\u00a0\u202f")
    return written if written and number.language == "en" else name_of(unit, "en")
