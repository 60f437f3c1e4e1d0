"""Turns a valid request into the first state of a run."""

import time

from groundwire_contracts import CheckRequest
from groundwire_contracts.internal.parcels import SourcesParcel, TextParcel
from groundwire_services.router.machine import check
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state import Allowance, Draft, Run
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import trace_headers


async def admit(
    request: CheckRequest, parcels: ParcelStore, settings: Settings, *, timed: bool = True
) -> Run:
    run_id = request.run_id
    assert run_id
    most = Allowance(
        deadline_s=settings.deadline_s if timed else None,
        correction_rounds=settings.correction_rounds,
    )
    run = Run(
        run_id=run_id,
        label=request.id,
        fingerprint=request.fingerprint(),
        trace=trace_headers(),
        allowance=grant(request.budget, most),
        question=await parcels.pack(run_id, TextParcel(content=request.question or "")),
        sources=await parcels.pack(run_id, SourcesParcel(content=request.named_sources())),
        sensitivity=request.sensitivity or settings.sensitivity,
        fix=request.fix,
        drafts=[Draft(text=await parcels.pack(run_id, TextParcel(content=request.answer)))],
        admitted_at=time.time(),
    )
    return check.start(run)
