"""Assembles the result of a run that has ended."""

from typing import Literal, assert_never

from groundwire_contracts import Error, ErrorResult, Report
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.results import Annotation, ChatResult, Result
from groundwire_services.router.machine.state.flows import AnyRun, AskRun, ChatRun, CheckRun
from groundwire_services.router.output.answer import answer_of
from groundwire_services.router.output.language import language_of_run, language_of_text
from groundwire_services.router.output.report import report_on, usage_of
from groundwire_shared.lang import in_words
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id


async def assemble(run: AnyRun, parcels: ParcelStore) -> Result:
    if run.error:
        text = in_words(run.error.message, await language_of_run(run, parcels))
        error = Error(code=run.error.code, message=text, coded=run.error.message.root)
        return ErrorResult(run_id=run.run_id, id=run.label, error=error, trace_id=trace_id())
    match run:
        case CheckRun():
            return await report_on(run.check.drafts[0], run, parcels)
        case AskRun():
            return await answer_of(run, parcels)
        case ChatRun():
            return await _reply_of(run, parcels)
    assert_never(run)


async def _reply_of(run: ChatRun, parcels: ParcelStore) -> ChatResult:
    forwarded, concern, drafts = run.forwarded, run.guard.concern, run.check.drafts
    report = await report_on(drafts[0], run, parcels) if drafts else None
    answer = await parcels.open(drafts[0].text) if drafts else ""
    action: Literal["passed", "corrected", "blocked"] = "passed"
    if run.policy != "annotate" and (concern or not _may_pass(report, run)):
        refusal = Message.of("refusals.blocked") if concern else Message.of("refusals.unverified")
        action, answer = "blocked", in_words(refusal, await language_of_text(run, parcels))
    elif report and report.correction and report.correction.edits:
        action, answer = "corrected", report.correction.text
    has_failed = bool(forwarded and forwarded.status != 200)
    warnings = run.warnings + [Message.of("warnings.incomplete_reply")] * has_failed
    language = await language_of_run(run, parcels)
    annotation = Annotation(
        run_id=run.run_id,
        policy=run.policy,
        action=action,
        verdict="unchecked" if has_failed else report.verdict if report else "no_claims",
        report=report,
        concern=concern,
        safety_notices=[] if action == "blocked" else await parcels.open(run.guard.notices),
        warnings=[in_words(warning, language) for warning in warnings],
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


def _may_pass(report: Report | None, run: ChatRun) -> bool:
    verdict = (report.correction or report).verdict if report else "no_claims"
    is_unchecked = verdict == "unchecked" or run.guard.has_failed
    return verdict != "hallucinated" and (run.releases_unchecked or not is_unchecked)
