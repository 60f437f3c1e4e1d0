"""Extracts the claims of an answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from groundwire_contracts.internal.claims import ExtractedClaim, Finding, JudgedClaim, Statement
from groundwire_contracts.results import SkippedKind
from groundwire_services.extractor.assertions import Assertion, assertion_in
from groundwire_services.extractor.pronouns import opens_with_pronoun, resolve_pronoun
from groundwire_services.extractor.short_answers import (
    is_yes_or_no,
    opens_with_yes_or_no,
    with_question,
)
from groundwire_services.extractor.structure import read_units
from groundwire_services.extractor.units import Unit
from groundwire_shared.lang import main_language, reading
from groundwire_shared.text.aligned import AlignedText, plain_text
from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.names import subject_of
from groundwire_shared.text.questions import reading_question
from groundwire_shared.text.tags import spoken_part, thinking_in

_EARLIER, _LATER, _LONGEST_QUESTION = 700, 200, 200
"""Characters."""
_SHORT = 3
"""Words."""


def extract_claims(
    answer: str, question: str | None = None, *, follows_calls: bool = False
) -> list[ExtractedClaim]:
    """Every assertion of the answer, in order and without overlap."""
    parts = read_answer(answer, question or "", follows_calls=follows_calls)
    return [part for part in parts if not isinstance(part, JudgedClaim)]


def read_answer(
    answer: str, question: str, *, context: str = "", follows_calls: bool = False
) -> list[ExtractedClaim]:
    """The claims of an answer that continues `context`. Skipped parts are `JudgedClaim`s."""
    joints = ("" if context.endswith("\n") else "\n\n", "\n\n") if context.strip() else ()
    for joint in joints:
        shift = len(context + joint)
        parts = _read(context + joint + answer, question.strip(), follows_calls)
        if not any(part.start < shift < part.end for part in parts):
            own = (part for part in parts if part.start >= shift)
            return [part.model_copy(update={"start": part.start - shift}) for part in own]
    return _read(answer, question.strip(), follows_calls)


def _read(answer: str, question: str, follows_calls: bool) -> list[ExtractedClaim]:
    spoken = spoken_part(answer)
    with reading_question(question):
        language = language_of(spoken, default=language_of(question, main_language()))
    with reading(language):
        return list(_parts(answer, spoken, question, language, follows_calls))


def _parts(
    answer: str, spoken: str, question: str, language: Language, follows_calls: bool
) -> Iterator[ExtractedClaim]:
    yield from (_skipped(answer, *block, "thinking") for block in thinking_in(answer))
    units = list(read_units(spoken))
    is_short = len(units) == 1 and len(units[0].standalone.text.split()) <= _SHORT
    if is_short and question.endswith("?"):
        units = [replace(units[0], is_partial=True)]
    found = [assertion_in(unit, spoken, follows_calls=follows_calls) for unit in units]
    if len(units) == 1 and is_yes_or_no(units[0].standalone.text, question):
        found = [Assertion(units[0].standalone)]
    count = sum(isinstance(each, Assertion) for each in found)
    previous, subject = question, subject_of(question[-300:])
    is_first = any(map(str.isalnum, question))
    for unit, assertion in zip(units, found, strict=True):
        if not isinstance(assertion, Assertion):
            yield _skipped(answer, unit.start, unit.end, assertion)
            is_first &= not opens_with_yes_or_no(unit.standalone.text)
            continue
        standalone, context = assertion.standalone, f"{question[-300:]} {unit.context}"
        if is_first and _may_answer(unit, assertion):
            standalone = with_question(
                standalone, question, stands_alone=count == 1 and not unit.scope
            )
        standalone, is_first = resolve_pronoun(standalone, previous), False
        if opens_with_pronoun(standalone.text):
            context += f" {previous[-300:]}"
        previous, prefix = standalone.text, f"{unit.subject}: " if unit.subject else ""
        standalone = AlignedText.join([prefix, standalone])
        subject = subject_of(standalone.text[:300], subject)
        statement = Statement(
            text=answer[unit.start : unit.end],
            standalone=standalone.text,
            anchors=_anchors(standalone, unit.start, unit.end),
            context=context.strip(),
            question=question if len(question) <= _LONGEST_QUESTION else "",
            subject=subject,
            prefix_length=len(prefix),
            role=assertion.role,
            scope=list(unit.scope),
            earlier=plain_text(spoken, max(0, unit.start - _EARLIER), unit.start),
            later=plain_text(spoken, unit.end, unit.end + _LATER),
            listed=list(unit.listed),
            language=language_of(standalone.text, default=language),
            is_code=unit.is_code,
        )
        yield ExtractedClaim(start=unit.start, statement=statement)


def _may_answer(unit: Unit, assertion: Assertion) -> bool:
    """Whether the unit could be a short answer, which means nothing without the question."""
    return assertion.role == "statement" and not (unit.is_field or unit.subject)


def _skipped(answer: str, start: int, end: int, kind: SkippedKind) -> JudgedClaim:
    statement = Statement(text=answer[start:end], standalone="", anchors=[])
    return JudgedClaim(start=start, statement=statement, finding=Finding.skipped(kind))


def _anchors(standalone: AlignedText, start: int, end: int) -> list[tuple[int, int, int]]:
    own = [
        (at, origin - start)
        for at, origin in enumerate(standalone.origins)
        if origin is not None and start <= origin < end
    ]
    # Along a run, both offsets advance in step with the position in this list.
    runs = groupby(enumerate(own), key=lambda item: (item[1][0] - item[0], item[1][1] - item[0]))
    return [(*run[0][1], len(run)) for run in (list(members) for _, members in runs)]
