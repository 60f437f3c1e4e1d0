"""What wording and exact checks say about a claim, as numbers for the fitted model."""

import math
import re
from itertools import islice, pairwise

import numpy as np

from groundwire_services.verifier.conversation.actions import names_tool
from groundwire_services.verifier.records.coverage import covered_words, matched_fields, spelled_out
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.stated import ValueCheck
from groundwire_shared.models.graph import Floats
from groundwire_shared.text.words import denies, is_negation, terms_of

_POSTINGS_SEEN = 50
_NEGATION_ENDS = re.compile(r"\b(?:but|however|while|although|mais|and (?:is|has|offers|it))\b|;")
_NEGATED_LATER = re.compile(r"[\w ,-]{0,50}?\b(?:is|are)(?: not|n['’]t| unavailable)")


def word_features(pair: ClaimPair) -> Floats:
    """One row for each word of the claim."""
    index, standalone = pair.index, pair.statement.standalone
    terms = pair.terms
    in_window, in_best = pair.held(len(pair.window.passages)), pair.held(1)
    in_context = set(terms_of(pair.statement.context))
    content = [(at, term) for at, term in enumerate(terms) if term]
    paired = [(a, b) for (a, x), (b, y) in pairwise(content) if (x, y) in index.pairs]
    pairs_forward, pairs_back = {a for a, _ in paired}, {b for _, b in paired}
    negated, covered = _negated(pair), covered_words(pair, matched_fields(pair))
    call, spelled = pair.focus.call, spelled_out(pair)
    in_call = set(terms_of(f"{call.tool} {call.source.text}")) if call else set()
    rows = []
    for at, (word, term) in enumerate(zip(pair.words, terms, strict=True)):
        checks = [c for c in pair.values if c.claimed.start <= word.start() < c.claimed.end]
        confirmed = any(c.status == "confirmed" and c.claimed.kind != "quotation" for c in checks)
        is_worked_out = any(check.status == "derived" for check in checks) and pair.is_structured
        confirmed |= is_worked_out or any(a <= word.start() < b for a, b in spelled)
        missing = bool(term) and not pair.focus.knows(term) and not confirmed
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
            word.start() / len(standalone),
            missing and term in index.postings,  # Only the user has said it.
            missing and term in index.said_before,
            bool(term) and covered[at] and pair.is_structured,
            term in in_call,
            word.start() < pair.statement.prefix_length,
            *_flag_features(pair, term, negated=negated[at]),
            *_value_features(checks[-1] if checks else None),
        ])  # fmt: skip
    return np.array(rows, np.float32)


def claim_features(pair: ClaimPair) -> Floats:
    index, window = pair.index, pair.window
    terms = [term for term in pair.terms if term]
    pairs = list(pairwise(terms))
    unknown = sum(not pair.focus.knows(term) for term in terms)
    denials = [
        any(is_negation(word) for word in text.split())
        for text in (pair.statement.standalone, window.passages[0].text)
    ]
    return np.array(
        [
            math.log(len(pair.words)),
            pair.coverage(1),
            pair.coverage(len(window.passages)),
            unknown / max(1, len(terms)),
            math.log1p(unknown),
            sum(pair not in index.pairs for pair in pairs) / max(1, len(pairs)),
            denials[0] != denials[1],
            pair.statement.standalone.endswith(":"),
            bool(index.catalog.fields),
            sum(passage.kind != "prose" for passage in window.passages) / len(window.passages),
            len(window.passages) / len(index.passages),
            len(pair.languages) > 1,
            pair.statement.doubt,
            *_record_features(pair),
            *_conversation_features(pair),
        ],
        np.float32,
    )


def _record_features(pair: ClaimPair) -> list[float]:
    binding, superlative = pair.focus.binding, pair.superlative
    covered = covered_words(pair, matched_fields(pair)) if pair.is_structured else []
    statuses = [check.status for check in pair.values] if pair.is_structured else []
    return [
        any(subject.is_named for subject in binding.subjects),
        any(subject.conflicts for subject in binding.subjects),
        bool(superlative and superlative.better),
        bool(superlative and not superlative.better),
        math.log1p(covered.count(False)),
        math.log1p(statuses.count("confirmed")),
        "absent" in statuses,
    ]


def _conversation_features(pair: ClaimPair) -> list[float]:
    statement, calls, call = pair.statement, pair.index.calls, pair.focus.call
    role = statement.role if pair.index.turns else None
    has_failed = call is not None and call.outcome != "succeeded"
    is_done = call is not None and call.is_change and not has_failed
    return [
        bool(calls),
        role == "recap",
        role == "aside",
        role == "failure" and has_failed,
        role == "failure" and not has_failed,
        role == "action" and is_done,
        role == "action" and not is_done,
        role == "action" and call is not None and is_done and names_tool(statement, call),
        role == "action" and call is not None and is_done and not call.is_recent,
        role != "failure" and has_failed and not denies(statement.standalone),
    ]


def _negated(pair: ClaimPair) -> list[bool]:
    """For each word, whether a negation reaches it: "no wifi or music", "music is not offered"."""
    standalone, reach, negated = pair.statement.standalone, 0, []
    for word in pair.words:
        if is_negation(word[0]):
            turn = _NEGATION_ENDS.search(standalone, word.end())
            reach = turn.start() if turn else len(standalone)
        later = _NEGATED_LATER.match(standalone, word.end())
        denied_later = later is not None and not _NEGATION_ENDS.search(later[0])
        negated.append(word.start() < reach or denied_later)
    return negated


def _flag_features(pair: ClaimPair, term: str | None, *, negated: bool) -> list[float]:
    """What a record's yes, no and null fields say about the thing that this word names."""
    index, excluded = pair.index, pair.focus.excluded
    postings = (at for at in index.postings.get(term or "", ()) if at not in excluded)
    own = (at for at in postings if term in index.terms[at])
    kinds = {index.passages[at].kind for at in islice(own, _POSTINGS_SEEN)}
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
        return [0.0] * 13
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
        absent and kind == "name",
        check.elsewhere is not None,
        check.outvoted and check.is_sole_rival,
        check.outvoted and check.rival is not None and check.rival.passage.field is not None,
    ]
