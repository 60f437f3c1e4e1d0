"""Cuts out the part of a sentence that is at fault, where the rest stays a sentence.

Conditions ("if", "unless", "only when") are never cut: without them the rest would claim more.
Offsets are into the claim's text.
"""

import re
from collections.abc import Iterator

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_services.corrector.changes import Change, before_full_stop, deletion
from groundwire_shared.text.words import term_of

_ASIDE = re.compile(r" ?(?<!\])\([^()]*\)| ?!\[[^\]]*\]\([^)]*\)|, (?:which|who|qui) [^,]*,")
_LINK = re.compile(r"(?<!!)\[(?P<label>[^\]]*)\]\([^)]*\)")
_OPENING = re.compile(
    r"(?:In|On|At|Since|Despite|With|As an?|En|Depuis|Malgré) (?:[^,]|,\d| \d+, \d{4})*, "
)
_TAIL = re.compile(
    r""",\ (?=(?:which|who|where|with|\w+ing|qui|dont|avec|ce\ qui|notamment|y\ compris)\ )
    |,?\ (?=(?:including|such\ as|as\ well\ as|along\ with|because|due\ to|thanks\ to|so\ that|but
        |although|despite|ainsi\ que|parce\ que|car|grâce\ à|mais)\ )
    |\ ?[;—]\ ?|\ [-–]\ """,
    re.VERBOSE,
)
_CIRCUMSTANCE = re.compile(r" (?:in|on|at|near|during|with|since|en|à|avec|depuis|pendant) ")
_HAS_OBJECT = re.compile(r"\S+ \S+ (?:.* )?(?:an?|the|his|her|its|their|une?|les?|la|\d\S*) \S")
_CONJUNCTION = re.compile(r",? (?:and|or|et|ou) ")
_LIST_OPENER = re.compile(
    r"\b(?:offers?|has|have|includes?|including|such as|provides?|serves?|contains?|features?"
    r"|propose|comprend|contient) "
)
_BINDS_A_PAIR = re.compile(r"(?i)\b(?:between|both|either|whether|respectively|entre)\b")
_CONDITION = re.compile(r"(?i)\b(?:if|unless|only|when|until|except|si|sauf|seulement|lorsque)\b")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"\b(\w+) $"), re.compile(r" (\w+)")
_PLAIN_WORDS = re.compile(r"[\w-]+(?: [\w-]+){0,3}")
_SHORTEST_REST = 3


def cut_clauses(claim: JudgedClaim) -> list[Change]:
    """One cut for each fault, or none at all."""
    text = claim.statement.text
    candidates = sorted(
        [*_candidates(text), *_insertions(claim)], key=lambda cut: cut[0].end - cut[0].start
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


def _candidates(text: str) -> Iterator[list[Change]]:
    """Each is a cut, followed by any change that it makes necessary."""
    end = before_full_stop(text, 0, len(text))
    for link in _LINK.finditer(text):
        yield [Change(*link.span(), link["label"])]
    for cut in (*_phrases(text, end), *_list_items(text, end)):
        gone = text[cut[0].start : cut[0].end]
        is_whole = gone.count("(") == gone.count(")") and gone.count('"') % 2 == 0
        if is_whole and not _CONDITION.search(gone):
            yield cut


def _insertions(claim: JudgedClaim) -> Iterator[list[Change]]:
    """Words put between two that stand side by side in the source: "had [routine] surgery"."""
    text, quotes = claim.statement.text, " ".join(e.quote for e in claim.finding.evidence)
    for fault in claim.finding.faults:
        before, after = (
            _WORD_BEFORE.search(text, 0, fault.start),
            _WORD_AFTER.match(text, fault.end),
        )
        gone = text[fault.start : fault.end]
        if not (before and after and _PLAIN_WORDS.fullmatch(gone)) or _CONDITION.search(gone):
            continue
        is_telling = term_of(after[1]) or term_of(before[1])
        if is_telling and re.search(rf"(?i)\b{before[1]}\s+{after[1]}\b", quotes):
            yield [Change(fault.start, fault.end + 1)]


def _phrases(text: str, end: int) -> Iterator[list[Change]]:
    for aside in _ASIDE.finditer(text):
        yield [deletion(text, *aside.span())]
    if opening := _OPENING.match(text):
        yield [deletion(text, *opening.span(), opens_sentence=True)]
    for tail in _TAIL.finditer(text, 0, end):
        if _is_sentence(text[: tail.start()]) and not _resumes(text[tail.end() : end]):
            yield [deletion(text, tail.start(), end)]
    for phrase in _CIRCUMSTANCE.finditer(text, 0, end):
        rest, gone = text[: phrase.start()], text[phrase.start() : end]
        main = "" if _TAIL.search(rest) else rest  # The verb of a side clause may need the phrase.
        is_last = len(gone.split()) <= 6 and not _CONJUNCTION.search(gone) and not _resumes(gone)
        if is_last and _is_sentence(rest) and _HAS_OBJECT.match(main) and not rest.endswith("ed"):
            yield [deletion(text, phrase.start(), end)]


def _list_items(text: str, end: int) -> Iterator[list[Change]]:
    for joint in _CONJUNCTION.finditer(text, 0, end):
        before, last = text[: joint.start()], text[joint.end() : end]
        if _BINDS_A_PAIR.search(text) or not _is_sentence(before):
            continue
        items = list(re.finditer(r", (?:[\w'’-]+ ?){1,3}(?=, |$)", before))
        run = [item for at, item in enumerate(items) if _reaches_end(items[at:], len(before))]
        if not _resumes(last) and not re.match(r"\S+ (?:\S+ )?(?:are|were|have)\b", last):
            rejoin = (
                [Change(run[-1].start(), run[-1].start() + 2, joint[0].lstrip(","))] if run else []
            )
            yield [deletion(text, joint.start(), end), *rejoin]
        for item in run:
            only_two_left = len(run) == 1 and joint[0].startswith(",")
            yield [deletion(text, item.start(), item.end() + only_two_left)]
        first_end = run[0].start() if run else joint.start()
        openers = list(_LIST_OPENER.finditer(before, 0, first_end))
        if (
            openers
            and len(before[openers[-1].end() : first_end].split()) <= 3
            and (run or len(last.split()) <= 2)
        ):
            yield [deletion(text, openers[-1].end(), first_end + 2 if run else joint.end())]


def _reaches_end(items: list[re.Match[str]], end: int) -> bool:
    starts = [item.start() for item in items[1:]] + [end]
    return all(item.end() == start for item, start in zip(items, starts, strict=True))


def _is_sentence(words: str) -> bool:
    """As far as can be told without a parser: long enough, not an opening phrase, not dangling."""
    main = words[opening.end() :] if (opening := _OPENING.match(words + ", ")) else words
    if len(main.split()) < _SHORTEST_REST or re.match(
        r"(?:While|Although|After|Before)\b[^,]*$", main
    ):
        return False
    return term_of(main.split()[-1].strip("*,")) is not None and not main.endswith(",")


def _resumes(tail: str) -> bool:
    """Whether the main clause goes on after this: "X, including Y, is ..."."""
    return bool(
        re.search(r", (?:is|are|was|were|has|have|had|will|can|\w+ed|est|sont|a|ont) ", tail)
    )
