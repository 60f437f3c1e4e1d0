"""The places where a text names a value of some record: a code, a name, a status or a date."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from groundwire_services.verifier.records.catalog import (
    LONGEST_NAME,
    Catalog,
    Column,
    column_of,
    name_key,
)
from groundwire_services.verifier.records.labels import attributes_of
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.quantities import Value
from groundwire_shared.quantities.values import Date, Number, Time
from groundwire_shared.text.normalize import plain_letters
from groundwire_shared.text.words import WORD, term_of, terms_of

_SHORTEST_BARE_ID = 4
_LONGEST_CODE = 3
_LEADS_TO = by_language(lambda: re.compile(rf"\)? (?:{WORDING.towards.pattern}|→|->) [A-Z]"))


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    positions: tuple[int, ...]
    """The fields that have this value."""
    columns: frozenset[Column]
    is_key: bool
    is_whole: bool = True
    """False for a part of a name: "the Alfama" for "Hotel Alfama"."""
    is_date: bool = False
    direction: str = ""
    """`origin` after "from", `destination` after "to"."""


def find_mentions(text: str, values: Sequence[Value], catalog: Catalog) -> list[Mention]:
    """The mentions in a text, in order and without overlap. `values` are those of the text."""
    if not catalog.fields:
        return []
    dates = [*_dates(values, catalog), *_times(values, catalog)]
    words = [w for w in WORD.finditer(text) if not any(d.start <= w.start() < d.end for d in dates)]
    mentions, at = [], 0
    while at < len(words):
        size, mention = _longest_at(text, words, at, values, catalog)
        mentions += [mention] if mention else []
        at += size
    return sorted([*dates, *mentions], key=lambda mention: mention.start)


def _dates(values: Sequence[Value], catalog: Catalog) -> Iterator[Mention]:
    for value in values:
        readings = value.readings if isinstance(value, Date) else ()
        days = {(reading.get("month", 0), reading.get("day", 0)) for reading in readings}
        if positions := [at for day in days for at in catalog.dates.get(day, ())]:
            columns = frozenset(column_of(catalog.passages[at]) for at in positions)
            yield Mention(value.start, value.end, tuple(positions), columns, False, is_date=True)


def _times(values: Sequence[Value], catalog: Catalog) -> Iterator[Mention]:
    for value in values:
        readings = value.readings if isinstance(value, Time) else ()
        if positions := [at for minutes in readings for at in catalog.times.get(minutes, ())]:
            yield _mention(value.start, value.end, positions, "", catalog)


def _longest_at(
    text: str, words: list[re.Match[str]], at: int, values: Sequence[Value], catalog: Catalog
) -> tuple[int, Mention | None]:
    before = words[at - 1][0] if at else ""
    for size in range(min(LONGEST_NAME, len(words) - at), 0, -1):
        key = name_key([word[0] for word in words[at : at + size]])
        found = catalog.names.get(key) or catalog.names.get(key.removesuffix("s"), [])
        start, end = words[at].start(), words[at + size - 1].end()
        if found and _is_used_as_name(text, start, end, before, values, found, catalog):
            return size, _mention(start, end, found, _direction(text, end, before), catalog)
    # Each further word of a partial name has to belong to the same name.
    size, found = 0, []
    for word in words[at : at + LONGEST_NAME]:
        own = catalog.name_words.get(plain_letters(word[0]), []) if term_of(word[0]) else []
        shared = sorted(set(own) & set(found)) if size else own
        if not shared or (not size and word[0][0].isdigit() and len(word[0]) < _SHORTEST_BARE_ID):
            break
        size, found = size + 1, shared
    if size and len({catalog.passages[each].value_text for each in found}) == 1:
        start, end = words[at].start(), words[at + size - 1].end()
        return size, _mention(start, end, found, "", catalog, is_whole=False)
    return 1, None


def _is_used_as_name(
    text: str,
    start: int,
    end: int,
    before: str,
    values: Sequence[Value],
    positions: list[int],
    catalog: Catalog,
) -> bool:
    """Whether the words name a record: the article "a" is not plan A, nor "3 items" order 3."""
    said, field = text[start:end], catalog.passages[positions[0]]
    if len(said) <= _LONGEST_CODE and said.isalpha() and field.value_text.isupper():
        return said.isupper() and (len(said) > 1 or bool(term_of(before)))
    around = next((v for v in values if v.start <= start and end <= v.end), None)
    if around and around.kind == "identifier":
        return (around.start, around.end) == (start, end) or not said.isdecimal()
    if not re.fullmatch(r"[\d.,]+", said):
        return True
    if around and (around.kind == "time" or (isinstance(around, Number) and around.units)):
        return False
    named = terms_of(f"{field.label} {column_of(field)[0]}")
    is_announced = term_of(before) in named or before in ANY.key_labels or before[:1].isupper()
    return (
        is_announced
        or text[start - 1 : start] == "#"
        or not before
        or (len(said) >= _SHORTEST_BARE_ID and said.isdecimal())
    )


def _direction(text: str, end: int, before: str) -> str:
    named = sorted(attributes_of(before) & {"origin", "destination"})
    return named[0] if named else "origin" if _LEADS_TO.match(text, end) else ""


def _mention(
    start: int,
    end: int,
    found: list[int],
    direction: str,
    catalog: Catalog,
    *,
    is_whole: bool = True,
) -> Mention:
    passages = {at: catalog.passages[at] for at in found}
    directed = [at for at, p in passages.items() if direction in attributes_of(p.label)]
    # A code selects the record that it names, before any record that refers to it.
    is_code = any(map(str.isdigit, passages[found[0]].value_text))
    keys = [at for at, passage in passages.items() if passage.is_key and is_code]
    positions = tuple(directed or keys or found)
    columns = frozenset(column_of(passages[at]) for at in positions)
    is_key = any(passages[at].is_key for at in positions)
    return Mention(start, end, positions, columns, is_key, is_whole, direction=direction)
