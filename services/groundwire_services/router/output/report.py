"""The report on one draft of a run that has ended."""

from groundwire_contracts import Claim, Correction, Edit, Report, Skipped, Span, Usage
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, JudgedClaim, Statement
from groundwire_contracts.internal.usage import total
from groundwire_contracts.results import FaultKind
from groundwire_services.router.machine import budget
from groundwire_services.router.machine.state import Draft, Run
from groundwire_services.router.output import scores
from groundwire_services.router.output.reasons import in_language
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id
from groundwire_shared.text.language import language_of

_KINDS: dict[str, FaultKind] = {"contradicted": "contradicted", "unsupported": "unsupported"}


async def report_on(draft: Draft, run: Run, parcels: ParcelStore) -> Report:
    claims = await _claims(draft, parcels)
    verdict, risk = scores.verdict_of(claims), scores.risk_of(claims)
    cautions = (claim.finding.warning for claim in claims if claim.finding.warning)
    is_corrected = (run.fix or run.is_edited) and not run.asking
    return Report(
        run_id=run.run_id,
        id=run.label,
        verdict=verdict,
        risk=risk,
        trust=scores.trust_of(risk, failed=verdict == "hallucinated"),
        faithfulness=scores.faithfulness_of(claims),
        claims=[public_claim(claim, run) for claim in claims],
        skipped=await _skipped(draft, parcels),
        correction=await _correction(run, parcels) if is_corrected else None,
        warnings=[*run.warnings, *dict.fromkeys(cautions)],
        spent_budgets=run.ledger.spent,
        models=sorted({claim.finding.model for claim in claims if claim.finding.model}),
        reviews=run.reviewing.done,
        usage=usage_of(run),
        trace_id=trace_id(),
    )


def usage_of(run: Run) -> Usage:
    spent = dict(total(run.model_usage)) | ({"cost_usd": None} if run.has_lost_usage else {})
    return Usage(
        **spent,
        stages=run.model_usage,
        claims_judged=run.claims_judged,
        claims_verified=run.claims_verified,
        correction_rounds=run.corrections,
        retries=int(budget.charged(run, "retries")),
        tool_calls=int(budget.charged(run, "tool_calls")),
        agent_turns=int(budget.charged(run, "agent_turns")),
        query_rewrites=len(run.asking.queries) - 1 if run.asking else 0,
    )


async def _claims(draft: Draft, parcels: ParcelStore) -> list[JudgedClaim]:
    claims = await parcels.open_findings(draft.findings)
    for abandoned in draft.abandoned:
        finding = Finding(verdict="unchecked", risk=None, reason=abandoned.reason)
        if abandoned.claims:
            waiting = (await parcels.open(abandoned.claims))[abandoned.skip : abandoned.until]
        else:
            text = await parcels.open(draft.text)
            waiting = [
                ExtractedClaim(start=0, statement=Statement(text=text, meaning="", anchors=[]))
            ]
        claims += [claim.judged(finding) for claim in waiting]
    return sorted(claims, key=lambda claim: claim.start)


async def _skipped(draft: Draft, parcels: ParcelStore) -> list[Skipped]:
    return [
        Skipped(text=part.statement.text, start=part.start, end=part.end, kind=kind)
        for part in await parcels.open_with_skipped(draft.findings)
        if (kind := part.finding.skipped_as)
    ]


async def _correction(run: Run, parcels: ParcelStore) -> Correction:
    """A draft whose check was cut short is never handed out: the one before it is."""
    original, *corrected = run.drafts
    drafts = [original, *(draft for draft in corrected if not draft.abandoned)]
    return Correction(
        text=await parcels.open(drafts[-1].text),
        verdict=scores.verdict_of(await _claims(drafts[-1], parcels)),
        edits=[
            public_edit(edit, run) for draft in drafts for edit in await parcels.open(draft.edits)
        ],
    )


def public_edit(edit: Edit, run: Run) -> Edit:
    language = run.language or language_of(edit.old)
    return edit.model_copy(update={"reason": in_language(edit.reason, language)})


def public_claim(claim: JudgedClaim, run: Run) -> Claim:
    finding, risk = claim.finding, claim.finding.risk
    return Claim(
        text=claim.statement.text,
        start=claim.start,
        end=claim.end,
        verdict=finding.verdict,
        confidence=None if risk is None else round(risk if claim.failed else 1 - risk, 4),
        trust=scores.trust_of(risk, failed=claim.failed),
        reason=in_language(finding.reason, run.language or claim.statement.language),
        spans=[Span(start=claim.start + f.start, end=claim.start + f.end) for f in finding.faults],
        evidence=finding.evidence,
        consensus=finding.consensus,
        second_opinion=finding.second_opinion,
        kind=finding.kind or _KINDS.get(finding.verdict),
    )
