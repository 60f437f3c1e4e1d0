"""Cuts out the part of a sentence that is at fault, where the rest stays a sentence.

Conditions ("if", "unless", "only when") are never cut: without them the rest would claim more.
Offsets are into the claim's text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_services.corrector.changes import Change, before_full_stop, deletion
from groundwire_shared.lang import (
    Pattern,
    Phrases,
    by_language,
    cache_by_language,
    load,
    load_active,
)
from groundwire_shared.text.words import term_of, terms_of


@dataclass(frozen=True)
class _Wording:
    # Where to cut. Read from the claim's language: the French for "because" is an English noun.
    relatives: Phrases  # open a clause between commas
    openers: Phrases  # open a phrase before the main clause; case matters
    after_a_comma: Pattern  # opens a final clause, if a comma comes before
    tail_openers: Phrases  # open a final clause, with or without a comma
    circumstances: Phrases  # open a phrase of place, time or manner
    object_openers: Phrases
    conjunctions: Phrases  # come before a list's last item
    list_openers: Phrases  # come before a list's first item
    # Where not to cut. Read from all active languages, in case the claim's language is mistaken.
    conditions: Phrases
    pair_words: Phrases  # need both halves of a pair
    subordinators: Phrases  # open a clause that is no sentence; case matters
    verbs: Pattern  # resume the main clause after a comma
    plural_verbs: Phrases
    participle_ending: Pattern  # of a verb that may need the phrase after it


class _Grammar:
    """The patterns that find the parts of a sentence in one language."""

    def __init__(self, language: str) -> None:
        own, self.language = load(_Wording, "cut_clause", language), language
        self.aside = re.compile(
            rf" ?(?<!\])\([^()]*\)| ?!\[[^\]]*\]\([^)]*\)|, {own.relatives.pattern} [^,]*,"
        )
        self.opening = re.compile(rf"{own.openers.pattern} (?:[^,]|,\d| \d+, \d{{4}})*, ")
        self.tail = re.compile(
            rf", (?={own.after_a_comma} )|,? (?={own.tail_openers.pattern} )| ?[;—] ?| [-–] "
        )
        self.circumstance = re.compile(f" {own.circumstances.pattern} ")
        self.has_object = re.compile(rf"\S+ \S+ (?:.* )?(?:{own.object_openers.pattern}|\d\S*) \S")
        self.conjunction = re.compile(f",? {own.conjunctions.pattern} ")
        self.list_opener = re.compile(rf"\b{own.list_openers.pattern} ")


_grammar = cache_by_language(64)(_Grammar)
_ANY = load_active(_Wording, "cut_clause")
_SUBORDINATE = by_language(lambda: re.compile(rf"{_ANY.subordinators.pattern}\b[^,]*$"))
_RESUMES = by_language(lambda: re.compile(f", {_ANY.verbs} "))  # "X, including Y, is ..."
_SECOND_SUBJECT = by_language(
    lambda: re.compile(rf"\S+ (?:\S+ )?{_ANY.plural_verbs.pattern}\b")
)  # "X and Y are ..."
_PARTICIPLE = by_language(lambda: re.compile(f"{_ANY.participle_ending}$"))
_LINK = re.compile(r"(?<!!)\[(?P<label>[^\]]*)\]\([^)]*\)")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"\b(\w+) $"), re.compile(r" (\w+)")
_PLAIN_WORDS = re.compile(r"[\w-]+(?: [\w-]+){0,3}")
_SHORTEST_REST = 3


def cut_clauses(claim: JudgedClaim) -> list[Change]:
    """The smallest cut for each fault, or no cuts if some fault has none."""
    text, grammar = claim.statement.text, _grammar(claim.statement.language)
    candidates = sorted(
        [*_candidates(text, grammar), *_insertions(claim)],
        key=lambda cut: cut[0].end - cut[0].start,
    )
    chosen: list[list[Change]] = []
    for fault in claim.finding.faults:
        holding = (c for c in candidates if c[0].start <= fault.start and fault.end <= c[0].end)
        if not (cut := next(holding, None)):
            return []
        chosen.append(cut)
    # Of cuts that meet, the widest is made. What else is wrong shows in the next round.
    made: list[Change] = []
    for cut in sorted(chosen, key=lambda cut: cut[0].start - cut[0].end):
        if not any(a.start <= b.end and b.start <= a.end for a in cut for b in made):
            made += cut
    gone = sum(len(text[c.start : c.end].split()) - len(c.new.split()) for c in made)
    is_link = all(change.new for change in made)
    return sorted(made) if is_link or len(text.split()) - gone >= _SHORTEST_REST else []


def _candidates(text: str, grammar: _Grammar) -> Iterator[list[Change]]:
    """Every possible cut, each followed by any change that it makes necessary."""
    end = before_full_stop(text, 0, len(text))
    for link in _LINK.finditer(text):
        yield [Change(*link.span(), link["label"])]
    for cut in (*_phrases(text, end, grammar), *_list_items(text, end, grammar)):
        gone = text[cut[0].start : cut[0].end]
        is_whole = gone.count("(") == gone.count(")") and gone.count('"') % 2 == 0
        if is_whole and not _ANY.conditions.search(gone):
            yield cut


def _insertions(claim: JudgedClaim) -> Iterator[list[Change]]:
    """Cuts of words between two that are adjacent in the source: "had [routine] surgery"."""
    text, quotes = claim.statement.text, " ".join(e.quote for e in claim.finding.evidence)
    for fault in claim.finding.faults:
        before, after = (
            _WORD_BEFORE.search(text, 0, fault.start),
            _WORD_AFTER.match(text, fault.end),
        )
        gone = text[fault.start : fault.end]
        if not (before and after and _PLAIN_WORDS.fullmatch(gone)) or _ANY.conditions.search(gone):
            continue
        has_term = terms_of(f"{before[1]} {after[1]}", claim.statement.language)
        if has_term and re.search(rf"(?i)\b{before[1]}\s+{after[1]}\b", quotes):
            yield [Change(fault.start, fault.end + 1)]


def _phrases(text: str, end: int, grammar: _Grammar) -> Iterator[list[Change]]:
    """Cuts of an aside, an opening phrase, a final clause or a final phrase."""
    for aside in grammar.aside.finditer(text):
        yield [deletion(text, *aside.span())]
    if opening := grammar.opening.match(text):
        yield [deletion(text, *opening.span(), opens_sentence=True)]
    for tail in grammar.tail.finditer(text, 0, end):
        rest = text[: tail.start()]
        if _is_sentence(rest, grammar) and not _RESUMES.search(text, tail.end(), end):
            yield [deletion(text, tail.start(), end)]
    for phrase in grammar.circumstance.finditer(text, 0, end):
        rest, gone = text[: phrase.start()], text[phrase.start() : end]
        if len(gone.split()) > 6 or grammar.conjunction.search(gone) or _RESUMES.search(gone):
            continue
        # A participle, or the verb of a side clause, may need the phrase.
        is_needed = _PARTICIPLE.search(rest) or grammar.tail.search(rest)
        if not is_needed and _is_sentence(rest, grammar) and grammar.has_object.match(rest):
            yield [deletion(text, phrase.start(), end)]


def _list_items(text: str, end: int, grammar: _Grammar) -> Iterator[list[Change]]:
    """Cuts of the last, a middle or the first item of a list."""
    for joint in grammar.conjunction.finditer(text, 0, end):
        before, last = text[: joint.start()], text[joint.end() : end]
        if _ANY.pair_words.search(text) or not _is_sentence(before, grammar):
            continue
        items = list(re.finditer(r", (?:[\w'’-]+ ?){1,3}(?=, |$)", before))
        run = [item for at, item in enumerate(items) if _reaches_end(items[at:], len(before))]
        if run and len(before[: run[0].start()].split()) < _SHORTEST_REST:
            continue  # The comma ends an opening phrase: "For aluminium, use DC and argon."
        if not _RESUMES.search(last) and not _SECOND_SUBJECT.match(last):
            rejoin = (
                [Change(run[-1].start(), run[-1].start() + 2, joint[0].lstrip(","))] if run else []
            )
            yield [deletion(text, joint.start(), end), *rejoin]
        for item in run:
            only_two_left = len(run) == 1 and joint[0].startswith(",")
            yield [deletion(text, item.start(), item.end() + only_two_left)]
        first_end = run[0].start() if run else joint.start()
        openers = list(grammar.list_opener.finditer(before, 0, first_end))
        if (
            openers
            and len(before[openers[-1].end() : first_end].split()) <= 3
            and (run or len(last.split()) <= 2)
        ):
            yield [deletion(text, openers[-1].end(), first_end + 2 if run else joint.end())]


def _reaches_end(items: list[re.Match[str]], end: int) -> bool:
    starts = [item.start() for item in items[1:]] + [end]
    return all(item.end() == start for item, start in zip(items, starts, strict=True))


def _is_sentence(words: str, grammar: _Grammar) -> bool:
    """Whether words look like a sentence: long enough, not an opening phrase, not dangling."""
    main = words[opening.end() :] if (opening := grammar.opening.match(words + ", ")) else words
    if len(main.split()) < _SHORTEST_REST or _SUBORDINATE.match(main) or main.endswith(","):
        return False
    return term_of(main.split()[-1].strip("*,"), grammar.language) is not None
