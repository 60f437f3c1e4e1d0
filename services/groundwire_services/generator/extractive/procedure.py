"""The whole procedure that a sentence is part of, with the warnings that stand beside it."""

from groundwire_services.generator.extractive.candidates import Candidate
from groundwire_services.generator.extractive.question import Question
from groundwire_shared.text.procedures import procedures
from groundwire_shared.text.prohibitions import cautions
from groundwire_shared.text.quotable import Quotable
from groundwire_shared.text.words import terms_of

_LONGEST_IN_FULL = 3000


def procedure_for(best: Candidate, question: Question) -> list[Quotable]:
    """The procedure that a how-to question is about, or that the chosen sentence introduces."""
    if best.passage.steps:
        return _sections(best.parts)
    ranges, part = procedures(best.passage.text), best.part
    around = [(start, end) for start, end in ranges if start <= part.start < end]
    if question.wants == "procedure":
        around = around or [(start, end) for start, end in ranges if start >= part.end] or ranges
    elif around and not (part.leads_in and part.start <= around[0][0] + 2):
        return []
    if not around:
        return []
    (start, end), warned = around[0], _warning_blocks(best.parts)
    return [p for p in best.parts if start <= p.start < end or p is part or p.block in warned]


def _sections(parts: list[Quotable]) -> list[Quotable]:
    """A procedure's parts, or only the headings and the warnings if the procedure is long."""
    headings, warned = [part for part in parts if part.kind == "heading"], _warning_blocks(parts)
    are_titled = all(len(terms_of(heading.text)) > 2 for heading in headings[:2])
    if not (headings and are_titled) or sum(len(part.text) for part in parts) <= _LONGEST_IN_FULL:
        return parts
    return [part for part in parts if part.kind == "heading" or part.block in warned]


def _warning_blocks(parts: list[Quotable]) -> set[int]:
    """The blocks that warn. A label such as "Warning:" includes the block or list after it."""
    blocks, is_open = set(), False
    for above, part in zip([None, *parts], parts, strict=False):
        follows = above and is_open and (above.leads_in or (above.is_listed and part.is_listed))
        warns = cautions(part.text) and not part.is_listed
        if is_open := bool(follows or warns or part.block in blocks):
            blocks.add(part.block)
    return blocks
