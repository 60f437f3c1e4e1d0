"""Which words of a failed claim are at fault, and what the source has in their place."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import Fault, Statement
from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.stated import ValueCheck, values_in
from groundwire_services.verifier.sources.values import likeliest_first
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value, rewrite
from groundwire_shared.quantities.tolerance import are_like_bounds
from groundwire_shared.text.words import WORD, is_negation, term_of

_SUSPECT_FROM = 0.33
_BRIDGED_WORDS = 2
_WELL_PLACED = 0.2
_OPPOSITES = by_language(
    lambda: WORDING.yes_and_no | {no: yes for yes, no in WORDING.yes_and_no.items()}
)


def suspect_words(scores: Scores) -> list[bool]:
    """Whether each word is suspect. The worst one always is."""
    least = min(_SUSPECT_FROM, 0.8 * max(scores.word_risks))
    return [risk >= least for risk in scores.word_risks]


def additions(pair: ClaimPair, suspects: Sequence[bool]) -> list[Fault]:
    """The suspect words that no source has. Empty across languages, where all words differ."""
    known = (not term or pair.focus.knows(term) for term in pair.terms)
    added = [suspect and not is_known for suspect, is_known in zip(suspects, known, strict=True)]
    return word_faults(pair, added) if any(added) and len(pair.languages) == 1 else []


def word_faults(pair: ClaimPair, suspects: Sequence[bool]) -> list[Fault]:
    """Runs of suspect words. Where none can be placed in the answer, the whole claim."""
    words, runs = pair.words, list[list[int]]()
    content_words = [
        at
        for at, word in enumerate(words)
        if suspects[at] and (term_of(word[0]) or is_negation(word[0]))
    ]
    for at in content_words or [at for at in range(len(words)) if suspects[at]]:
        between = range(runs[-1][-1] + 1, at) if runs else ()
        if runs and sum(not suspects[skipped] for skipped in between) <= _BRIDGED_WORDS:
            runs[-1].append(at)
        else:
            runs.append([at])
    for run in runs:  # A fault does not begin inside "I've".
        if (
            run[0]
            and pair.statement.standalone[words[run[0] - 1].end() : words[run[0]].start()] in "'’"
        ):
            run.insert(0, run[0] - 1)
    places = (pair.statement.locate(words[run[0]].start(), words[run[-1]].end()) for run in runs)
    faults = [Fault(start=place[0], end=place[1]) for place in places if place]
    return merged(faults) or [whole(pair.statement)]


def wrong_values(pair: ClaimPair, suspects: Sequence[bool]) -> list[ValueCheck]:
    """The suspect values in whose slot the source has another."""
    starts = [word.start() for word, suspect in zip(pair.words, suspects, strict=True) if suspect]
    wrong = [
        check
        for check in likeliest_first(pair.values)
        if check.outvoted
        and _is_well_placed(pair, check)
        and any(check.claimed.start <= at < check.claimed.end for at in starts)
    ]
    # If every value occurs somewhere in the source, changing one may be enough.
    return [check for check in wrong if check.status == "absent"] or wrong[:1]


def _is_well_placed(pair: ClaimPair, check: ValueCheck) -> bool:
    """Whether the rival fits the claim well enough. Prose has many unrelated numbers."""
    assert check.rival
    has_no_guide = check.rival.passage.kind == "prose" and len(pair.languages) > 1
    return has_no_guide or check.rival.fit >= _WELL_PLACED


def value_fault(statement: Statement, check: ValueCheck) -> Fault:
    assert check.rival
    old, new = check.claimed.text, rewrite(check.claimed, check.rival.value)
    start, end = check.claimed.start, check.claimed.end
    place = statement.locate(start, end)
    if place and statement.text[slice(*place)] != old:
        # Markup stands inside the value, as in "**400** kg": only the part that differs changes.
        old_words, new_words = old.split(" "), new.split(" ")
        while len(old_words) > 1 and len(new_words) > 1 and old_words[-1] == new_words[-1]:
            del old_words[-1], new_words[-1]
        old, new = " ".join(old_words), " ".join(new_words)
        place = statement.locate(start, start + len(old))
    if not place:
        return whole(statement)
    # The source's 12,340 would not mend "more than 15,000".
    is_bound = getattr(check.claimed, "hedge", "exactly") not in ("exactly", "about")
    is_safe = (
        check.is_sole_rival
        and statement.text[slice(*place)] == old
        and check.claimed.kind != "quotation"
        and (not is_bound or are_like_bounds(check.claimed, check.rival.value))
    )
    return Fault(start=place[0], end=place[1], replacement=new if is_safe else None)


def flag_fault(statement: Statement) -> Fault:
    """The claim's last "yes" or "no", with its opposite in the same spelling."""
    words = [word for word in WORD.finditer(statement.text) if word[0].lower() in _OPPOSITES]
    if not words:
        return whole(statement)
    old, new = words[-1], _OPPOSITES[words[-1][0].lower()]
    return Fault(
        start=old.start(), end=old.end(), replacement=new.title() if old[0].istitle() else new
    )


def address_fault(pair: ClaimPair, address: Value) -> Fault:
    """The fault for an address, replaced if the closest passage has just one on the same site."""
    closest = pair.window.passages[0]
    # The quote has the addresses of Markdown links; the text has those of JSON, unescaped.
    stated = values_in(closest.text if closest.record else closest.as_evidence().quote, "en")
    alike = {
        v.text for v in stated if v.kind == address.kind and _site(v.text) == _site(address.text)
    }
    replacement = alike.pop() if len(alike) == 1 else None
    return Fault(start=address.start, end=address.end, replacement=replacement)


def at_value(statement: Statement, value: Value) -> Fault:
    place = statement.locate(value.start, value.end)
    return Fault(start=place[0], end=place[1]) if place else whole(statement)


def whole(statement: Statement) -> Fault:
    return Fault(start=0, end=len(statement.text.rstrip(".! ")) or len(statement.text))


def merged(faults: Sequence[Fault]) -> list[Fault]:
    """The faults in order and without overlap. Of two that overlap, the first listed stays."""
    kept: list[Fault] = []
    for fault in faults:
        if not any(fault.start < other.end and other.start < fault.end for other in kept):
            kept.append(fault)
    return sorted(kept, key=lambda fault: fault.start)


def _site(address: str) -> str:
    return address.lower().split("://")[-1].split("/")[0].split("@")[-1].removeprefix("www.")
