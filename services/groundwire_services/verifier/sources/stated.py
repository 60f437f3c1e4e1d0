"""The values that passages state, and how a claimed value compares with them."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from groundwire_contracts.languages import known
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY, cache_by_language
from groundwire_shared.quantities import Value, find_values
from groundwire_shared.quantities.values import Date, Number

Status = Literal["confirmed", "derived", "absent"]
Placed = tuple[Value, SourcePassage]
"""A value with the passage that states it."""


@dataclass(frozen=True)
class Stated:
    """A value in the evidence, and how well its surroundings match those of a claimed value."""

    value: Value
    passage: SourcePassage
    fit: float


@dataclass(frozen=True)
class ValueCheck:
    claimed: Value
    """The value in the claim, with offsets into the standalone claim."""
    status: Status
    backings: list[Stated]
    """The values in the evidence that agree with the claimed one, best fit first."""
    rival: Stated | None
    """The best-fitting stated value that differs, and could take the claimed one's place."""
    is_sole_rival: bool = False
    """Whether the rival is the subject's only such value, so that a correction may write it."""
    elsewhere: Literal["another subject", "outdated"] | None = None
    """Where the evidence has the claimed value instead."""
    uses_answer: bool = False
    """Whether the value follows from other figures of the answer."""

    @property
    def backing(self) -> Stated | None:
        return self.backings[0] if self.backings else None

    @property
    def rival_lead(self) -> float:
        """How much better the rival fits than the backing. Above zero suggests an error."""
        return (self.rival.fit if self.rival else 0) - (self.backing.fit if self.backing else 0)

    @property
    def outvoted(self) -> bool:
        """Whether a rival exists, and the claimed value is absent or fits clearly worse."""
        return bool(self.rival) and (
            self.status == "absent" or (self.rival_lead > 0.05 and bool(self.backing))
        )


@cache_by_language(16384)
def values_in(text: str, language: str) -> list[Value]:
    return find_values(text, known(language))


def values_of(passage: SourcePassage, language: str) -> list[Value]:
    """The values in a passage. Numbers in a field's label count only in a yes-or-no field."""
    is_json_number = passage.field and not passage.field.string and passage.source.text[:1] in "[{"
    values = values_in(passage.text, "en" if is_json_number else language)
    start = passage.value_start if passage.kind == "fact" else 0
    own = [value for value in values if value.start >= start or value.kind != "number"]
    is_amount = passage.value_text.isdecimal() and not speaks_of_time(passage.label)
    return list(map(as_amount, own)) if passage.field and is_amount else own


def as_amount(value: Value) -> Value:
    """The value as a number, if it is four digits that were read as a year."""
    if not (isinstance(value, Date) and value.text.isdecimal()):
        return value
    amount, figure = Decimal(value.text), (0, len(value.text))
    return Number(
        "number", value.start, value.end, value.text, value.language, amount, Decimal(1), figure
    )


def speaks_of_time(text: str) -> bool:
    return bool(ANY.years.search(text))


def is_exact(value: Value) -> bool:
    return getattr(value, "hedge", "exactly") == "exactly"


def share_a_unit(one: Value, other: Value) -> bool:
    return not set(getattr(one, "units", ())).isdisjoint(getattr(other, "units", ()))
