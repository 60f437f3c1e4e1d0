"""Assembles the result of a run that has ended."""

from typing import Literal

from groundwire_contracts import AskResult, ErrorResult, Report
from groundwire_contracts.results import Annotation, ChatResult, Result
from groundwire_services.router.machine.flows import guard
from groundwire_services.router.machine.state import Asking, Chatting, Run
from groundwire_services.router.output.path import path_of
from groundwire_services.router.output.refusals import refusal, saying
from groundwire_services.router.output.report import report_on, usage_of
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id


async def assemble(run: Run, parcels: ParcelStore) -> Result:
    if run.error:
        return ErrorResult(run_id=run.run_id, id=run.label, error=run.error, trace_id=trace_id())
    if run.asking:
        return await _answer_or_refusal(run, run.asking, parcels)
    if run.chatting:
        return await _reply(run, run.chatting, parcels)
    return await report_on(run.drafts[0], run, parcels)


async def _answer_or_refusal(run: Run, asking: Asking, parcels: ParcelStore) -> AskResult:
    queries, guarded = [await parcels.open(query) for query in asking.queries], guard.of(run)
    result = AskResult(
        run_id=run.run_id,
        id=run.label,
        outcome="refused",
        answer=refusal(
            queries,
            run.collection,
            run.tools * asking.in_tools,
            cut_short=asking.cut_short,
        ),
        safety_notices=await parcels.open(guarded.notices) if guarded.is_for_refusal else [],
        path=path_of(asking, queries),
        warnings=run.warnings,
        spent_budgets=run.ledger.spent,
        reviews=run.reviewing.done,
        usage=usage_of(run),
        trace_id=trace_id(),
    )
    changes: dict[str, object] = {}
    if guarded.concern:
        changes = {"outcome": "blocked", "answer": saying("blocked", queries[0])}
    elif asking.answered and run.reviewing.withholds:
        changes = {"answer": saying("withheld", queries[0])}
    elif asking.answered:
        citations = await parcels.open(asking.citations) if asking.citations else []
        changes = {
            "outcome": "answered",
            "answer": await parcels.open(run.drafts[-1].text),
            "citations": [cited.passage.quote(cited.start, cited.end) for cited in citations],
            "safety_notices": await parcels.open(guarded.notices),
            "check": await report_on(run.drafts[-1], run, parcels),
        }
    elif "escalation" in run.reviewing.on and not asking.escalates:
        changes = {"answer": f"{result.answer} {saying('offer', queries[0])}", "can_escalate": True}
    return result.model_copy(update=changes)


async def _reply(run: Run, chatting: Chatting, parcels: ParcelStore) -> ChatResult:
    forwarded, guarded = chatting.forwarded, guard.of(run)
    report = await report_on(run.drafts[0], run, parcels) if run.drafts else None
    answer = await parcels.open(run.drafts[0].text) if run.drafts else ""
    action: Literal["passed", "corrected", "blocked"] = "passed"
    if chatting.policy != "annotate" and (guarded.concern or not _may_pass(report, run, chatting)):
        question = await parcels.open(run.question)
        action, answer = "blocked", saying("blocked" if guarded.concern else "unverified", question)
    elif report and report.correction and report.correction.edits:
        action, answer = "corrected", report.correction.text
    has_failed = bool(forwarded and forwarded.status != 200)
    annotation = Annotation(
        run_id=run.run_id,
        policy=chatting.policy,
        action=action,
        verdict="unchecked" if has_failed else report.verdict if report else "no_claims",
        report=report,
        concern=guarded.concern,
        safety_notices=[] if action == "blocked" else await parcels.open(guarded.notices),
        warnings=run.warnings + ["The model's server gave no whole reply."] * has_failed,
        usage=usage_of(run),
    )
    return ChatResult(
        run_id=run.run_id,
        status=forwarded.status if forwarded else 200,
        retry_after=forwarded.retry_after if forwarded else None,
        raw=await parcels.open(forwarded.raw) if forwarded else [],
        answer=answer,
        annotation=annotation,
    )


def _may_pass(report: Report | None, run: Run, chatting: Chatting) -> bool:
    verdict = (report.correction or report).verdict if report else "no_claims"
    is_unchecked = verdict == "unchecked" or guard.of(run).has_failed
    return verdict != "hallucinated" and not (is_unchecked and chatting.on_unchecked == "block")
