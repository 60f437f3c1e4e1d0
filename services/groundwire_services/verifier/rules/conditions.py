"""Finds a condition or a qualifier that a claim drops, such as "business" in "5 business days"."""

import re
from dataclasses import dataclass

from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import Stated
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.text.words import denies, terms_of

_RESTRICTION = by_language(
    lambda: re.compile(
        rf"(?<!\w){ANY.restrictions.pattern}(?!\w)[^,;.()]*"
        rf"|(?:^|(?<=[,;(–-])|\b{ANY.prepositions.pattern})\s?(?:[\w'’-]+ ){{1,4}}"
        rf"{ANY.exclusives.pattern}(?=[,;.:)]|$)",
        re.IGNORECASE,
    )
)
_QUALIFIER_AFTER = by_language(lambda: re.compile(rf"(?: {ANY.day_qualifiers.pattern})?"))
_PLAIN_DAYS = by_language(lambda: re.compile(rf"(?<= ){WORDING.days.pattern}$"))
_SAME_CLAIM = 0.75
_MET = 0.6


@dataclass(frozen=True)
class Dropped:
    condition: str
    passage: SourcePassage
    place: tuple[int, int] | None = None
    """The range of the standalone claim that `condition` can replace."""


def dropped_condition(pair: ClaimPair) -> Dropped | None:
    statement, closest = pair.statement, pair.window.passages[0]
    found = _RESTRICTION.search(closest.text)
    if not found or closest.kind != "prose" or len(pair.languages) > 1:
        return None
    main = f"{closest.text[: found.start()]} {closest.text[found.end() :]}"
    rest, claimed = set(terms_of(main)), set(terms_of(statement.standalone))
    shared = len(rest & claimed)
    if denies(main) or denies(statement.standalone):
        return None  # A denial that omits its exception promises nothing false.
    if shared < max(2, _SAME_CLAIM * len(claimed), len(rest) / 2):
        return None
    marks = (ANY.restrictions, ANY.exclusives)
    condition = set(terms_of(marks[1].regex.sub("", marks[0].regex.sub("", found[0])))) - rest
    around = " ".join([statement.earlier[-200:], statement.standalone, statement.later])
    is_qualified = any(each.search(statement.text) for each in (*marks, ANY.conditions))
    if is_qualified or not condition or not condition.isdisjoint(terms_of(around)):
        return None
    # The question or a tool's result may show that the condition is met.
    known = set(terms_of(" ".join([statement.context, *statement.scope])))
    known |= {term for term in condition if _is_in_a_result(term, pair)}
    is_met = len(condition & known) >= _MET * len(condition) or bool(pair.index.calls)
    return None if is_met else Dropped(found[0].strip(), closest)


def dropped_qualifier(pair: ClaimPair) -> Dropped | None:
    statement = pair.statement
    if ANY.day_qualifiers.search(" ".join([statement.standalone, *statement.scope])):
        return None
    for check in pair.values:
        claimed, stated = check.claimed, list(map(_with_qualifier, check.backings))
        is_dropped = stated and all(map(ANY.day_qualifiers.search, stated))
        if check.backing and is_dropped and _PLAIN_DAYS.search(claimed.text):
            place = (claimed.start, claimed.end) if len(pair.languages) == 1 else None
            return Dropped(stated[0], check.backing.passage, place)
    return None


def _with_qualifier(stated: Stated) -> str:
    after = _QUALIFIER_AFTER.match(stated.passage.text, stated.value.end)
    return stated.value.text + (after[0] if after else "")


def _is_in_a_result(term: str, pair: ClaimPair) -> bool:
    return any(pair.index.passages[at].field for at in pair.index.postings.get(term, [])[:50])
