"""Checks claims that only restate a form's tick box: "The patient is a smoker"."""

from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.text.tick_boxes import FORMS
from groundwire_shared.text.words import WORD, is_negation, term_of


def box_in_form(pair: ClaimPair) -> tuple[SourcePassage, bool] | None:
    """The tick box that the claim restates, and whether the claim agrees with it."""
    claim = pair.statement.standalone
    boxes = [(passage, passage.box) for passage in pair.window.passages if passage.box]
    if not boxes or pair.statement.role != "statement":
        return None
    said, negations = _terms(claim), _negations(claim)
    matches = [
        (passage, box)
        for passage, box in boxes
        if (label := _terms(box.label)) and label <= said and not passage.is_withdrawn
        if said <= label | _terms(f"{box.question} {passage.topic}")
        if _is_plain(claim, f"{box.label} {box.question}")
    ]
    if len({box.is_ticked for _, box in matches}) != 1 or negations > 1:
        return None
    passage, box = matches[0]
    if _negations(box.question) or _is_said_elsewhere(pair, said, [p for p, _ in matches]):
        return None
    return passage, box.is_ticked == (negations == _negations(box.label))


def _terms(text: str) -> set[str]:
    words = (word for word in WORD.findall(text) if not is_negation(word))
    return {term for word in words if word not in FORMS.fillers and (term := term_of(word))}


def _negations(text: str) -> int:
    return sum(map(is_negation, WORD.findall(text)))


def _is_plain(claim: str, asked: str) -> bool:
    """Whether the claim has no "may" or "if" of its own."""
    return all(
        words.search(asked) or not words.search(claim) for words in (ANY.modals, ANY.conditions)
    )


def _is_said_elsewhere(pair: ClaimPair, said: set[str], boxes: list[SourcePassage]) -> bool:
    """Whether another passage has all the claim's terms, and so may disagree with the box."""
    others = (p for p in pair.window.passages if p not in boxes and p.text != boxes[0].topic)
    return any(said <= _terms(passage.text) for passage in others)
