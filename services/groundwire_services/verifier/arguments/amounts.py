"""Looks for an amount in what was given, and among the results of simple arithmetic on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from groundwire_contracts.internal.messages import Message
from groundwire_services.verifier.arguments.arithmetic import Operands, Term, derivation_of
from groundwire_services.verifier.arguments.given import Given, Ruling, Stated, found_in
from groundwire_services.verifier.arguments.reading import Argument, ReadCall
from groundwire_services.verifier.arguments.wording import KEYS, WORDING
from groundwire_services.verifier.records.labels import attributes_of
from groundwire_services.verifier.sources.stated import as_amount
from groundwire_shared.quantities.conversion import convert
from groundwire_shared.quantities.tolerance import is_percent
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.json_tree import spoken_key

_INDEX = re.compile(r"\[\d+\]")
_RECENT_MESSAGES = 3
_SHORT_RESULT = 4
"""Values. A result with more is a listing, most of which has nothing to do with the call."""
_LARGEST_COUNT = 366


class Amounts:
    """The amounts that one call may use. `about` are the values of the records that it names."""

    def __init__(self, call: ReadCall, about: Sequence[Stated], given: Given) -> None:
        self._call, self._about, self._given = call, about, given
        self._operands: dict[object, Operands] = {}

    def verify(self, argument: Argument) -> Ruling:
        readings = list(_readings(argument, self._given))
        for stated in self._given.stated_by("user", "result", "source", "assistant"):
            if any(_states(stated, argument, reading) for reading in readings):
                return found_in(stated.text, stated.passage.as_evidence())
        for reading in readings:
            if term := derivation_of(abs(reading.amount), self._operands_for(argument, reading)):
                quotes = dict.fromkeys(each.passage.as_evidence() for each in term.stated)
                reason = Message.of("arguments.calculated", formula=term.formula)
                return Ruling("supported", reason, list(quotes))
        return Ruling("unsupported", Message.of("arguments.unknown_amount", value=argument.text))

    def _operands_for(self, argument: Argument, reading: Number) -> Operands:
        column = _INDEX.sub("", argument.path)
        if (sort := (column, argument.is_money, reading.units)) not in self._operands:
            found = _operands(argument, reading, self._call, self._about, self._given)
            self._operands[sort] = found
        other_parts = [
            Term.of(value.amount)
            for each in self._call.arguments
            if each.path != argument.path and _INDEX.sub("", each.path) == column
            for value in each.readings[:1]
            if isinstance(value, Number)
        ]
        return replace(self._operands[sort], other_parts=other_parts)


def _states(stated: Stated, argument: Argument, reading: Number) -> bool:
    if stated.value.text == argument.text:  # A bare 2000 may be in cents, as the argument is.
        return _worth(stated, argument, reading) is not None
    if isinstance(stated.value, Number) and not reading.units:
        return abs(stated.value.amount) == abs(reading.amount) == _worth(stated, argument, reading)
    return _worth(stated, argument, reading) == abs(reading.amount)


def _readings(argument: Argument, given: Given) -> Iterator[Number]:
    """What the argument may mean. Beside records that count in cents, it may do so too."""
    numbers = [value for value in argument.readings if isinstance(value, Number)]
    yield from numbers
    if argument.is_money and str(numbers[0].amount) == argument.text and given.counts_in_cents:
        yield replace(numbers[0], amount=numbers[0].amount / 100)


def _number_of(stated: Stated) -> Number | None:
    """The value as an amount. A record's id is none, and nor is "the 3rd"."""
    value = as_amount(stated.value) if stated.passage.kind == "prose" else stated.value
    is_name = stated.passage.is_key and not KEYS.money.search(stated.passage.label)
    return value if isinstance(value, Number) and value.form != "ordinal" and not is_name else None


def _worth(stated: Stated, argument: Argument, reading: Number) -> Decimal | None:
    """The stated amount in the argument's unit, if it is of the same sort."""
    number, field = _number_of(stated), stated.passage.field
    if not number or (argument.is_money and field and field.role == "count"):
        return None
    if argument.is_money and number.units:
        is_money = any(unit.dimension == "money" for unit in number.units)
        # `discount: 10` may be a percentage.
        is_rate = is_percent(number) and bool(KEYS.rates.search(spoken_key(argument.path)))
        return abs(number.amount) if is_money or is_rate else None
    if not (number.units and reading.units):
        return abs(number.amount)
    amounts = (convert(number.amount, a, b) for a in number.units for b in reading.units)
    return next((abs(amount) for amount in amounts if amount is not None), None)


def _operands(
    argument: Argument, reading: Number, call: ReadCall, about: Sequence[Stated], given: Given
) -> Operands:
    def terms(values: Iterable[Stated]) -> list[Term]:
        fitting = (each for each in values if not argument.is_money or _is_price(each))
        worths = ((_worth(each, argument, reading), each) for each in fitting)
        return [Term.of(worth, each) for worth, each in worths if worth]

    recent = [*given.by("user")[:_RECENT_MESSAGES], *given.by("assistant")[:1]]
    said = [stated for text in recent for stated in text.values]
    latest = [stated for text in given.by("result")[:_RECENT_MESSAGES] for stated in text.values]
    last = [stated for text in given.by("result")[:1] for stated in text.values]
    standing = list(given.stated_by("source"))
    return Operands(
        near=terms([*said, *(last if len(last) <= _SHORT_RESULT else ()), *about]),
        far=terms([*standing, *given.stated_by("user"), *latest]),
        listed=terms([*about, *latest, *standing]),
        counts=[
            *(Term.of(Decimal(n)) for n in call.counts),
            *_counts([*said, *about]),
            *_shares(given),
        ],
        rates=[
            Term.of(number.amount, each)
            for each in (*said, *about, *standing, *latest)
            if (number := _number_of(each)) and is_percent(number)
        ],
        quantities={
            each.passage.record: Term.of(number.amount, each)
            for each in (*about, *latest, *standing)
            if (number := _number_of(each)) and _is_quantity(each) and each.passage.record
        },
    )


def _is_price(stated: Stated) -> bool:
    """Whether a number is known to be money. A bare result is, as a calculator gives one."""
    passage = stated.passage
    label = passage.label
    is_labelled = "price" in attributes_of(label) or KEYS.money.search(label) or label in KEYS.debts
    is_bare = passage.source.text.strip() == stated.value.text
    return bool(getattr(stated.value, "units", ()) or is_labelled or is_bare)


def _is_quantity(stated: Stated) -> bool:
    return "quantity" in attributes_of(stated.passage.label)


def _counts(values: Sequence[Stated]) -> Iterator[Term]:
    """The numbers by which a price may be multiplied: of things, people, hours or nights."""
    for stated in values:
        number, field = _number_of(stated), stated.passage.field
        if not number or is_percent(number) or not 1 < number.amount <= _LARGEST_COUNT:
            continue
        is_money = any(unit.dimension == "money" for unit in number.units)
        is_count = not field or field.role == "count" or number.units or _is_quantity(stated)
        if is_count and not is_money:
            yield Term.of(number.amount, stated)


def _shares(given: Given) -> Iterator[Term]:
    said = " ".join(text.source.text for text in given.by("user")[:_RECENT_MESSAGES])
    shares = WORDING.prose.shares.items()
    return (Term.of(Decimal(factor)) for factor, words in shares if words.search(said))
