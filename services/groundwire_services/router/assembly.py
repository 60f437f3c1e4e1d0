"""Assembles the result of a run that has ended. Only for this does the router open its parcels."""

from groundwire_contracts import AskResult, ErrorResult
from groundwire_contracts.results import Result
from groundwire_services.router.machine.state import Asking, Run
from groundwire_services.router.path import path_of
from groundwire_services.router.refusals import refusal
from groundwire_services.router.report import report_on, usage_of
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id


async def assemble(run: Run, parcels: ParcelStore) -> Result:
    if run.error:
        return ErrorResult(run_id=run.run_id, id=run.label, error=run.error, trace_id=trace_id())
    if run.asking:
        return await _answer_or_refusal(run, run.asking, parcels)
    return await report_on(run.drafts[0], run, parcels)


async def _answer_or_refusal(run: Run, asking: Asking, parcels: ParcelStore) -> AskResult:
    queries = [await parcels.open(query) for query in asking.queries]
    refused = AskResult(
        run_id=run.run_id,
        id=run.label,
        outcome="refused",
        answer=refusal(
            queries, run.collection, run.tools * asking.in_tools, cut_short=asking.cut_short
        ),
        path=path_of(asking, queries),
        warnings=run.warnings,
        spent_budgets=run.ledger.spent,
        usage=usage_of(run),
        trace_id=trace_id(),
    )
    if not (asking.answered and asking.citations):
        return refused
    citations = await parcels.open(asking.citations)
    answered = {
        "outcome": "answered",
        "answer": await parcels.open(run.drafts[-1].text),
        "citations": [cited.passage.quote(cited.start, cited.end) for cited in citations],
        "check": await report_on(run.drafts[-1], run, parcels),
    }
    return refused.model_copy(update=answered)
