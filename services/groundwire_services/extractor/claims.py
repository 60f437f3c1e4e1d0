"""From an answer to its claims."""

import re
from collections.abc import Iterator
from itertools import groupby

from groundwire_contracts.internal.claims import ExtractedClaim, Statement
from groundwire_services.extractor.non_claims import after_chatter, asserts_nothing
from groundwire_services.extractor.pronouns import opens_with_pronoun, resolve_pronoun
from groundwire_services.extractor.short_answers import is_yes_or_no, with_question
from groundwire_services.extractor.structure import Unit, read_units
from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.names import subject_of
from groundwire_shared.text.traced import Traced

_POINTER = re.compile(
    r"(?i)(?:see|visit|read|consult|refer to|voir|consultez) \[[^\]]+\]\((?P<address>[^\s)]+)\)\W*"
)


def extract_claims(answer: str, question: str | None = None) -> list[ExtractedClaim]:
    """Every assertion of the answer, in order and without overlap."""
    question = (question or "").strip()
    language = language_of(answer, default=language_of(question))
    units = _answering(answer, question)
    claims: list[ExtractedClaim] = []
    previous, subject = question, subject_of(question[-300:])
    for unit in units:
        meaning, context = unit.meaning, f"{question[-300:]} {unit.context}"
        if any(map(str.isalnum, question)) and not claims:
            meaning = with_question(meaning, question, stands_alone=len(units) == 1)
        meaning = resolve_pronoun(meaning, previous)
        if opens_with_pronoun(meaning.text):
            context += f" {previous[-300:]}"
        previous, subject = meaning.text, subject_of(meaning.text[:300], subject)
        claims.append(_claim(answer, unit, meaning, context.strip(), subject, language))
    return claims


def claims_after(context: str, answer: str, question: str) -> list[ExtractedClaim]:
    """Those of an answer that goes on from `context`."""
    if not context.strip():
        return extract_claims(answer, question)
    for joint in ("" if context.endswith("\n") else "\n\n", "\n\n"):
        shift, claims = len(context + joint), extract_claims(context + joint + answer, question)
        if not any(claim.start < shift < claim.end for claim in claims):
            own = (claim for claim in claims if claim.start >= shift)
            return [claim.model_copy(update={"start": claim.start - shift}) for claim in own]
    return extract_claims(answer, question)


def _answering(answer: str, question: str) -> list[Unit]:
    """The units that assert something, or an "Of course!" that is the whole answer."""
    units = list(read_units(answer))
    if len(units) == 1 and is_yes_or_no(units[0].meaning.text, question):
        return units
    return list(_asserting(answer, units))


def _asserting(answer: str, units: list[Unit]) -> Iterator[Unit]:
    for unit in units:
        if unit.is_code:
            yield unit
            continue
        meaning = after_chatter(unit.meaning)
        if pointer := _POINTER.fullmatch(answer, unit.start, unit.end):
            label = meaning.without(r"(?i)^(?:refer to|\w+) ").strip(". ")
            meaning = Traced.join([label, ": ", Traced.plain(answer, *pointer.span("address"))])
        # A link or an image is checked even where the words around it say nothing.
        if not asserts_nothing(meaning.text) or "](" in answer[unit.start : unit.end]:
            yield unit.meaning_as(meaning)


def _claim(
    answer: str, unit: Unit, meaning: Traced, context: str, subject: str, language: Language
) -> ExtractedClaim:
    statement = Statement(
        text=answer[unit.start : unit.end],
        meaning=meaning.text,
        anchors=_anchors(meaning, unit.start, unit.end),
        context=context,
        subject=subject,
        language=language_of(meaning.text, default=language),
        is_code=unit.is_code,
    )
    return ExtractedClaim(start=unit.start, statement=statement)


def _anchors(meaning: Traced, start: int, end: int) -> list[tuple[int, int, int]]:
    own = [
        (at, origin - start)
        for at, origin in enumerate(meaning.origins)
        if origin is not None and start <= origin < end
    ]
    # Along a run, both offsets advance in step with the position in this list.
    runs = groupby(enumerate(own), key=lambda item: (item[1][0] - item[0], item[1][1] - item[0]))
    return [(*run[0][1], len(run)) for run in (list(members) for _, members in runs)]
