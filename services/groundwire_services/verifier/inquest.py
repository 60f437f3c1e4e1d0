"""The verdict on a claim that tools were asked about."""

from collections import defaultdict
from collections.abc import Callable

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, Inquiry
from groundwire_services.verifier import blame, findings
from groundwire_services.verifier.consensus import weigh
from groundwire_services.verifier.sums import by_calculation
from groundwire_services.verifier.witnesses import Testimony

_NOT_FOUND_RISK = 0.7


def inquest(
    claim: ExtractedClaim,
    inquiry: Inquiry,
    judge_on: Callable[[list[Chunk]], Finding],
    accepted_from: float,
) -> Finding:
    if calculated := by_calculation(claim.statement, claim.chunks):
        return calculated
    pages = defaultdict(list)
    for chunk in claim.chunks:
        if not chunk.is_calculated:
            pages[chunk.source].append(chunk)
    testimonies = [Testimony(chunks, judge_on(chunks)) for chunks in pages.values()]
    if settled := weigh(testimonies, accepted_from):
        return settled
    if inquiry.failures:  # The one that failed might have settled it.
        return findings.unchecked(" ".join(inquiry.failures))
    read = [testimony.finding for testimony in testimonies]
    if unread := next((finding for finding in read if finding.verdict == "unchecked"), None):
        return unread
    if claim.so_far and claim.so_far.verdict == "unsupported":
        leads = [lead for finding in (claim.so_far, *read[:2]) for lead in finding.leads]
        return claim.so_far.model_copy(update={"leads": leads})
    return min(read, key=lambda finding: finding.risk or 0) if read else _unfound(claim, inquiry)


def _unfound(claim: ExtractedClaim, inquiry: Inquiry) -> Finding:
    if claim.so_far:
        return claim.so_far
    if not inquiry.searched:
        what = "the rest of it" if claim.chunks else "this kind of claim"
        return findings.unchecked(f"None of the tools can check {what}.")
    return Finding(
        verdict="unsupported",
        risk=_NOT_FOUND_RISK,
        reason=f"Nothing on this was found by {', '.join(inquiry.searched)}.",
        faults=[blame.whole(claim.statement)],
    )
