"""Finds which words of a claim are covered by the fields that it was compared with."""

from collections.abc import Iterable

from groundwire_services.verifier.records.labels import senses_in, senses_of
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.quantities.zones import zone_after
from groundwire_shared.text.words import is_negation, term_of


def matched_fields(pair: ClaimPair) -> list[SourcePassage]:
    """The fields that have one of the claim's values, then those that have one of its names."""
    binding, passages = pair.focus.binding, pair.index.passages
    backing = [check.backing.passage for check in pair.values if check.backing]
    named = [
        passages[held[0]]
        for mention in binding.mentions
        if (held := [at for at in mention.positions if passages[at].record in binding.view])
    ]
    return [passage for passage in (*backing, *named) if passage.field]


def covered_words(pair: ClaimPair, fields: Iterable[SourcePassage]) -> list[bool]:
    """For each word, whether it is a value, a name, or a word of these fields or their record."""
    spans = [(check.claimed.start, check.claimed.end) for check in pair.values]
    binding, passages = pair.focus.binding, pair.index.passages
    spans += [
        (mention.start, mention.end)
        for mention in binding.mentions
        if any(passages[at].record in binding.view for at in mention.positions)
    ]
    if pair.superlative:
        spans.append((pair.superlative.start, pair.superlative.end))
    spans += spelled_out(pair)
    described = (f"{field.text} {field.topic} {_kinds(field)}" for field in fields)
    senses = senses_in(" ".join(described))
    return [
        (
            not is_negation(word[0])
            and (
                not term_of(word[0])
                or word[0] in ANY.fillers
                or not senses.isdisjoint(senses_of(word[0]))
            )
        )
        or any(start <= word.start() < end for start, end in spans)
        for word in pair.words
    ]


def spelled_out(pair: ClaimPair) -> list[tuple[int, int]]:
    """The ranges of the claim that name a confirmed time's zone, or a known code's place."""
    times = (c.claimed for c in pair.values if c.claimed.kind == "time" and c.backing)
    zones = ((time.end, zone_after(pair.statement.standalone, time.end)) for time in times)
    known = (a for code, a in pair.aliases.items() if code.lower() in pair.index.catalog.names)
    return [*((start, zone.end) for start, zone in zones if zone), *(a.span("name") for a in known)]


def _kinds(field: SourcePassage) -> str:
    """The collection names of the field's record and its ancestors: "flights", "orders"."""
    records = field.record.lineage() if field.record else ()
    words = (word for record in records for word in record.collection.split())
    # A tool's verb says what was asked for, not what is so.
    return " ".join(word for word in words if word not in ANY.lookups)
