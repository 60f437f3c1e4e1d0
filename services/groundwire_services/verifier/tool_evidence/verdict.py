"""The verdict on a claim that tools were asked about."""

from collections import defaultdict
from collections.abc import Callable

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, ToolOutcome
from groundwire_contracts.internal.messages import Message
from groundwire_services.verifier.explain import fault_spans, findings
from groundwire_services.verifier.tool_evidence.calculations import by_calculation
from groundwire_services.verifier.tool_evidence.consensus import weigh
from groundwire_services.verifier.tool_evidence.independence import PageVerdict
from groundwire_shared.text.sentences import without_questions

_NOT_FOUND_RISK = 0.7


def verdict_from_tools(
    claim: ExtractedClaim,
    tool_outcome: ToolOutcome,
    verify_on: Callable[[list[Chunk]], Finding],
    min_support: float,
) -> Finding:
    """The calculator's verdict, or else the pages' vote, or else why nothing settled the claim."""
    if calculated := by_calculation(claim.statement, claim.chunks):
        return calculated
    pages = defaultdict(list)
    for chunk in claim.chunks:
        if not chunk.is_calculated and (text := without_questions(chunk.text)).strip():
            pages[chunk.source].append(chunk.model_copy(update={"text": text}))
    page_verdicts = [PageVerdict(chunks, verify_on(chunks)) for chunks in pages.values()]
    settled, previous = weigh(page_verdicts, min_support), claim.previous_finding
    has_calculation = any(chunk.is_calculated for chunk in claim.chunks)
    # A page is unlikely to hold a calculation's result, so only its support counts.
    if has_calculation and not (settled and settled.verdict == "supported"):
        return previous or findings.unchecked(Message.of("reasons.no_tool_for_the_rest"))
    if settled:
        return settled
    if tool_outcome.failures:  # A tool that failed might have settled the claim.
        return findings.unchecked(Message.of("general.sentences", all=tool_outcome.failures))
    read = [page.finding for page in page_verdicts]
    if unread := next((finding for finding in read if finding.verdict == "unchecked"), None):
        return unread
    if previous and previous.verdict == "unsupported":
        context = [each for finding in (previous, *read[:2]) for each in finding.judge_context]
        return previous.model_copy(update={"judge_context": context})
    if read:
        return min(read, key=lambda finding: finding.risk or 0)
    return previous or _not_found(claim, tool_outcome)


def _not_found(claim: ExtractedClaim, tool_outcome: ToolOutcome) -> Finding:
    if not tool_outcome.searched:
        return findings.unchecked(Message.of("reasons.no_tool"))
    return Finding(
        verdict="unsupported",
        risk=_NOT_FOUND_RISK,
        reason=Message.of("reasons.not_found", tools=tool_outcome.searched),
        faults=[fault_spans.whole(claim.statement)],
    )
