"""A language model's ruling on a claim. It counts only if its quotes are in the evidence."""

import re
from xml.sax.saxutils import unescape

from groundwire_contracts import Evidence
from groundwire_contracts.internal.claims import Fault, Finding, JudgeContext, JudgedClaim
from groundwire_contracts.internal.messages import Message
from groundwire_services.verifier.explain import fault_spans
from groundwire_services.verifier.llm_judge.uncertain import UncertainRange
from groundwire_shared.prompts.checking import Ruling
from groundwire_shared.text.words import terms_of

_REASONS = {
    "supported": Message.of("reasons.judged_supported"),
    "contradicted": Message.of("reasons.judged_contradicted"),
    "unsupported": Message.of("reasons.judged_unsupported"),
}
# A judge gives no probability, so its verdicts get fixed risks.
_RISK_IF_SUPPORTED = 0.12
_RISK_IF_FAILED = 0.9
_SPOKEN = re.compile(r"message \d+ \((?:user|assistant)\)")
"""The id of a turn in which the user or the assistant speaks."""


def fault_in(ruling: Ruling, claim: JudgedClaim) -> str | None:
    """Why a ruling is invalid, as a message for the judge. None if it is valid."""
    if ruling.verdict == "no_claim":
        return None
    if ruling.verdict != "unsupported" and not ruling.quotes:
        return f"Case {ruling.id} is {ruling.verdict}, so it needs a quote."
    for quote in ruling.quotes:
        if not _context_with(quote, claim):
            return f"Case {ruling.id}: {quote!r} is not a passage of that case's evidence."
    if ruling.verdict == "supported" and claim.statement.role == "action":
        sources = [evidence.source for evidence in _quoted(ruling, claim)]
        if all(map(_SPOKEN.fullmatch, sources)):
            return f"Case {ruling.id} reports an action, and what was said does not show it done."
    return None


def as_finding(ruling: Ruling, claim: JudgedClaim, model: str, band: UncertainRange) -> Finding:
    """The finding for a valid ruling. A local failure that it confirms keeps its kind."""
    if ruling.verdict == "no_claim":
        return Finding.skipped("no_claim")
    local, is_supported = claim.finding, ruling.verdict == "supported"
    is_same = ruling.verdict == local.verdict
    # The general kinds only repeat the verdict, which may have changed.
    keeps_kind = not is_supported and (is_same or local.kind not in _REASONS)
    return Finding(
        verdict=ruling.verdict,
        risk=min(band[0], _RISK_IF_SUPPORTED) if is_supported else _risk_of_failure(claim),
        reason=_REASONS[ruling.verdict],
        kind=local.kind if keeps_kind else None,
        faults=[] if is_supported else _faults(ruling, claim),
        evidence=_quoted(ruling, claim) or local.evidence[:1],
        source_says=local.source_says if is_same else None,
        model=model,
        warning=Message.of("warnings.uncalibrated_judge"),
        rests_on_answer=local.rests_on_answer,
    )


def _risk_of_failure(claim: JudgedClaim) -> float:
    """The risk of a claim that the judge fails: never lower than that of a local failure."""
    return max(_RISK_IF_FAILED, (claim.finding.risk or 0) if claim.failed else 0)


def _quoted(ruling: Ruling, claim: JudgedClaim) -> list[Evidence]:
    judge_context = (_context_with(quote, claim) for quote in ruling.quotes)
    return list(dict.fromkeys(context.evidence for context in judge_context if context))


def _context_with(quote: str, claim: JudgedClaim) -> JudgeContext | None:
    """The context that contains the quote. A single word is too little, since any may have it."""
    said = _squeezed(unescape(quote))
    for context in claim.finding.judge_context if said else ():
        reading = _squeezed(context.reading)
        if said in reading and len(terms_of(said)) >= min(2, len(terms_of(reading))):
            return context
    return None


def _faults(ruling: Ruling, claim: JudgedClaim) -> list[Fault]:
    """The judge's fault, or the local faults if one overlaps it and has a replacement."""
    statement, local = claim.statement, claim.finding.faults
    words = unescape(ruling.wrong_words).strip()
    start = statement.standalone.find(words) if words else -1
    place = statement.locate(start, start + len(words)) if start >= 0 else None
    if not place or any(f.replacement and f.start < place[1] and place[0] < f.end for f in local):
        return local or [fault_spans.whole(statement)]
    return [Fault(start=place[0], end=place[1])]


def _squeezed(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).strip(".")
