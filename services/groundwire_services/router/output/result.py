"""Assembles the result of a run that has ended."""

from typing import assert_never

from groundwire_contracts import Error, ErrorResult
from groundwire_contracts.results import Result
from groundwire_services.router.machine.state.flows import AnyRun, AskRun, ChatRun, CheckRun
from groundwire_services.router.output.answer import answer_of
from groundwire_services.router.output.chat import reply_of
from groundwire_services.router.output.language import language_of_run
from groundwire_services.router.output.report import report_on
from groundwire_shared.lang import in_words
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import trace_id


async def assemble(run: AnyRun, parcels: ParcelStore) -> Result:
    if run.error:
        text = in_words(run.error.message, await language_of_run(run, parcels))
        error = Error(code=run.error.code, message=text, coded=run.error.message.root)
        return ErrorResult(
            run_id=run.run_id, id=run.label, tags=run.tags, error=error, trace_id=trace_id()
        )
    match run:
        case CheckRun():
            return await report_on(run.check.drafts[0], run, parcels)
        case AskRun():
            return await answer_of(run, parcels)
        case ChatRun():
            return await reply_of(run, parcels)
    assert_never(run)
