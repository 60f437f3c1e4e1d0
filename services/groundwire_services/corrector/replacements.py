"""Puts the source's words in the place of wrong ones. Offsets are into the claim's text."""

import re
from difflib import SequenceMatcher

from groundwire_contracts.internal.claims import Fault, JudgedClaim
from groundwire_services.corrector.changes import Change, deletion
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import WORD, is_negation, term_of, terms_of

_LONGEST_NAME = 4
_AGREEMENT = re.compile(rf"(?:{ANY.agreements.pattern} ?[,:!—–-] *)+", re.IGNORECASE)
_NOUN = re.compile(r" [^\W\d]+")
_ARTICLE = re.compile(r"(?:^A|\ba)n? $")
_SAID_WITH_A_VOWEL = re.compile(r"8|1[18](?!\d)")

Words = list[re.Match[str]]


def replace_values(claim: JudgedClaim) -> list[Change]:
    """Exact values if any is known to be wrong; else names and words, if each has a counterpart."""
    faults = claim.finding.faults
    if exact := [Change(f.start, f.end, f.replacement) for f in faults if f.replacement]:
        return [_agreeing(claim, change) for change in exact]
    if not claim.finding.source_says:
        return []
    swaps = _counterparts(claim.statement.text, claim.finding.source_says)
    chosen = [next((swap for swap in swaps if _covers(swap, fault)), None) for fault in faults]
    return [] if None in chosen else sorted({swap for swap in chosen if swap})


def without_agreement(claim: JudgedClaim, changes: list[Change]) -> list[Change]:
    """The removal of an opening "Yes,", if the question had the very value that is changed."""
    text, asked = claim.statement.text, set(terms_of(claim.statement.context))
    opening = _AGREEMENT.match(text)
    if not opening or opening.end() >= min(change.start for change in changes):
        return []
    is_asked = any(asked & set(terms_of(text[start:end])) for start, end, _ in changes)
    return [deletion(text, 0, opening.end(), opens_sentence=True)] if is_asked else []


def _agreeing(claim: JudgedClaim, change: Change) -> Change:
    """With the words around it that follow a number: "an 8-day trial", "1 battery"."""
    (start, end, new), text = change, claim.statement.text
    quote = " ".join(evidence.quote for evidence in claim.finding.evidence)
    noun, stated = _NOUN.match(text, end), re.search(rf"(?<![\w.,]){re.escape(new)}( \w+)", quote)
    is_counted = noun and stated and terms_of(noun[0]) and terms_of(noun[0]) == terms_of(stated[1])
    if noun and stated and is_counted and noun[0] != stated[1]:
        end, new = noun.end(), new + stated[1]
    article = _ARTICLE.search(text, 0, start)
    if article and new[0].isdigit() and claim.statement.language == "en":
        wanted = article[0][0] + ("n " if _SAID_WITH_A_VOWEL.match(new) else " ")
        if wanted != article[0]:
            start, new = article.start(), wanted + new
    return Change(start, end, new)


def _covers(swap: Change, fault: Fault) -> bool:
    return swap.start <= fault.start and fault.end <= swap.end


def _counterparts(claim: str, source: str) -> list[Change]:
    """Where the two sentences run alike, differ for a word or a name, and run alike again."""
    ours, theirs = list(WORD.finditer(claim)), list(WORD.finditer(source))
    said, stated = ([word[0].lower() for word in words] for words in (ours, theirs))
    steps = SequenceMatcher(None, said, stated, autojunk=False).get_opcodes()
    swaps = []
    for at, (kind, a, b, c, d) in enumerate(steps):
        around = steps[max(0, at - 1) : at] + steps[at + 1 : at + 2]
        anchored = sum(end - start for _, start, end, _, _ in around) >= 2
        if kind == "replace" and anchored and _same_shape(ours[a:b], theirs[c:d]):
            new = source[theirs[c].start() : theirs[d - 1].end()]
            swaps.append(Change(ours[a].start(), ours[b - 1].end(), new))
    return swaps


def _same_shape(ours: Words, theirs: Words) -> bool:
    """A name for a name, or one word for one with the same ending, so that grammar survives."""
    words = [word[0] for word in (*ours, *theirs)]
    if not all(term_of(word) and not is_negation(word) for word in words):
        return False
    if all(word[0].isupper() for word in words):
        return max(len(ours), len(theirs)) <= _LONGEST_NAME
    if len(words) != 2 or not all(word.islower() for word in words):
        return False
    endings = {next((e for e in ("ing", "ed", "ly", "s") if w.endswith(e)), "") for w in words}
    return len(endings) == 1 and len({word[0] in "aeiou" for word in words}) == 1
