"""The kinds of exact value that a text can hold."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from groundwire_contracts.languages import Language

Kind = Literal["number", "date", "time", "identifier", "email", "link", "quotation", "name"]
Hedge = Literal["exactly", "about", "more than", "at least", "less than", "up to"]
DateField = Literal["year", "month", "day", "weekday"]
Span = tuple[int, int]


@dataclass(frozen=True)
class Value:
    """A slice of a text that must be exactly right. Offsets count code points."""

    kind: Kind
    start: int
    end: int
    text: str


class Unit(NamedTuple):
    """A unit of measure or a currency."""

    dimension: str
    name: str  # a pint expression, or a currency code


@dataclass(frozen=True)
class Number(Value):
    """An amount, with its unit and its hedge."""

    language: Language
    amount: Decimal
    step: Decimal  # the worth of the last digit written: 100,000 for "3.4 million"
    figure: Span  # where in `text` the amount is written, with its scale but not its unit
    scale: int = 1
    form: Literal["cardinal", "ordinal", "fraction"] = "cardinal"
    units: tuple[Unit, ...] = ()  # every reading: "pounds" are a weight or money
    hedge: Hedge = "exactly"
    is_decrease: bool = False  # "fell by 3%" may stand for "-3%"

    @property
    def figure_text(self) -> str:
        return self.text[slice(*self.figure)]


@dataclass(frozen=True)
class Date(Value):
    """A date, or a part of one such as a year or a weekday."""

    language: Language
    readings: tuple[dict[DateField, int], ...]  # 03/05/2024 has two
    places: dict[DateField, Span]  # where in `text` each field of the first reading is written
    is_decade: bool = False

    def __hash__(self) -> int:
        return hash((self.start, self.text))


@dataclass(frozen=True)
class Time(Value):
    """A time of day."""

    language: Language
    readings: tuple[int, ...]  # minutes after midnight; a bare "5:30" has two
    seconds: int | None = None
