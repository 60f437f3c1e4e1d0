"""Validates a language model's split of a claim into atomic claims, each of one fact.

A model may drop a clause, or quietly mend a false figure. So it only ever splits a claim that was
found locally, and its split counts only if the parts leave out no word and the claims change none.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from xml.sax.saxutils import unescape

from groundwire_contracts.internal.claims import ExtractedClaim, LocatedStatement
from groundwire_shared.lang import Phrases, load
from groundwire_shared.prompts.checking import Atom
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.words import WORD, denies, term_of, terms_of


@dataclass(frozen=True)
class _Wording:
    connectives: Phrases  # a split may leave these out
    relations: Phrases  # function words that a split has to keep: "bought by" is not "bought"
    joints: Phrases  # conjunctions before a standalone part, like the next two lists
    alternatives: Phrases  # carry a negation on to the next part
    contrasts: Phrases  # end the reach of a negation


class BadSplitError(Exception):
    """A split that changes a claim's meaning. The message is written for the model."""


def split(claim: ExtractedClaim, atoms: Sequence[Atom], known: set[str]) -> list[ExtractedClaim]:
    """The atoms as claims, or `BadSplitError`. `known` holds the only terms that they may use."""
    text, language, read_up_to, between = claim.statement.text, claim.statement.language, 0, ""
    wording = load(_Wording, "atoms", language)
    joints = (wording.joints | wording.alternatives | wording.contrasts).pattern
    parts: list[ExtractedClaim] = []
    # Not "However", nor the "According to the manual" that the local extractor has set aside.
    required = set(_key_terms(claim.statement.standalone, language))
    required -= {term_of(word) for word in wording.connectives.items}
    for atom in atoms:
        words, standalone = (unescape(said).strip() for said in (atom.words, atom.claim))
        if not words or (start := text.find(words, read_up_to)) < 0:
            raise BadSplitError(f"{atom.words!r} is not in it, after the part before.")
        _require_kept(_plain(words), standalone, required, language)
        if invented := set(terms_of(standalone, language)) - known:
            raise BadSplitError(f"The claim {standalone!r} adds {', '.join(sorted(invented))}.")
        joint = text[read_up_to:start] + words.partition(" ")[0]
        if denies(standalone) != _is_negated(text[:read_up_to], joint, words, wording):
            raise BadSplitError(f"The claim {standalone!r} adds or loses a negation.")
        previous = parts[-1].statement.text if parts else ""
        if previous and not re.search(rf"(?i)[,;:(—]|\b{joints}\b", previous[-1] + joint):
            # Without the rest, "in 1990" could be borne out by any event of that year.
            _require_kept(_plain(previous), standalone, required, language)
        between, read_up_to = f"{between} {text[read_up_to:start]}", start + len(words)
        parts.append(_part(claim, start, words, standalone))
    unused = terms_of(_plain(f"{between} {text[read_up_to:]}"), language)
    if left_out := [term for term in unused if term in required]:
        raise BadSplitError(f"No part has its words {', '.join(left_out)}.")
    return parts


def reuse_splits(
    claims: Sequence[ExtractedClaim], before: Sequence[ExtractedClaim]
) -> list[ExtractedClaim]:
    """The claims, with the unchanged ones split as before, so that they keep their verdicts."""
    splits: dict[tuple[str, ...], dict[int, ExtractedClaim]] = {}
    for part in before:
        if part.whole:
            splits.setdefault(part.whole.statement.key, {})[part.start - part.whole.start] = part
    return [
        claim.model_copy(update=changes)
        for claim in claims
        for changes in [
            {"start": claim.start + offset, "statement": part.statement, "whole": _located(claim)}
            for offset, part in splits.get(claim.statement.key, {}).items()
        ]
        or [{}]
    ]


def _is_negated(before: str, joint: str, words: str, wording: _Wording) -> bool | None:
    """Whether a part is negated, as "sauna" is in "no pool or sauna". None if that is unclear."""
    clause = re.split(rf"(?i)\b{wording.contrasts.pattern}\b|;", before + joint)[-1]
    if denies(words) or not denies(clause):
        return denies(words)
    return True if re.match(rf"(?i)\W*{wording.alternatives.pattern}\b", joint) else None


def _key_terms(text: str, language: str) -> list[str]:
    """A text's terms, and the function words that relate them."""
    relations = load(_Wording, "atoms", language).relations.items
    words = (word.lower() for word in WORD.findall(text))
    return [term for w in words if (term := w if w in relations else term_of(w, language))]


def _require_kept(words: str, standalone: str, required: set[str], language: str) -> None:
    """Raises unless `standalone` keeps the required terms of `words` in order, and every figure."""
    terms = [term for term in _key_terms(words, language) if term in required]
    said = iter(_key_terms(standalone, language))
    figures = (word.strip(".,;:!?()") for word in words.split() if any(map(str.isdigit, word)))
    is_in_order = all(term in said for term in terms)
    if not (terms and is_in_order and all(figure in standalone for figure in figures)):
        raise BadSplitError(f"The claim {standalone!r} does not keep every word of {words!r}.")


def _part(claim: ExtractedClaim, start: int, words: str, standalone: str) -> ExtractedClaim:
    """One part as a claim, anchored wherever its standalone form repeats the answer's words."""
    said, written = list(WORD.finditer(standalone)), list(WORD.finditer(words))
    runs = SequenceMatcher(None, [w[0] for w in said], [w[0] for w in written], autojunk=False)
    anchors = []
    for at, origin, size in runs.get_matching_blocks()[:-1]:
        ours = standalone[said[at].start() : said[at + size - 1].end()]
        is_verbatim = words.startswith(ours, written[origin].start())
        pairs = zip(said[at : at + size], written[origin:], strict=False)
        each = [(a.start(), b.start(), len(a[0])) for a, b in pairs]
        anchors += [(*each[0][:2], len(ours))] if is_verbatim else each
    statement = claim.statement.model_copy(
        update={"text": words, "standalone": standalone, "anchors": anchors}
    )
    changes = {"start": claim.start + start, "statement": statement, "whole": _located(claim)}
    return claim.model_copy(update=changes)


def _located(claim: ExtractedClaim) -> LocatedStatement:
    return LocatedStatement(start=claim.start, statement=claim.statement)


def _plain(text: str) -> str:
    return plain_text(text, 0, len(text))
