"""What wording and exact checks say about a claim, as numbers for the fitted model."""

import math
import re
from itertools import pairwise

import numpy as np

from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.values import ValueCheck
from groundwire_shared.models.graph import Floats
from groundwire_shared.text.words import is_negation, terms_of

_POSTINGS_SEEN = 50
_NEGATION_ENDS = re.compile(r"\b(?:but|however|while|although|mais|and (?:is|has|offers|it))\b|;")
_NEGATED_LATER = re.compile(r"[\w ,-]{0,50}?\b(?:is|are)(?: not|n['’]t| unavailable)")


def word_features(pair: ClaimPair) -> Floats:
    """One row for each word of the claim."""
    index, meaning = pair.index, pair.statement.meaning
    terms = pair.terms
    in_window, in_best = pair.held(len(pair.window.passages)), pair.held(1)
    in_context = set(terms_of(pair.statement.context))
    content = [(at, term) for at, term in enumerate(terms) if term]
    paired = [(a, b) for (a, x), (b, y) in pairwise(content) if (x, y) in index.pairs]
    pairs_forward, pairs_back = {a for a, _ in paired}, {b for _, b in paired}
    negated = _negated(pair)
    rows = []
    for at, (word, term) in enumerate(zip(pair.words, terms, strict=True)):
        checks = [c for c in pair.values if c.claimed.start <= word.start() < c.claimed.end]
        confirmed = any(c.status == "confirmed" and c.claimed.kind != "quotation" for c in checks)
        missing = bool(term) and term not in index.postings and not confirmed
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
            *_flag_features(index, term, negated=negated[at]),
            *_value_features(checks[-1] if checks else None),
        ])  # fmt: skip
    return np.array(rows, np.float32)


def claim_features(pair: ClaimPair) -> Floats:
    index, window = pair.index, pair.window
    terms = [term for term in pair.terms if term]
    pairs = list(pairwise(terms))
    denials = [
        any(is_negation(word) for word in text.split())
        for text in (pair.statement.meaning, window.passages[0].text)
    ]
    return np.array(
        [
            math.log(len(pair.words)),
            pair.coverage(1),
            pair.coverage(len(window.passages)),
            sum(term not in index.postings for term in terms) / max(1, len(terms)),
            math.log1p(sum(term not in index.postings for term in terms)),
            sum(pair not in index.pairs for pair in pairs) / max(1, len(pairs)),
            denials[0] != denials[1],
            pair.statement.meaning.endswith(":"),
            any(passage.record for passage in index.passages[:_POSTINGS_SEEN]),
            sum(passage.kind != "prose" for passage in window.passages) / len(window.passages),
            len(window.passages) / len(index.passages),
        ],
        np.float32,
    )


def _negated(pair: ClaimPair) -> list[bool]:
    """For each word, whether a negation reaches it: "no wifi or music", "music is not offered"."""
    meaning, reach, negated = pair.statement.meaning, 0, []
    for word in pair.words:
        if is_negation(word[0]):
            turn = _NEGATION_ENDS.search(meaning, word.end())
            reach = turn.start() if turn else len(meaning)
        later = _NEGATED_LATER.match(meaning, word.end())
        denied_later = later is not None and not _NEGATION_ENDS.search(later[0])
        negated.append(word.start() < reach or denied_later)
    return negated


def _flag_features(index: SourceIndex, term: str | None, *, negated: bool) -> list[float]:
    """What a record's yes, no and null fields say about the thing that this word names."""
    postings = index.postings.get(term or "", [])[:_POSTINGS_SEEN]
    kinds = {index.passages[at].kind for at in postings}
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


def _value_features(check: ValueCheck | None) -> list[float]:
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
