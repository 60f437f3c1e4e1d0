"""The report on one draft of a run that has ended."""

from groundwire_contracts import Claim, Correction, Edit, Report, Review, Skipped, Span, Usage
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, JudgedClaim, Statement
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.usage import total
from groundwire_contracts.results import FaultKind
from groundwire_services.router.machine import budget
from groundwire_services.router.machine.state.check import (
    Draft,
)
from groundwire_services.router.machine.state.flows import (
    AnyRun,
    AskRun,
    ChatRun,
    CheckRun,
)
from groundwire_services.router.output import scores
from groundwire_services.router.output.calls import checked_calls
from groundwire_services.router.output.language import language_of_run
from groundwire_shared.lang import in_words
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id
from groundwire_shared.text.language import language_of

_KINDS: dict[str, FaultKind] = {"contradicted": "contradicted", "unsupported": "unsupported"}


async def report_on(draft: Draft, run: AnyRun, parcels: ParcelStore) -> Report:
    claims = await _claims(draft, parcels)
    warnings = [*run.warnings, *(c.finding.warning for c in claims if c.finding.warning)]
    warnings += (part for claim in claims for part in claim.finding.unread)
    quotes = (quote for claim in claims for quote in claim.finding.evidence)
    warnings += (Message.of("warnings.read_by_ocr", name=q.source) for q in quotes if q.ocr)
    # Telling the language takes a model, and most reports have nothing to word in it.
    needs_language = warnings or run.calls.proposed or run.calls.checked
    language = await language_of_run(run, parcels) if needs_language else "en"
    calls = await checked_calls(run.calls, language, parcels)
    verdict, risk = scores.verdict_of(claims, calls), scores.risk_of(claims, calls)
    return Report(
        run_id=run.run_id,
        id=run.label,
        tags=run.tags,
        verdict=verdict,
        risk=risk,
        trust=scores.trust_of(risk, failed=verdict == "hallucinated"),
        faithfulness=scores.faithfulness_of(claims),
        claims=[public_claim(claim, run) for claim in claims],
        skipped=await _skipped(draft, parcels),
        tool_calls=calls,
        correction=await _correction(run, parcels) if _shows_correction(run) else None,
        warnings=[*dict.fromkeys(in_words(each, language) for each in warnings)],
        spent_budgets=run.ledger.spent,
        models=sorted({claim.finding.model for claim in claims if claim.finding.model}),
        profile=run.evidence.profile_name,
        reviews=await reviews_of(run, parcels),
        usage=usage_of(run),
        trace_id=trace_id(),
    )


async def reviews_of(run: AnyRun, parcels: ParcelStore) -> list[Review]:
    notes = {review_id: await parcels.open(note) for review_id, note in run.review.notes.items()}
    return [r.model_copy(update={"note": notes.get(r.review_id, "")}) for r in run.review.done]


def usage_of(run: AnyRun) -> Usage:
    spent = dict(total(run.counts.model_usage)) | (
        {"cost_usd": None} if run.counts.has_lost_usage else {}
    )
    return Usage(
        **spent,
        stages=run.counts.model_usage,
        claims_judged=run.counts.claims_judged,
        claims_verified=run.counts.claims_verified,
        correction_rounds=run.counts.corrections,
        retries=int(budget.charged(run, "retries")),
        tool_calls=int(budget.charged(run, "tool_calls")),
        agent_turns=int(budget.charged(run, "agent_turns")),
        query_rewrites=len(run.queries) - 1 if isinstance(run, AskRun) else 0,
    )


def _shows_correction(run: AnyRun) -> bool:
    """Whether the caller sent the text. Of its own answer, Groundwire shows the last draft."""
    if isinstance(run, CheckRun):
        return run.fix or run.review.has_edited
    return isinstance(run, ChatRun) and run.policy == "correct"


async def _claims(draft: Draft, parcels: ParcelStore) -> list[JudgedClaim]:
    claims = await parcels.open_findings(draft.findings)
    for abandoned in draft.abandoned:
        finding = Finding(verdict="unchecked", risk=None, reason=abandoned.reason)
        if abandoned.claims:
            waiting = (await parcels.open(abandoned.claims))[abandoned.skip : abandoned.until]
        else:
            text = await parcels.open(draft.text)
            waiting = [
                ExtractedClaim(start=0, statement=Statement(text=text, standalone="", anchors=[]))
            ]
        claims += [claim.judged(finding) for claim in waiting]
    return sorted(claims, key=lambda claim: claim.start)


async def _skipped(draft: Draft, parcels: ParcelStore) -> list[Skipped]:
    return [
        Skipped(text=part.statement.text, start=part.start, end=part.end, kind=kind)
        for part in await parcels.open_with_skipped(draft.findings)
        if (kind := part.finding.skipped_as)
    ]


async def _correction(run: AnyRun, parcels: ParcelStore) -> Correction:
    """The last corrected draft whose check was not cut short."""
    original, *corrected = run.check.drafts
    drafts = [original, *(draft for draft in corrected if not draft.abandoned)]
    return Correction(
        text=await parcels.open(drafts[-1].text),
        verdict=scores.verdict_of(await _claims(drafts[-1], parcels)),
        edits=[
            public_edit(edit, run) for draft in drafts for edit in await parcels.open(draft.edits)
        ],
    )


def public_edit(edit: Edit, run: AnyRun) -> Edit:
    language = run.language or language_of(edit.old)
    return edit.model_copy(update={"reason": in_words(Message(edit.reason), language)})


def public_claim(claim: JudgedClaim, run: AnyRun) -> Claim:
    finding, risk = claim.finding, claim.finding.risk
    return Claim(
        text=claim.statement.text,
        start=claim.start,
        end=claim.end,
        verdict=finding.verdict,
        confidence=None if risk is None else round(risk if claim.failed else 1 - risk, 4),
        trust=scores.trust_of(risk, failed=claim.failed),
        reason=in_words(finding.reason, run.language or claim.statement.language),
        spans=[Span(start=claim.start + f.start, end=claim.start + f.end) for f in finding.faults],
        evidence=finding.evidence,
        consensus=finding.consensus,
        second_opinion=finding.second_opinion,
        kind=finding.kind or _KINDS.get(finding.verdict),
    )
