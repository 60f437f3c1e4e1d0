"""The calculator: arithmetic, conversions and spans of time, all on this machine."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated

from dateutil.relativedelta import relativedelta
from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.internal.chunks import CALCULATOR
from groundwire_services.tools.calculator.sandbox import evaluate
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import BadArgumentError
from groundwire_services.tools.tool import Arguments, LookupTopic, ToolAdapter
from groundwire_shared.calculations import calculation_asked, calculations_in
from groundwire_shared.lang import english
from groundwire_shared.quantities.conversion import convert
from groundwire_shared.quantities.units import inflected, unit_after
from groundwire_shared.quantities.values import Unit
from groundwire_shared.settings import Settings

_LONGEST = 500
# The calculator's input syntax, which is the same for text in any language.
_SPAN = re.compile(r"(day|week|month|year)s from (\S+) to (\S+)")
_CONVERSION = re.compile(r"(.*[\d)]) ?([^\d\s()][^()]*?) (?:in|to) ([^()]+)")
_DAYS_IN_A_MONTH = Decimal("30.4375")


class CalculatorArguments(Arguments):
    """A calculation."""

    expression: Annotated[str, Field(min_length=1, max_length=_LONGEST)]
    """As in "(17 + 3) * 1.5", "3.2 bar in psi" or "days from 2024-01-01 to 2024-03-01"."""


async def _result_of(expression: str) -> str:
    if span := _SPAN.fullmatch(expression):
        return _measure(_time_between(span[1], _day(span[2]), _day(span[3])), span[1])
    if not (conversion := _CONVERSION.fullmatch(expression)):
        return f"{await evaluate(expression):f}"
    sources, targets = _units(conversion[2]), _units(conversion[3])
    amount = await evaluate(conversion[1])
    for converted in (convert(amount, source, target) for source in sources for target in targets):
        if converted is not None and converted.is_finite():
            return _measure(converted, conversion[3])
    raise BadArgumentError(english("causes.other_dimension"))


def _time_between(unit: str, first: date, last: date) -> Decimal:
    days, gap = Decimal((last - first).days), relativedelta(last, first)
    months = 12 * gap.years + gap.months + gap.days / _DAYS_IN_A_MONTH
    amount = {"day": days, "week": days / 7, "month": months, "year": months / 12}[unit]
    return round(amount, 3).normalize()


def _measure(amount: Decimal, unit: str) -> str:
    return f"{amount:f} {inflected(unit, 'en', plural=amount != 1)}"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadArgumentError("write each day as in 2024-03-01") from None


def _units(name: str) -> tuple[Unit, ...]:
    """The units of this name, from our own table. Pint's parser would evaluate its input."""
    found = unit_after(f" {name}", 0, "en", scaled=False)
    if not found or found.edge <= len(name):
        raise BadArgumentError(english("causes.unknown_unit", name=repr(name[:40])))
    return found.units


async def _run(arguments: CalculatorArguments, _: ApiSession) -> list[Evidence]:
    expression = " ".join(arguments.expression.split())
    return [Evidence.whole(CALCULATOR, f"{expression} = {await _result_of(expression)}")]


def _inputs_for(topic: LookupTopic) -> list[CalculatorArguments]:
    if topic.is_question:
        expressions = [calculation_asked(topic.text, topic.language)]
    else:
        expressions = [found.expression for found in calculations_in(topic.text, topic.language)[0]]
    return [
        CalculatorArguments(expression=text)
        for text in expressions
        if text and len(text) <= _LONGEST
    ]


def calculator(_: Settings) -> ToolAdapter[CalculatorArguments]:
    return ToolAdapter(
        name=CALCULATOR,
        description="Works out arithmetic, a conversion of units, or the time between two days.",
        input=CalculatorArguments,
        inputs_for=_inputs_for,
        run=_run,
        limits=ToolLimits(),
    )
