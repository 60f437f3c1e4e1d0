"""Finds passages that answer a question differently, as two products or revisions may."""

from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.selection import Selection
from groundwire_shared.quantities import Value, agrees, comparable, find_values
from groundwire_shared.text.words import denies, terms_of

_MAX_SCORE_GAP = 2.0
"""Logits by which a conflicting answer may be behind the best one."""
_MIN_OVERLAP = 0.5
_WORDS_SWAPPED = 2


def conflicts_with(first: Selection, other: Selection, question: Question) -> bool:
    """Whether `other` fits the question as well as `first`, and gives a different answer."""
    ours, theirs = _text(first), _text(other)
    if _section(first) == _section(other):
        return False
    asked_for = question.found_in(f"{first.best.passage.place} {ours}")
    if not asked_for <= question.found_in(f"{other.best.passage.place} {theirs}"):
        return False  # The question says which of the two it means.
    if _are_near_duplicates(first, other):
        return _differ(first, other, question, closely=True)
    is_elsewhere = first.best.passage.title != other.best.passage.title
    is_as_likely = other.score >= first.score - _MAX_SCORE_GAP
    return is_elsewhere and is_as_likely and _differ(first, other, question, closely=False)


def _are_near_duplicates(first: Selection, other: Selection) -> bool:
    ours, theirs = ({t for t in terms_of(_text(s)) if t.isalpha()} for s in (first, other))
    return len(ours & theirs) >= _MIN_OVERLAP * len(ours | theirs) > 0


def _differ(first: Selection, other: Selection, question: Question, *, closely: bool) -> bool:
    ours, theirs = _text(first), _text(other)
    if first.is_procedure and other.is_procedure and terms_of(ours) != terms_of(theirs):
        return True
    if _conflict(_values(ours, question), _values(theirs, question)):
        return True
    if closely:  # A word or two in place of others. More is a paraphrase, and fewer an addition.
        one, two = set(terms_of(ours)), set(terms_of(theirs))
        is_swapped = all(0 < len(own) <= _WORDS_SWAPPED for own in (one - two, two - one))
        return is_swapped or denies(ours) != denies(theirs)
    spans = [set(terms_of(selection.best.span)) for selection in (first, other)]
    return all(spans) and not spans[0] & spans[1] and other.score > 0


def _conflict(ours: list[Value], theirs: list[Value]) -> bool:
    return any(
        any(comparable(value, other) for other in theirs)
        and not any(agrees(value, other) for other in theirs)
        for value in ours
    )


def _values(text: str, question: Question) -> list[Value]:
    return find_values(text, question.known_language)


def _section(selection: Selection) -> tuple[str, ...]:
    return selection.best.passage.source, *selection.best.passage.headings


def _text(selection: Selection) -> str:
    parts = selection.parts if selection.is_procedure else [selection.best.part]
    return " ".join(part.text for part in parts)
