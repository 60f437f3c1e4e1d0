"""Puts the source's words in the place of wrong ones. Offsets are into the claim's text."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from groundwire_contracts.internal.claims import Fault, JudgedClaim
from groundwire_services.corrector.changes import Change, deletion
from groundwire_shared.lang import ANY, LANGUAGES, Pattern, by_language, load, load_active
from groundwire_shared.text.words import WORD, is_negation, term_of, terms_of


@dataclass(frozen=True)
class _Wording:
    endings: tuple[str, ...]  # a word and its replacement must have the same one
    articles: tuple[str, ...]  # before a consonant and before a vowel, if the two differ
    said_with_a_vowel: Pattern  # the digits that open such a number


_ENDINGS = by_language(lambda: load_active(_Wording, "replacements").endings)
_LONGEST_NAME = 4
_AGREEMENT = by_language(
    lambda: re.compile(rf"(?:{ANY.agreements.pattern} ?[,:!—–-] *)+", re.IGNORECASE)
)
_NOUN = re.compile(r" [^\W\d]+")

Words = list[re.Match[str]]


def replace_values(claim: JudgedClaim) -> list[Change]:
    """Changes to the values known to be wrong, or else to words that all have a counterpart."""
    faults = claim.finding.faults
    if exact := [Change(f.start, f.end, f.replacement) for f in faults if f.replacement]:
        return [_with_article(claim, _with_noun(claim, change)) for change in exact]
    if not claim.finding.source_says:
        return []
    swaps = _counterparts(claim.statement.text, claim.finding.source_says, claim.statement.language)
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


def _with_noun(claim: JudgedClaim, change: Change) -> Change:
    """A change to a number, extended to the noun if the source inflects it: "1 battery"."""
    (start, end, new), text = change, claim.statement.text
    quote = " ".join(evidence.quote for evidence in claim.finding.evidence)
    noun, stated = _NOUN.match(text, end), re.search(rf"(?<![\w.,]){re.escape(new)}( \w+)", quote)
    is_counted = noun and stated and terms_of(noun[0]) and terms_of(noun[0]) == terms_of(stated[1])
    if noun and stated and is_counted and noun[0] != stated[1]:
        return Change(start, noun.end(), new + stated[1])
    return change


def _with_article(claim: JudgedClaim, change: Change) -> Change:
    """A change to a number, extended to the article if that has to change: "an 8-day trial"."""
    own = load(_Wording, "replacements", claim.statement.language)
    if not (claim.statement.language in LANGUAGES and own.articles and change.new[0].isdigit()):
        return change
    forms = "|".join(rf"\b{article}|^{article.capitalize()}" for article in own.articles)
    if not (found := re.search(f"({forms}) $", claim.statement.text[: change.start])):
        return change
    wanted = own.articles[bool(re.match(str(own.said_with_a_vowel), change.new))]
    if wanted == found[1].lower():
        return change
    wanted = wanted.capitalize() if found[1].istitle() else wanted
    return Change(found.start(), change.end, f"{wanted} {change.new}")


def _covers(swap: Change, fault: Fault) -> bool:
    return swap.start <= fault.start and fault.end <= swap.end


def _counterparts(claim: str, source: str, language: str) -> list[Change]:
    """Swaps of a word or a name, where the claim and the source are alike on both sides."""
    ours, theirs = list(WORD.finditer(claim)), list(WORD.finditer(source))
    said, stated = ([word[0].lower() for word in words] for words in (ours, theirs))
    steps = SequenceMatcher(None, said, stated, autojunk=False).get_opcodes()
    swaps = []
    for at, (kind, a, b, c, d) in enumerate(steps):
        around = steps[max(0, at - 1) : at] + steps[at + 1 : at + 2]
        anchored = sum(end - start for _, start, end, _, _ in around) >= 2
        if kind == "replace" and anchored and _same_shape(ours[a:b], theirs[c:d], language):
            new = source[theirs[c].start() : theirs[d - 1].end()]
            swaps.append(Change(ours[a].start(), ours[b - 1].end(), new))
    return swaps


def _same_shape(ours: Words, theirs: Words, language: str) -> bool:
    """Whether a swap keeps the grammar: a name for a name, or a word for one that ends alike."""
    words = [word[0] for word in (*ours, *theirs)]
    if not all(term_of(word, language) and not is_negation(word) for word in words):
        return False
    if all(word[0].isupper() for word in words):
        return max(len(ours), len(theirs)) <= _LONGEST_NAME
    if len(words) != 2 or not all(word.islower() for word in words):
        return False
    endings = {next((e for e in _ENDINGS if w.endswith(e)), "") for w in words}
    return len(endings) == 1 and len({word[0] in "aeiou" for word in words}) == 1
