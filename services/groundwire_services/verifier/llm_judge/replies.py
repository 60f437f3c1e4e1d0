"""A language model's ruling on a claim. It counts only if its quotes are in the evidence."""

from xml.sax.saxutils import unescape

from groundwire_contracts.internal.claims import Fault, Finding, JudgedClaim, Lead
from groundwire_services.verifier.explain import fault_spans
from groundwire_services.verifier.llm_judge.uncertain import UncertainRange
from groundwire_shared.prompts.checking import Ruling
from groundwire_shared.text.words import terms_of

_REASONS = {
    "supported": "The judge finds that the source bears it out.",
    "contradicted": "The judge finds that the source says otherwise.",
    "unsupported": "The judge finds that the sources do not back it.",
}


def fault_in(ruling: Ruling, claim: JudgedClaim) -> str | None:
    if ruling.verdict != "unsupported" and not ruling.quotes:
        return f"Case {ruling.id} is {ruling.verdict}, so it needs a quote."
    for quote in ruling.quotes:
        if not _lead_with(quote, claim):
            return f"Case {ruling.id}: {quote!r} is not a passage of that case's evidence."
    return None


def as_finding(ruling: Ruling, claim: JudgedClaim, model: str, band: UncertainRange) -> Finding:
    """The judge gives no probability, so the risk moves to the edge of the band."""
    local, is_supported = claim.finding, ruling.verdict == "supported"
    quoted = (lead.evidence for quote in ruling.quotes if (lead := _lead_with(quote, claim)))
    return Finding(
        verdict=ruling.verdict,
        risk=band[0] if is_supported else band[1],
        reason=_REASONS[ruling.verdict],
        faults=[] if is_supported else _faults(ruling, claim),
        evidence=list(dict.fromkeys(quoted)) or local.evidence[:1],
        source_says=local.source_says if ruling.verdict == local.verdict else None,
        model=model,
        warning="The risk of a claim that a language model judged is not calibrated.",
    )


def _lead_with(quote: str, claim: JudgedClaim) -> Lead | None:
    """A single word would be found in any evidence."""
    said = _squeezed(unescape(quote))
    for lead in claim.finding.leads if said else ():
        reading = _squeezed(lead.reading)
        if said in reading and len(terms_of(said)) >= min(2, len(terms_of(reading))):
            return lead
    return None


def _faults(ruling: Ruling, claim: JudgedClaim) -> list[Fault]:
    """The local ones where both agree, since those may come with their replacement."""
    statement, local, words = (
        claim.statement,
        claim.finding.faults,
        unescape(ruling.wrong_words).strip(),
    )
    start = statement.meaning.find(words) if words else -1
    place = statement.locate(start, start + len(words)) if start >= 0 else None
    if not place or any(f.replacement and f.start < place[1] and place[0] < f.end for f in local):
        return local or [fault_spans.whole(statement)]
    return [Fault(start=place[0], end=place[1])]


def _squeezed(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).strip(".")
