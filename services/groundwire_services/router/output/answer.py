"""The result of a question: its answer or its refusal, and the path that it took."""

from groundwire_contracts import AskResult, Evidence, Report, results
from groundwire_contracts.internal.messages import Message
from groundwire_services.router.machine.state.flows import AskRun, PathStep
from groundwire_services.router.output.language import language_of_run, language_of_text
from groundwire_services.router.output.report import report_on, reviews_of, usage_of
from groundwire_shared.documents.unread import unread_in
from groundwire_shared.lang import in_words
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id

_LONGEST_QUERY = 120


async def answer_of(run: AskRun, parcels: ParcelStore) -> AskResult:
    queries = [await parcels.open(query) for query in run.queries]
    language, spoken = await language_of_run(run, parcels), await language_of_text(run, parcels)
    is_answered = run.answered and not (run.guard.concern or run.review.withholds)
    can_escalate = "escalation" in run.review.on and not (
        run.escalates or run.answered or run.guard.concern
    )
    searches = [] if run.guard.concern else filter(None, [run.nearest, run.passages])
    found = [passage for search in searches for passage in await parcels.open(search)]
    result = AskResult(
        run_id=run.run_id,
        id=run.label,
        tags=run.tags,
        outcome="blocked" if run.guard.concern else "refused",
        answer=in_words(_refusal(run, queries, can_escalate=can_escalate), spoken),
        can_escalate=can_escalate,
        safety_notices=await parcels.open(run.guard.notices)
        if is_answered or run.guard.is_for_refusal
        else [],
        path=_path(run, queries, language),
        warnings=[in_words(warning, language) for warning in run.warnings],
        unread=[in_words(part, language) for part in unread_in(found)],
        spent_budgets=run.ledger.spent,
        reviews=await reviews_of(run, parcels),
        usage=usage_of(run),
        trace_id=trace_id(),
    )
    if not is_answered:
        return result
    check = await report_on(run.draft, run, parcels)
    answer = {
        "outcome": "answered",
        "answer": await parcels.open(run.draft.text),
        "citations": await _citations(run, check, parcels),
        "check": check,
        "confidence": None if run.review.has_edited else run.confidence,
    }
    return result.model_copy(update=answer)


async def _citations(run: AskRun, check: Report, parcels: ParcelStore) -> list[Evidence]:
    if run.review.has_edited:  # The run's own citations are those of the text that was replaced.
        supported = (claim for claim in check.claims if claim.verdict == "supported")
        return [*dict.fromkeys(quote for claim in supported for quote in claim.evidence[:1])]
    citations = await parcels.open(run.citations) if run.citations else []
    return [cited.passage.quote(cited.start, cited.end) for cited in citations]


def _refusal(run: AskRun, queries: list[str], *, can_escalate: bool) -> Message:
    if run.guard.concern:
        return Message.of("refusals.blocked")
    if run.answered:
        return Message.of("refusals.withheld")
    collection, tools = run.evidence.collection, run.evidence.tools * run.in_tools
    named = [Message.of("refusals.collection", name=collection)] if collection else []
    places: list[Message | str] = [*named, *tools]
    short = [_shortened(query) for query in queries]
    refusal = (
        Message.of("refusals.cut_short", places=places, queries=short)
        if run.cut_short
        else Message.of("refusals.not_found", places=places, queries=short)
    )
    offer = [Message.of("refusals.offer")] * can_escalate
    return Message.of("general.sentences", all=[refusal, *offer])


def _path(run: AskRun, queries: list[str], language: str) -> list[results.Step]:
    path = [
        results.Step(
            name=step.name,
            ok=step.ok,
            detail=in_words(_detail(step), language),
            query=None if step.query is None else queries[step.query],
        )
        for step in run.path
    ]
    if run.answered or (path and path[-1].name == "guard" and not run.cut_short):
        return path
    why = Message.of("path.cut_short") if run.cut_short else Message.of("path.not_found")
    return [*path, results.Step(name="refuse", ok=False, detail=in_words(why, language))]


def _detail(step: PathStep) -> Message:
    counts = {f"n{position}": count for position, count in enumerate(step.counts)}
    return Message.of(f"path.{step.name}_{'ok' if step.ok else 'failed'}", **counts)


def _shortened(query: str) -> str:
    line = " ".join(query.split())
    return line if len(line) <= _LONGEST_QUERY else line[:_LONGEST_QUERY] + "…"
