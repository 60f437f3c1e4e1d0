"""The records that a call is about: those that hold one of its ids."""

import re
from collections.abc import Iterator

from groundwire_services.verifier.arguments.given import Given, Stated
from groundwire_services.verifier.arguments.identifiers import pattern_for
from groundwire_services.verifier.arguments.reading import ReadCall


def values_about(call: ReadCall, given: Given) -> Iterator[Stated]:
    """The values of the records and sentences that hold the call's ids, latest first."""
    ids = {each.text for each in call.arguments if each.kind == "id" and not each.is_mention}
    pattern = re.compile("|".join(map(pattern_for, ids)) or "(?!)", re.IGNORECASE)
    asked_for = {each.result_id for each in given.calls if pattern.search(each.source.text)}
    for text in given.by("result", "source"):
        if pattern.search(whole := text.source.text):
            holders = [p for p in text.passages if pattern.search(whole[p.start : p.end])]
            records = {each for p in holders if p.record for each in p.record.subtree()}
            spans = {p.start for p in holders if not p.record}
            yield from (
                stated
                for stated in text.values
                if stated.passage.record in records or stated.passage.start in spans
            )
        elif text.source.id in asked_for:
            yield from text.values
