"""Finds a simple calculation that gives an amount, where chance alone would not find one.

A long conversation has so many numbers that some sum of them gives nearly any amount. So the kinds
of calculation are tried from the plainest on, and a kind is left out if its results would cover
too many of the amounts around the one that is sought.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations, permutations, product

from groundwire_services.verifier.arguments.given import Stated
from groundwire_services.verifier.records.record import Record

_MOST_OPERANDS = 12
_MOST_ROWS = 50
_MOST_CHANCE = Decimal("0.06")
"""The largest share of the amounts around the sought one that calculations may give."""
_ALWAYS_TRIED = Decimal(4)
"""So many results are never too many. Around a small amount there are few others."""
_CENT = Decimal("0.01")
_LARGEST = Decimal(10) ** 20


@dataclass(frozen=True)
class Term:
    """An amount, how it is worked out, and the stated values that go into it."""

    amount: Decimal
    formula: str
    stated: tuple[Stated, ...] = ()

    @classmethod
    def of(cls, amount: Decimal, *stated: Stated) -> "Term":
        return cls(amount, f"{amount.normalize():f}", stated)

    def __add__(self, other: "Term") -> "Term":
        return self._with(other, self.amount + other.amount, f"{self.formula} + {other.formula}")

    def __sub__(self, other: "Term") -> "Term":
        return self._with(other, self.amount - other.amount, f"{self.formula} − {other._factor}")

    def __mul__(self, other: "Term") -> "Term":
        return self._with(other, self.amount * other.amount, f"{self._factor} × {other._factor}")

    def __truediv__(self, other: "Term") -> "Term":
        return self._with(other, self.amount / other.amount, f"{self._factor} ÷ {other._factor}")

    def percent(self, rate: "Term") -> "Term":
        return self._with(
            rate, self.amount * rate.amount / 100, f"{self._factor} × {rate.formula}%"
        )

    @property
    def _factor(self) -> str:
        is_sum = "+" in self.formula or "−" in self.formula
        return f"({self.formula})" if is_sum else self.formula

    def _with(self, other: "Term", amount: Decimal, formula: str) -> "Term":
        return Term(amount, formula, self.stated + other.stated)


@dataclass(frozen=True)
class Operands:
    near: Sequence[Term]
    """The amounts of the latest messages, and of the records that the call names."""
    far: Sequence[Term]
    """Those of the instructions, the sources, earlier messages and the latest results."""
    listed: Sequence[Term]
    """Amounts in records, whose lists may be added up."""
    counts: Sequence[Term]
    rates: Sequence[Term]
    """Percentages."""
    quantities: Mapping[Record, Term]
    other_parts: Sequence[Term] = ()
    """The call's other amounts in the same list, as when a payment is split."""


def derivation_of(amount: Decimal, operands: Operands) -> Term | None:
    """The plainest calculation that gives the amount, to the cent."""
    step = Decimal(1) if amount == amount.to_integral_value() else _CENT
    allowed = max(_ALWAYS_TRIED, amount / step * _MOST_CHANCE)
    tried: set[Decimal] = set()
    for kind in _kinds(operands):
        results: dict[Decimal, Term] = {}
        for term in kind:
            is_near = amount / 2 <= term.amount <= min(amount * 3 / 2, _LARGEST)
            if is_near and not (rounded := term.amount.quantize(_CENT, ROUND_HALF_UP)) % step:
                results.setdefault(rounded, term)
        if len(tried | results.keys()) <= allowed:
            if amount in results:
                return results[amount]
            tried |= results.keys()
    return None


def _kinds(operands: Operands) -> Iterator[Iterable[Term]]:
    totals = _few(_totals(operands.listed, operands.quantities))
    near, far = _few(operands.near), _few(operands.far)
    every = [*near, *totals, *far]
    counts = _few(count for count in operands.counts if count.amount not in (0, 1))
    rates = _few(operands.rates)
    yield totals
    if operands.other_parts:
        yield (whole - _sum(operands.other_parts) for whole in every)
    for amounts in (near, [*totals, *far]):
        yield (amount * count for amount, count in product(amounts, counts))
        yield _percentages(amounts, rates)
    yield _pairs(near)
    yield (amount / count for amount, count in product([*near, *totals], counts))
    yield _pairs(every)
    yield (_sum(terms) for size in (3, 4) for terms in combinations(near, size))
    multiples = [amount * count for amount, count in product(every, counts)]
    yield _percentages(multiples, rates)
    yield (a + b for a, b in product(multiples, every) if b.stated[0] not in a.stated)
    yield (pair * count for pair, count in product(_pairs(near), counts))
    yield _percentages(list(_pairs(near)), rates)


def _few(terms: Iterable[Term]) -> list[Term]:
    """The first few terms that differ."""
    distinct: dict[Decimal, Term] = {}
    for term in terms:
        distinct.setdefault(term.amount, term)
    return list(distinct.values())[:_MOST_OPERANDS]


def _sum(terms: Sequence[Term]) -> Term:
    return sum(terms[1:], terms[0])


def _pairs(terms: Sequence[Term]) -> Iterator[Term]:
    yield from (a + b for a, b in combinations(terms, 2))
    yield from (a - b for a, b in permutations(terms, 2) if a.amount > b.amount)


def _percentages(terms: Sequence[Term], rates: Sequence[Term]) -> Iterator[Term]:
    for term, rate in product(terms, rates):
        part = term.percent(rate)
        yield from (part, term + part, term - part)


def _totals(terms: Sequence[Term], quantities: Mapping[Record, Term]) -> Iterator[Term]:
    """The sum of each field over a list of records, also with each record's quantity."""
    columns: dict[tuple[int, str], dict[Record, Term]] = defaultdict(dict)
    for term in terms:
        passage = term.stated[0].passage
        if passage.record and passage.record.siblings:
            columns[id(passage.record.siblings), passage.label].setdefault(passage.record, term)
    for column in (each for each in columns.values() if len(each) <= _MOST_ROWS):
        if len(column) > 1:
            yield _sum(list(column.values()))
        if column.keys() <= quantities.keys():
            yield _sum([term * quantities[record] for record, term in column.items()])
