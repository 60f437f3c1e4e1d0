"""The records of one request's sources, indexed by the names and dates in their fields."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.quantities.calendar_names import MONTH_NUMBERS
from groundwire_shared.text.normalize import plain_letters
from groundwire_shared.text.words import WORD

Column = tuple[str, str]
"""A kind of record, and a label."""

LONGEST_NAME = 9
"""Words."""
_DATE = re.compile(r"(?P<month>[A-Z][a-z]+) (?P<day>\d\d?), \d{4}")
_TIME = re.compile(r"(?P<hour>\d\d?):(?P<minute>\d\d) (?P<half>[ap]m)")
_AMOUNT = re.compile(r"\W{0,2}\d[\d.,: ]*(?:\W|[^\W\d]{1,7})?(?: \(.*\))?")


class Catalog:
    def __init__(self, passages: Sequence[SourcePassage]) -> None:
        self.passages = passages
        self.fields: dict[Record, list[int]] = defaultdict(list)
        self.columns: dict[Column, list[int]] = defaultdict(list)
        self.names: dict[str, list[int]] = defaultdict(list)
        """For each value that is a name or a code, in the form of `name_key`, its fields."""
        self.name_words: dict[str, list[int]] = defaultdict(list)
        """For each word of a record's name, the fields that have it."""
        self.dates: dict[tuple[int, int], list[int]] = defaultdict(list)
        self.times: dict[int, list[int]] = defaultdict(list)
        """For each time of day, in minutes, the fields that have it, in rows with no name."""
        for position, passage in enumerate(passages):
            if passage.record and passage.kind != "prose":
                self.fields[passage.record].append(position)
                self.columns[column_of(passage)].append(position)
            if passage.kind == "fact" and passage.field and passage.field.role != "count":
                self._add_value(position, passage)
        for record, positions in self.fields.items():
            if record.siblings[1:] and not any(passages[at].is_key for at in positions):
                self._add_time(positions)

    def records_of(self, positions: Iterable[int]) -> set[Record]:
        return {record for at in positions if (record := self.passages[at].record)}

    def positions_in(self, records: Iterable[Record]) -> list[int]:
        return sorted(at for record in records for at in self.fields.get(record, ()))

    def _add_value(self, position: int, passage: SourcePassage) -> None:
        value = passage.value_text
        if (date := _DATE.match(value)) and (month := MONTH_NUMBERS.get(date["month"].lower())):
            self.dates[month, int(date["day"])].append(position)
        elif passage.is_key or not _AMOUNT.fullmatch(value):
            for name in set(_names_in(passage)):
                self.names[name].append(position)
            words = WORD.findall(value) if passage.is_key else []
            for word in set(words if len(words) > 1 else ()):
                self.name_words[plain_letters(word)].append(position)

    def _add_time(self, positions: list[int]) -> None:
        """Indexes a row by its first time of day, as people do: "the 9:40 train"."""
        for at in positions:
            if time := _TIME.fullmatch(self.passages[at].value_text):
                hour = int(time["hour"]) % 12 + 12 * (time["half"] == "pm")
                self.times[60 * hour + int(time["minute"])].append(at)
                return


def column_of(passage: SourcePassage) -> Column:
    return passage.record.collection if passage.record else "", passage.label


def name_key(words: Sequence[str]) -> str:
    """A name's lookup key: equal for "UA 914" and "ua914", but not for 1-23 and 12-3."""
    return re.sub(r"(?<!\d) | (?!\d)", "", plain_letters(" ".join(words)))


def _names_in(passage: SourcePassage) -> Iterator[str]:
    value = passage.value_text
    is_title = passage.field and passage.field.role == "title"
    for part in (value, *(re.split(r": | [-–—] ", value) if is_title else ())):
        words = WORD.findall(part)
        if 0 < len(words) <= LONGEST_NAME and (part not in ANY.function_words or part.isupper()):
            yield name_key(words)
