"""The passages that a later result has replaced."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from groundwire_services.verifier.conversation.calls import Call
from groundwire_services.verifier.records.catalog import Catalog
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import find_values
from groundwire_shared.text.words import terms_of

_MOST_SENTENCES = 50
_NAME = re.compile(r"(?<= )[A-Z][\w.-]+(?: [A-Z][\w-]+)*(?=\.?$)")
"""Capitalised words that end a sentence."""


def outdated_positions(
    calls: Sequence[Call], passages: Sequence[SourcePassage], catalog: Catalog
) -> set[int]:
    answered = [call for call in calls if call.outcome in ("succeeded", "empty")]
    by_source: dict[str, list[int]] = defaultdict(list)
    for position, passage in enumerate(passages if answered[1:] else ()):
        by_source[passage.source.id].append(position)
    outdated: set[int] = set()
    for at, later in enumerate(answered):
        updates = [*catalog.fields[later.result]]
        if ANY.updates.search(later.tool):
            updates += catalog.fields[later.arguments]
        for earlier in answered[:at]:
            if _is_asked_again(later, earlier):
                outdated.update(by_source[earlier.result_id])
                continue
            for record in _same_things(later, earlier, catalog):
                outdated.update(_replaced(record, later.result, updates, catalog))
            if later.is_change and not _is_action(earlier):
                old, new = by_source[earlier.result_id], by_source[later.result_id]
                outdated.update(_reworded(old, new, passages))
    return outdated


def _is_asked_again(later: Call, earlier: Call) -> bool:
    """Whether one look-up was made twice. A tool with no verb, such as `stock_level`, counts."""
    return later.source.text == earlier.source.text and bool(later.tool) and not _is_action(later)


def _is_action(call: Call) -> bool:
    """Whether the call's result stays true when it is made again: two refunds are two refunds."""
    return call.is_change and any(word in ANY.actions for word in call.tool.split())


def _same_things(later: Call, earlier: Call, catalog: Catalog) -> Iterator[Record]:
    """The records of the earlier result that have an id which the later call is about."""
    if later.tool == earlier.tool and not later.is_change:
        return  # The same flight on another day is another thing.
    about = (
        catalog.passages[at] for r in (later.result, later.arguments) for at in catalog.fields[r]
    )
    ids = {p.value_text for p in about if p.is_key and p.label.count(" ") <= 1}
    for record in earlier.result.subtree():
        own = [catalog.passages[at] for at in catalog.fields[record]]
        first_key = next((p for p in own if p.is_key), None)
        if first_key is None and record is earlier.result:
            arguments = (catalog.passages[at] for at in catalog.fields[earlier.arguments])
            first_key = next((p for p in arguments if p.is_key), None)
        if first_key and first_key.value_text in ids:
            yield record


def _replaced(old: Record, new: Record, updates: list[int], catalog: Catalog) -> Iterator[int]:
    values: dict[str, set[str]] = defaultdict(set)
    for passage in (catalog.passages[at] for at in updates):
        values[passage.label].add(passage.value_text)
    for at in catalog.fields[old]:
        passage = catalog.passages[at]
        is_changed = passage.label in values and passage.value_text not in values[passage.label]
        if is_changed and not passage.is_key:
            yield at
    relisted = {child.collection for child in new.children}
    for child in old.children:
        if child.collection in relisted:
            yield from (at for record in child.subtree() for at in catalog.fields[record])


def _reworded(old: list[int], new: list[int], passages: Sequence[SourcePassage]) -> Iterator[int]:
    """The positions of old sentences that a new one repeats with another value or name."""

    def frame(at: int) -> tuple[str, ...]:
        text = passages[at].text
        measures = [v for v in find_values(text) if v.kind in ("number", "date", "time")]
        spans = [(v.start, v.end) for v in measures] or [m.span() for m in _NAME.finditer(text)]
        if len(spans) != 1 or passages[at].kind != "prose":
            return ()
        return tuple(terms_of(f"{text[: spans[0][0]]} {text[spans[0][1] :]}"))

    frames = {frame(at): passages[at].text for at in new[:_MOST_SENTENCES]}
    for at in old[:_MOST_SENTENCES]:
        if (own := frame(at)) and frames.get(own, passages[at].text) != passages[at].text:
            yield at
