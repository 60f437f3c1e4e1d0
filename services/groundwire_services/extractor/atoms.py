"""A language model's claims, held to the words of the answer.

A model may drop a clause, or quietly mend a false figure. So it only ever splits a claim that was
found locally, and its split counts only if the parts leave out no word and the claims change none.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from xml.sax.saxutils import unescape

from groundwire_contracts.internal.claims import ExtractedClaim, LocatedStatement
from groundwire_shared.prompts.checking import Atom
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.words import WORD, denies, term_of, terms_of, word_set

_CONNECTIVES = set(
    terms_of("however additionally furthermore moreover well both plus cependant ainsi")
)
_RELATING = word_set("""
    by from to for of in on at with than if may might can could will would
    par pour à dans sur avec si
""")
_JOINT = re.compile(r"(?i)[,;:(—]|\b(?:and|or|nor|but|while|which|who|et|ou|ni|mais|qui)\b")
_ALTERNATIVE = re.compile(r"(?i)\W*(?:or|nor|ou|ni)\b")
_BUT = re.compile(r"(?i)\b(?:but|mais)\b|;")


class BadSplitError(Exception):
    """Its text is for the model."""


def split(claim: ExtractedClaim, atoms: Sequence[Atom], known: set[str]) -> list[ExtractedClaim]:
    """`known` are the terms of the answer and the question: a claim may borrow no others."""
    text, done, between = claim.statement.text, 0, ""
    parts: list[ExtractedClaim] = []
    # Not "However", nor the "According to the manual" that the local extractor has set aside.
    telling = set(_telling(claim.statement.meaning)) - _CONNECTIVES
    for atom in atoms:
        words, meaning = (unescape(said).strip() for said in (atom.words, atom.claim))
        if not words or (start := text.find(words, done)) < 0:
            raise BadSplitError(f"{atom.words!r} is not in it, after the part before.")
        _require_faithful(_plain(words), meaning, telling, known)
        joint = text[done:start] + words.partition(" ")[0]
        if denies(meaning) != _is_denied(text[:done], joint, words):
            raise BadSplitError(f"The claim {meaning!r} adds or loses a negation.")
        if parts and not _JOINT.search(parts[-1].statement.text[-1] + joint):
            # Without the rest, "in 1990" could be borne out by any event of that year.
            _require_faithful(_plain(parts[-1].statement.text), meaning, telling, known)
        between, done = f"{between} {text[done:start]}", start + len(words)
        parts.append(_part(claim, start, words, meaning))
    if left_out := [t for t in terms_of(_plain(f"{between} {text[done:]}")) if t in telling]:
        raise BadSplitError(f"No part has its words {', '.join(left_out)}.")
    return parts


def as_before(
    claims: Sequence[ExtractedClaim], before: Sequence[ExtractedClaim]
) -> list[ExtractedClaim]:
    """What a correction left alone is split as it was, and so keeps its verdicts."""
    splits: dict[tuple[str, ...], dict[int, ExtractedClaim]] = {}
    for part in before:
        if part.whole:
            splits.setdefault(part.whole.statement.key, {})[part.start - part.whole.start] = part
    return [
        claim.model_copy(update=changes)
        for claim in claims
        for changes in [
            {"start": claim.start + offset, "statement": part.statement, "whole": _placed(claim)}
            for offset, part in splits.get(claim.statement.key, {}).items()
        ]
        or [{}]
    ]


def _is_denied(before: str, joint: str, words: str) -> bool | None:
    """In "no pool or sauna", the negation reaches the next part. None where it may or may not."""
    if denies(words) or not denies(_BUT.split(before + joint)[-1]):
        return denies(words)
    return True if _ALTERNATIVE.match(joint) else None


def _telling(text: str) -> list[str]:
    """Its terms, and the small words that tell "bought by" from "bought"."""
    words = (word.lower() for word in WORD.findall(text))
    return [term for word in words if (term := word if word in _RELATING else term_of(word))]


def _require_faithful(words: str, meaning: str, telling: set[str], known: set[str]) -> None:
    own, said = [term for term in _telling(words) if term in telling], iter(_telling(meaning))
    figures = (word.strip(".,;:!?()") for word in words.split() if any(map(str.isdigit, word)))
    is_in_order = all(term in said for term in own)
    if not (own and is_in_order and all(figure in meaning for figure in figures)):
        raise BadSplitError(f"The claim {meaning!r} does not keep every word of {words!r}.")
    if invented := set(terms_of(meaning)) - known:
        raise BadSplitError(f"The claim {meaning!r} adds {', '.join(sorted(invented))}.")


def _part(claim: ExtractedClaim, start: int, words: str, meaning: str) -> ExtractedClaim:
    said, written = list(WORD.finditer(meaning)), list(WORD.finditer(words))
    runs = SequenceMatcher(None, [w[0] for w in said], [w[0] for w in written], autojunk=False)
    anchors = []
    for at, origin, size in runs.get_matching_blocks()[:-1]:
        ours = meaning[said[at].start() : said[at + size - 1].end()]
        is_verbatim = words.startswith(ours, written[origin].start())
        pairs = zip(said[at : at + size], written[origin:], strict=False)
        each = [(a.start(), b.start(), len(a[0])) for a, b in pairs]
        anchors += [(*each[0][:2], len(ours))] if is_verbatim else each
    statement = claim.statement.model_copy(
        update={"text": words, "meaning": meaning, "anchors": anchors}
    )
    changes = {"start": claim.start + start, "statement": statement, "whole": _placed(claim)}
    return claim.model_copy(update=changes)


def _placed(claim: ExtractedClaim) -> LocatedStatement:
    return LocatedStatement(start=claim.start, statement=claim.statement)


def _plain(text: str) -> str:
    return plain_text(text, 0, len(text))
