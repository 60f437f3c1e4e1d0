"""From a valid request to the first state of a run, and back."""

import time

from groundwire_contracts import Budget, CheckRequest
from groundwire_contracts.internal.parcels import SourcesParcel, TextParcel
from groundwire_services.router.machine import check
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state import Draft, Run
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import trace_headers


async def admit(
    request: CheckRequest, parcels: ParcelStore, settings: Settings, *, timed: bool = True
) -> Run:
    run_id = request.run_id
    assert run_id
    question = await parcels.pack(run_id, TextParcel(content=request.question or ""))
    sources = await parcels.pack(run_id, SourcesParcel(content=request.named_sources()))
    answer = await parcels.pack(run_id, TextParcel(content=request.answer))
    ledger, now = grant(request.budget, settings.budget), time.time()
    run = Run(
        run_id=run_id,
        label=request.id,
        thread_id=request.thread_id,
        fingerprint=request.fingerprint(),
        trace=trace_headers(),
        admitted_at=now,
        deadline=now + float(ledger.granted["deadline_s"]) if timed else None,
        asked=request.budget.model_dump(mode="json", exclude_none=True),
        ledger=ledger,
        question=question,
        sources=sources,
        sensitivity=request.sensitivity or settings.sensitivity,
        fix=request.fix,
        drafts=[Draft(text=answer)],
    )
    return check.start(run)


async def request_of(run: Run, parcels: ParcelStore) -> CheckRequest:
    """A request that starts the same run again."""
    return CheckRequest(
        run_id=run.run_id,
        id=run.label,
        thread_id=run.thread_id,
        question=await parcels.open(run.question) or None,
        answer=await parcels.open(run.drafts[0].text),
        sources=list(await parcels.open(run.sources)),
        fix=run.fix,
        sensitivity=run.sensitivity,
        budget=Budget.model_validate(run.asked),
    )
