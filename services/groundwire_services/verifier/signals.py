"""What wording and exact checks say about a claim, as numbers for the fitted model."""

import math
import re
from itertools import pairwise

import numpy as np

from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.values import ValueCheck
from groundwire_shared.models.graph import Floats
from groundwire_shared.text.words import is_negation, terms_of

_HOLDERS_SEEN = 50
_NEGATION_ENDS = re.compile(r"\b(?:but|however|while|although|mais|and (?:is|has|offers|it))\b|;")
_NEGATED_LATER = re.compile(r"[\w ,-]{0,50}?\b(?:is|are)(?: not|n['’]t| unavailable)")


def word_signals(exhibit: Exhibit) -> Floats:
    """One row for each word of the claim."""
    library, meaning = exhibit.library, exhibit.statement.meaning
    terms = exhibit.terms
    in_window, in_best = _held(exhibit, len(exhibit.window.passages)), _held(exhibit, 1)
    in_context = set(terms_of(exhibit.statement.context))
    content = [(at, term) for at, term in enumerate(terms) if term]
    paired = [(a, b) for (a, x), (b, y) in pairwise(content) if (x, y) in library.pairs]
    pairs_forward, pairs_back = {a for a, _ in paired}, {b for _, b in paired}
    negated = _negated(exhibit)
    rows = []
    for at, (word, term) in enumerate(zip(exhibit.words, terms, strict=True)):
        checks = [c for c in exhibit.values if c.claimed.start <= word.start() < c.claimed.end]
        confirmed = any(c.status == "confirmed" and c.claimed.kind != "quotation" for c in checks)
        missing = bool(term) and term not in library.holders and not confirmed
        is_name = word[0][0].isupper() and word.start() > 0
        rows.append([
            bool(term),
            missing,
            missing and is_name,
            missing and term in in_context,
            bool(term) and term not in in_window and not confirmed,
            bool(term) and term not in in_best and not confirmed,
            is_name,
            bool(term) and at not in pairs_forward,
            bool(term) and at not in pairs_back,
            is_negation(word[0]),
            negated[at],
            word.start() / len(meaning),
            *_flag_signals(library, term, negated=negated[at]),
            *_value_signals(checks[-1] if checks else None),
        ])  # fmt: skip
    return np.array(rows, np.float32)


def claim_signals(exhibit: Exhibit) -> Floats:
    library, window = exhibit.library, exhibit.window
    terms = [term for term in exhibit.terms if term]
    pairs = list(pairwise(terms))
    denials = [
        any(is_negation(word) for word in text.split())
        for text in (exhibit.statement.meaning, window.passages[0].text)
    ]
    return np.array(
        [
            math.log(len(exhibit.words)),
            coverage(exhibit, 1),
            coverage(exhibit, len(window.passages)),
            sum(term not in library.holders for term in terms) / max(1, len(terms)),
            math.log1p(sum(term not in library.holders for term in terms)),
            sum(pair not in library.pairs for pair in pairs) / max(1, len(pairs)),
            denials[0] != denials[1],
            exhibit.statement.meaning.endswith(":"),
            any(passage.record for passage in library.passages[:_HOLDERS_SEEN]),
            sum(passage.kind != "prose" for passage in window.passages) / len(window.passages),
            len(window.passages) / len(library.passages),
        ],
        np.float32,
    )


def coverage(exhibit: Exhibit, passages: int) -> float:
    """The share of the claim's terms that the best passages hold."""
    terms = {term for term in exhibit.terms if term}
    return len(terms & _held(exhibit, passages)) / max(1, len(terms))


def _held(exhibit: Exhibit, passages: int) -> set[str]:
    return exhibit.library.held_by(exhibit.window.positions[:passages])


def _negated(exhibit: Exhibit) -> list[bool]:
    """For each word, whether a negation reaches it: "no wifi or music", "music is not offered"."""
    meaning, reach, negated = exhibit.statement.meaning, 0, []
    for word in exhibit.words:
        if is_negation(word[0]):
            turn = _NEGATION_ENDS.search(meaning, word.end())
            reach = turn.start() if turn else len(meaning)
        later = _NEGATED_LATER.match(meaning, word.end())
        denied_later = later is not None and not _NEGATION_ENDS.search(later[0])
        negated.append(word.start() < reach or denied_later)
    return negated


def _flag_signals(library: Library, term: str | None, *, negated: bool) -> list[float]:
    """What a record's yes, no and null fields say about the thing that this word names."""
    holders = library.holders.get(term or "", [])[:_HOLDERS_SEEN]
    kinds = {library.passages[at].kind for at in holders}
    flags, also_told = kinds & {"true", "false", "null"}, "prose" in kinds
    denied = (flags == {"false"} and not negated) or (flags == {"true"} and negated)
    unknown = flags == {"null"}
    borne_out = (flags == {"false"} and negated) or (flags == {"true"} and not negated)
    unbacked = len(flags) > 1 and "true" not in flags and not negated
    return [
        denied,
        denied and not also_told,
        unknown,
        unknown and not also_told,
        borne_out,
        unbacked,
    ]


def _value_signals(check: ValueCheck | None) -> list[float]:
    if check is None:
        return [0.0] * 9
    absent, kind = check.status == "absent", check.claimed.kind
    is_ordinal = getattr(check.claimed, "form", "") == "ordinal"
    return [
        check.status == "confirmed",
        check.status == "derived",
        absent and kind == "number" and not is_ordinal,
        absent and kind in ("date", "time"),
        absent and kind == "quotation",
        absent and kind == "identifier",
        check.rival_lead if absent else 0,
        max(0, check.rival_lead) if check.backing else 0,
        check.backing.fit if check.backing else 0,
    ]
