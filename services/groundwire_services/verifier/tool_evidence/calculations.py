"""Compares the calculations that a claim states with the calculator's results."""

import math
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from groundwire_contracts import Evidence
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import Fault, Finding, Statement
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.languages import known
from groundwire_services.verifier.explain import fault_spans
from groundwire_shared.calculations import Calculation, calculations_in
from groundwire_shared.quantities import agrees, rewrite
from groundwire_shared.quantities.values import Number

_RISK = 0.01
_DIGITS_COMPUTED = 12
_DIGITS_SHOWN = 3


def by_calculation(statement: Statement, chunks: Sequence[Chunk]) -> Finding | None:
    """The verdict, if a result is wrong or the claim consists only of right results."""
    stated, is_all = calculations_in(statement.standalone, known(statement.language))
    worked = {chunk.text.rpartition(" = ")[0]: chunk for chunk in chunks if chunk.is_calculated}
    quotes = []
    for calculation in stated:
        if chunk := worked.get(calculation.expression):
            quotes.append(quote := chunk.quote(0, len(chunk.text)))
            result = Decimal(chunk.text.rpartition(" = ")[2].split()[0])
            if not _is_right(calculation, result):
                if calculation.has_rival_units:
                    return None
                return _on_wrong(statement, calculation.claimed, result, quote)
    if not is_all or len(quotes) < len(stated):
        return None
    reason = Message.of("reasons.same_result")
    return Finding(verdict="supported", risk=_RISK, reason=reason, evidence=quotes)


def _is_right(calculation: Calculation, result: Decimal) -> bool:
    claimed = calculation.claimed
    if calculation.may_round_down and claimed.amount == math.floor(result):
        return True
    if result != int(result) and abs(claimed.amount - result) <= abs(result).scaleb(
        -_DIGITS_COMPUTED
    ):
        return True
    exact = replace(claimed, amount=result, hedge="exactly", is_decrease=False)
    return agrees(replace(claimed, is_decrease=False), exact)


def _on_wrong(statement: Statement, claimed: Number, result: Decimal, quote: Evidence) -> Finding:
    places = max(_DIGITS_SHOWN - 1 - result.adjusted(), -claimed.step.adjusted(), 2)
    figure = f"{result:.{places}f}".rstrip("0").rstrip(".")
    whole = (0, len(figure))
    right = Number("number", *whole, figure, "en", Decimal(figure), claimed.step, whole)
    new, place = rewrite(claimed, right), statement.locate(claimed.start, claimed.end)
    fault = fault_spans.whole(statement)
    if place and statement.text[slice(*place)] == claimed.text:
        fault = Fault(start=place[0], end=place[1], replacement=new)
    return Finding(
        verdict="contradicted",
        risk=1 - _RISK,
        reason=Message.of("reasons.other_result", result=new),
        faults=[fault],
        evidence=[quote],
    )
