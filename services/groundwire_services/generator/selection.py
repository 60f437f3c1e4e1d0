"""What to quote from one passage: a sentence or two, a list, or a whole procedure."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from groundwire_services.generator.candidates import Candidate, beside
from groundwire_services.generator.question import Question
from groundwire_services.generator.scales import Scales
from groundwire_shared.text.procedures import procedures
from groundwire_shared.text.quotable import Quotable

_LONGEST_PAIR = 520
_COMPANION_FROM = -2.6
"""A logit: the chance that the first sentence is wrong and the second right is about 7%."""


@dataclass(frozen=True)
class Selection:
    best: Candidate
    score: float
    parts: list[Quotable]
    is_procedure: bool = False


def select(
    best: Candidate, others: Sequence[Candidate], question: Question, scales: Scales
) -> Selection:
    """`others` are the candidates in its passage."""
    score = scales("pick", best.signs)
    if steps := _procedure(best, question):
        return Selection(best, score, steps, is_procedure=True)
    places = _with_its_list(best, question)
    if len(places) == 1 and (second := _companion(best, others, score, scales)):
        places |= _with_its_list(second, question)
    return Selection(best, score, [best.parts[at] for at in sorted(places)])


def _procedure(best: Candidate, question: Question) -> list[Quotable]:
    """The one that a how-to question is about, or that the chosen sentence introduces."""
    ranges, part = procedures(best.passage.text), best.part
    around = [(start, end) for start, end in ranges if start <= part.start < end]
    if question.wants == "procedure":
        around = around or [(start, end) for start, end in ranges if start >= part.end] or ranges
    elif around and not (part.leads_in and part.start <= around[0][0] + 2):
        return []
    steps = [p for start, end in around[:1] for p in best.parts if start <= p.start < end]
    return steps if part in steps or not steps else sorted([part, *steps], key=lambda p: p.start)


def _with_its_list(chosen: Candidate, question: Question) -> set[int]:
    """A lead-in says nothing without its list, and under "Never:" an item means its opposite."""
    parts, at = chosen.parts, chosen.at
    above = list(takewhile(lambda n: parts[n].is_listed, range(at, -1, -1)))
    below = list(takewhile(lambda n: parts[n].is_listed, range(at + 1, len(parts))))
    places = {at}
    if parts[at].leads_in:
        places |= set(below) or {min(at + 1, len(parts) - 1)}
    elif question.wants == "procedure" and parts[at].kind == "item":
        places |= {*above, *below}
    if above and above[-1] > 0 and parts[above[-1] - 1].leads_in:
        places.add(above[-1] - 1)
    return places | _parent(parts, at)


def _parent(parts: Sequence[Quotable], at: int) -> set[int]:
    """The item that a nested one stands under."""

    def depth(n: int) -> int:
        opening = next(part for part in parts if part.block == parts[n].block)
        return len(opening.marker) - len(opening.marker.lstrip())

    above = takewhile(lambda n: parts[n].is_listed, range(at - 1, -1, -1))
    parent = next((n for n in above if depth(n) < depth(at)), None)
    return set() if parent is None else {parent}


def _companion(
    best: Candidate, others: Sequence[Candidate], score: float, scales: Scales
) -> Candidate | None:
    room = _LONGEST_PAIR - len(best.part.text)
    fitting = [other for other in others if other is not best and len(other.part.text) <= room]

    def worth(other: Candidate) -> float:
        return scales("companion", beside(best, other, score, scales("pick", other.signs)))

    if best.refers_back and (before := next((o for o in fitting if o.at == best.at - 1), None)):
        return before
    second = max(fitting, key=worth, default=None)
    return second if second and worth(second) >= _COMPANION_FROM else None
