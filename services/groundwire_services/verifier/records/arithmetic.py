"""Recognises a claimed number that is computed from numbers in records or in the answer.

Some arithmetic always fits, so the operands are few: a column of one list, the bound records'
figures, and the figures that the answer has just given.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, combinations, product
from typing import Literal

from groundwire_services.verifier.records.labels import attributes_of, senses_in
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import (
    Placed,
    Stated,
    share_a_unit,
    values_in,
    values_of,
)
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.quantities import Value, derivable
from groundwire_shared.quantities.tolerance import is_percent, rounds_to
from groundwire_shared.quantities.values import Date, Number, Time, Unit

Derivation = Literal["from records", "from the answer"]

_OPERATIONS = by_language(lambda: ((ANY.totals, ANY.differences, ANY.rates)))
_DAYS = (Unit("duration", "day"),)
_MOST_OPERANDS = 6
_MOST_EARLIER = 14
_MOST_FACTOR = 60
_MOST_LISTS = 4
_NAMED_FIT = 0.4
"""The least fit at which the claim names a field, and so must give that field's value."""
_LABELLED_FIT = 0.6
"""The least fit at which the field's own label stands beside the value."""


def derivation_of(
    claimed: Value,
    focus: Focus,
    stated: Sequence[Placed],
    rival: Stated | None,
    *,
    is_elsewhere: bool,
) -> Derivation | None:
    """How the figure follows from others, if it does. `is_elsewhere` if another record has it."""
    if not isinstance(claimed, Number) or claimed.form == "ordinal":
        return None
    if not (focus.index.catalog.fields or focus.index.turns):
        return None
    statement = focus.statement
    words = " ".join([statement.standalone, *statement.scope[-1:]])
    if not claimed.units and claimed.amount in set(_counts(focus)):
        return "from records"
    is_labelled = rival and rival.fit >= _LABELLED_FIT and share_a_unit(claimed, rival.value)
    if not is_labelled and _is_span(claimed, focus, stated):
        return "from records"
    is_called_for = any(each.search(words) for each in _OPERATIONS)
    named = rival.passage.label if rival and rival.fit >= _NAMED_FIT else ""
    factors = _factors(focus, stated)
    if (
        is_elsewhere
        and rival
        and not any(each.search(statement.standalone) for each in _OPERATIONS)
    ):
        return None
    if named and (ANY.totals.search(named) or not (is_called_for or _factors(focus, ()))):
        return None
    if _is_among(claimed, _column_totals(claimed, stated, factors, focus)):
        return "from records"
    earlier = _figures(claimed, [statement.earlier, statement.standalone, *statement.listed], focus)
    if _is_among(claimed, _running_totals(earlier[-_MOST_EARLIER:], factors)):
        return "from the answer"
    # A total under a list must be the list's sum.
    is_total = ANY.totals.search(statement.standalone) and not ANY.differences.search(words)
    if is_total and statement.scope and len(earlier) > 1 and ":" in statement.standalone:
        return None
    own = [(v.amount, p) for v, p in stated if isinstance(v, Number) and _is_operand(claimed, v, p)]
    # A total of one column must be its sum, unless the answer picks some of its rows.
    is_one_column = len({(p.label, p.record and id(p.record.siblings)) for _, p in own}) == 1
    if is_total and is_one_column and own[0][1].field and not (earlier or focus.binding.records):
        return None
    amounts = [amount for amount, _ in own]
    asked = _figures(claimed, [statement.context], focus)
    operands = [*dict.fromkeys([*earlier[:-4:-1], *asked[-2:], *amounts])][:_MOST_OPERANDS]
    percents = [v.amount for v, _ in stated if isinstance(v, Number) and is_percent(v)][:2]
    results = _combined(operands, factors, percents, freely=is_called_for or bool(claimed.units))
    return "from the answer" if _is_among(claimed, results) else None


def _is_among(claimed: Number, results: Iterator[Decimal]) -> bool:
    return any(rounds_to(claimed, abs(r), loosely=claimed.hedge != "exactly") for r in results)


def _counts(focus: Focus) -> Iterator[int]:
    """How many items the answer lists, and how many records have the values that it names."""
    catalog, said = focus.index.catalog, senses_in(focus.statement.standalone)
    if focus.statement.listed:
        yield len(focus.statement.listed)
    if len(focus.binding.subjects) > 1:
        yield len(focus.binding.subjects)
    if len(focus.binding.records) > 1:
        yield len(focus.binding.records)
    for (_, label), positions in catalog.columns.items():
        if catalog.passages[positions[0]].kind in ("true", "false") and senses_in(label) <= said:
            yield sum(catalog.passages[at].kind == "true" for at in positions)


def _is_span(claimed: Number, focus: Focus, stated: Sequence[Placed]) -> bool:
    """Whether the number is the days between two dates, or the time between two times of day."""
    if claimed.units and claimed.units[0].dimension != "duration":
        return False
    values = [*focus.claimed, *(value for value, _ in stated)]
    dates: list[Value] = [v for v in values if isinstance(v, Date) and "day" in v.readings[0]]
    today = focus.index.clock.relative_days("today")
    days = claimed if claimed.units else replace(claimed, units=_DAYS)
    if derivable(days, [*today, *dates[:4]], ["span"]):
        return True
    times = [value.readings[0] for value in values if isinstance(value, Time)][:4]
    gaps = {gap for a, b in combinations(times, 2) for gap in ((b - a) % 1440, abs(b - a))}
    parts = {part for gap in gaps for part in (gap, gap // 60, gap % 60, Decimal(gap) / 60)}
    return bool(claimed.units) and claimed.amount in parts


def _factors(focus: Focus, stated: Sequence[Placed]) -> list[Decimal]:
    """Small whole numbers that may count passengers, nights or items."""
    counts = (
        value
        for value, passage in stated
        if passage.label.startswith("number of") or not attributes_of(passage.label) - {"quantity"}
        if passage.kind == "fact" and not passage.is_key
    )
    values = [*focus.claimed, *counts]
    if stated:
        values += values_in(focus.statement.context, focus.statement.language)
    whole = (
        value.amount
        for value in values
        if isinstance(value, Number) and value.amount % 1 == 0 and 1 < value.amount <= _MOST_FACTOR
        if not value.units or value.units[0].dimension == "duration"
    )
    return [*dict.fromkeys(whole)][:4]


def _is_operand(claimed: Number, value: Number, passage: SourcePassage) -> bool:
    if value.units or passage.kind != "fact":
        return bool(set(value.units) & set(claimed.units)) or value.units == claimed.units
    is_money = any(unit.dimension == "money" for unit in claimed.units)
    is_count = passage.field is not None and passage.field.role == "count"
    attributes = attributes_of(passage.label)
    # A label that is not known, such as `pension`, may stand for money as well as not.
    is_alike = ("price" in attributes) == is_money or not attributes or not claimed.units
    return is_alike and not (passage.is_key or is_count)


def _column_totals(
    claimed: Number, stated: Sequence[Placed], factors: list[Decimal], focus: Focus
) -> Iterator[Decimal]:
    """The sum and the mean of a column over a list, and its sum weighted by quantity."""
    columns = {
        (id(p.record.siblings), p.label): p.record
        for value, p in stated
        if isinstance(value, Number) and p.record and p.record.siblings[1:]
        if _is_operand(claimed, value, p)
    }
    for (_, label), record in list(columns.items())[:_MOST_LISTS]:
        chosen = [sibling for sibling in record.siblings if sibling in focus.binding.view]
        for records in filter(None, (record.siblings, chosen)):
            rows = [_amounts(each, focus) for each in records]
            total = sum((row[label] for row in rows), Decimal(0))
            yield from (total * factor for factor in (Decimal(1), *factors))
            yield total / len(rows)
            for other in [name for name in rows[0] if attributes_of(name) == {"quantity"}]:
                yield sum((row[label] * row[other] for row in rows), Decimal(0))


def _amounts(record: Record, focus: Focus) -> dict[str, Decimal]:
    passages = (focus.index.passages[at] for at in focus.index.catalog.fields[record])
    found = ((p.label, v) for p in passages for v in values_of(p, focus.index.language_of(p))[:1])
    return defaultdict(Decimal, {label: v.amount for label, v in found if isinstance(v, Number)})


def _figures(claimed: Number, texts: Sequence[str], focus: Focus) -> list[Decimal]:
    values = (value for text in texts for value in values_in(text, focus.statement.language))
    alike = (v for v in values if isinstance(v, Number) and v.units == claimed.units)
    return [value.amount for value in alike if value.amount != claimed.amount]


def _running_totals(figures: list[Decimal], factors: list[Decimal]) -> Iterator[Decimal]:
    """The sums of the last few figures. The very last may be left out, or taken off."""
    yield from (total - figures[-1] for total in accumulate(reversed(figures[:-1])))
    yield from (figure * factor for figure in figures[-2:] for factor in factors)
    for last in (figures, figures[:-1]):
        for total in list(accumulate(reversed(last)))[1:]:
            yield from (total * factor for factor in (Decimal(1), *factors))


def _combined(
    operands: list[Decimal], factors: list[Decimal], percents: list[Decimal], *, freely: bool
) -> Iterator[Decimal]:
    if not freely:
        return
    for one, other in combinations(operands, 2):
        yield from (one + other, one - other)
    for operand, factor in product(operands, factors):
        yield from (operand * factor, operand / factor)
    for operand, percent in product(operands[:3], percents):
        yield from (operand * (base + percent) / 100 for base in (0, 100, -100))
    for one, other in combinations(operands[:4], 2):
        yield from ((one - other) * factor for factor in factors)
    yield from (sum(terms, Decimal(0)) for terms in combinations(operands[:5], 3))
