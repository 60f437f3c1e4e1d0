"""Which passages to show for a verdict, and whether one could stand in the claim's place."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from groundwire_contracts.results import Evidence
from groundwire_services.verifier.sources.pair import SAME_SUBJECT, ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.text.words import denies, terms_of

_MOST_QUOTES = 3
_WORTH_QUOTING = 0.22
"""The share of a claim's terms that a further passage has to add."""
_NEEDS_ITS_CONTEXT = by_language(
    lambda: re.compile(rf"{WORDING.needs_context.pattern}\b|[^A-ZÀ-Ý0-9]|[A-Z][\w .]{{0,24}}: ")
)
_LIMITED_TO = by_language(lambda: re.compile(rf"{WORDING.limit_openers.pattern} [^,]{{1,60}},"))


def deciding_passages(pair: ClaimPair, counterparts: Sequence[int] = ()) -> list[SourcePassage]:
    """The closest passage, then each that holds terms of the claim which the ones before lack."""
    first = pair.window.passages[0]
    if counterparts and pair.coverage(1) < SAME_SUBJECT:
        # Across languages, or after heavy rewording, the model knows better than shared words do.
        first = Counter(map(pair.passage_at, counterparts)).most_common(1)[0][0]
    terms = set(terms_of(pair.statement.standalone))
    wanted = terms - set(terms_of(first.text))
    chosen = [first]
    for passage in pair.window.passages:
        added = wanted & set(terms_of(passage.text))
        if len(chosen) < _MOST_QUOTES and len(added) >= _WORTH_QUOTING * max(1, len(terms)):
            chosen.append(passage)
            wanted -= added
    return chosen


def as_evidence(passages: Iterable[SourcePassage]) -> list[Evidence]:
    """The passages' quotes, without repeats. The cells of one table row share a quote."""
    return list(dict.fromkeys(passage.as_evidence() for passage in passages))


def replacement_sentence(pair: ClaimPair, passage: SourcePassage) -> str | None:
    """The passage's text, if it is the closest to the claim and can replace it in the answer."""
    claim = pair.statement
    fits = (
        passage is pair.window.passages[0]
        and passage.kind == "prose"
        and pair.index.language_of(passage) == claim.language
        and pair.coverage(1) >= SAME_SUBJECT
        and len(passage.text) <= 2 * len(claim.text) + 100
        and passage.text.endswith((".", "!", '."', ".”"))
        and not _NEEDS_ITS_CONTEXT.match(passage.text)
        and not denies(passage.topic)
        and passage.topic != "User"
        and claim.role == "statement"
        and not pair.index.calls  # A policy is no answer about the user's own case.
        and _has_subject(claim.standalone, passage)
        and _limit_terms(claim.standalone) <= set(terms_of(passage.text))
    )
    return passage.text if fits else None


def _has_subject(claim: str, passage: SourcePassage) -> bool:
    """Whether the passage is about the claim's subject: it has the claim's first content word."""
    return set(terms_of(claim)[:1]) <= set(terms_of(f"{passage.topic} {passage.text}"))


def _limit_terms(claim: str) -> set[str]:
    """The terms of an opening limit, such as "For children,", which a replacement must keep."""
    limit = _LIMITED_TO.match(claim)
    return set(terms_of(limit[0])) if limit else set()
