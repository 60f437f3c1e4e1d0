"""The result of a proxied call: whether its reply passes, is corrected or is blocked."""

from typing import Literal

from groundwire_contracts import Report
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.internal.verdicts import overall
from groundwire_contracts.results import Annotation, ChatResult, Verdict
from groundwire_services.router.machine.state.check import CheckState, Draft
from groundwire_services.router.machine.state.flows import ChatRun
from groundwire_services.router.output.language import language_of_run, language_of_text
from groundwire_services.router.output.report import report_on, usage_of
from groundwire_shared.lang import in_words
from groundwire_shared.loose_json import parsed
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.proxy.apis import APIS
from groundwire_shared.proxy.json_schema import still_fits
from groundwire_shared.proxy.text_parts import TextPart, corrected_parts


async def reply_of(run: ChatRun, parcels: ParcelStore) -> ChatResult:
    if run.calls.proposed and not run.check.drafts:
        run = run.replace(check=CheckState(drafts=[Draft(text=TextParcel(content=""))]))
    forwarded, concern, drafts = run.forwarded, run.guard.concern, run.check.drafts
    report = await report_on(drafts[0], run, parcels) if drafts else None
    answer = await parcels.open(drafts[0].text) if drafts else ""
    has_failed = bool(forwarded and forwarded.status != 200)
    warnings = run.warnings + [Message.of("warnings.incomplete_reply")] * has_failed
    breaks_schema = await _breaks_schema(run, answer, report, parcels)
    warnings += [Message.of("warnings.correction_breaks_schema")] * breaks_schema
    action: Literal["passed", "corrected", "blocked"] = "passed"
    if run.policy != "annotate" and (concern or breaks_schema or not _may_pass(report, run)):
        refusal = Message.of("refusals.blocked") if concern else Message.of("refusals.unverified")
        action, answer = "blocked", in_words(refusal, await language_of_text(run, parcels))
    elif report and report.correction and report.correction.edits:
        action, answer = "corrected", report.correction.text
    language = await language_of_run(run, parcels)
    annotation = Annotation(
        run_id=run.run_id,
        tags=run.tags,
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
        headers=forwarded.headers if forwarded else {},
        raw=await parcels.open(forwarded.raw) if forwarded else [],
        answer=answer,
        annotation=annotation,
    )


def _may_pass(report: Report | None, run: ChatRun) -> bool:
    verdict = _verdict_that_counts(report, run) if report else "no_claims"
    is_unchecked = verdict == "unchecked" or run.guard.has_failed
    return verdict != "hallucinated" and (run.releases_unchecked or not is_unchecked)


def _verdict_that_counts(report: Report, run: ChatRun) -> Verdict:
    """The verdict on the text as it would go out, and on the calls if they can block it."""
    on_claims = overall(claim.verdict for claim in report.claims)
    on_calls = [call.verdict for call in report.tool_calls] if run.blocks_calls else []
    return overall([report.correction.verdict if report.correction else on_claims, *on_calls])


async def _breaks_schema(
    run: ChatRun, answer: str, report: Report | None, parcels: ParcelStore
) -> bool:
    """Whether the caller asked for JSON, and could not read the corrected text as such."""
    if not (run.forwarded and report and report.correction and report.correction.edits):
        return False
    schema = APIS[run.api].json_schema(parsed(await parcels.open(run.body)))
    if schema is None:
        return False
    at = run.forwarded.last_part_start
    _, last = corrected_parts([TextPart(answer[:at], ""), TextPart(answer[at:])], report.correction)
    return not still_fits(answer[at:], last.text, schema)
