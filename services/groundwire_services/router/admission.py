"""From a valid request to the first state of a run, and back."""

import time

from groundwire_contracts import AskRequest, Budget, CheckRequest
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.parcels import SourcesParcel, TextParcel
from groundwire_contracts.requests import DEFAULT_COLLECTION, AnyRequest
from groundwire_services.router.machine import flows
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state import Asking, Draft, Run
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import trace_headers


async def admit(
    request: AnyRequest, parcels: ParcelStore, settings: Settings, *, timed: bool = True
) -> Run:
    run_id = request.run_id
    assert run_id
    _require_enabled(request.tools, settings)
    question = await parcels.pack(run_id, TextParcel(content=request.question or ""))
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
        collection=request.collection,
        tools=list(dict.fromkeys(request.tools)),
        model_stages=settings.model_stages,
        sensitivity=request.sensitivity or settings.sensitivity,
    )
    if isinstance(request, CheckRequest):
        return flows.start(await _to_check(run, request, parcels))
    collection = request.collection or (None if request.tools else DEFAULT_COLLECTION)
    return flows.start(run.but(collection=collection, fix=True, asking=Asking(queries=[question])))


def _require_enabled(tools: list[str], settings: Settings) -> None:
    if off := [name for name in tools if name not in settings.enabled_tools]:
        raise InvalidRequestError(
            f"The tool {off[0]!r} is not enabled. The operator enables tools in GROUNDWIRE_TOOLS, "
            f"and these are on: {', '.join(settings.enabled_tools)}."
        )


async def _to_check(run: Run, request: CheckRequest, parcels: ParcelStore) -> Run:
    places = {"sources": request.sources, "collection": request.collection, "tools": run.tools}
    return run.but(
        sources=await parcels.pack(run.run_id, SourcesParcel(content=request.named_sources())),
        evidence=[place for place, given in places.items() if given] or ["sources"],
        fix=request.fix,
        drafts=[Draft(text=await parcels.pack(run.run_id, TextParcel(content=request.answer)))],
    )


async def request_of(run: Run, parcels: ParcelStore) -> AnyRequest:
    """A request that starts the same run again."""
    fields = {
        "run_id": run.run_id,
        "id": run.label,
        "thread_id": run.thread_id,
        "question": await parcels.open(run.question) or None,
        "collection": run.collection,
        "tools": run.tools,
        "sensitivity": run.sensitivity,
        "budget": Budget.model_validate(run.asked),
    }
    if run.asking:
        return AskRequest.model_validate(fields)
    answer, sources = await parcels.open(run.drafts[0].text), await parcels.open(run.sources)
    return CheckRequest.model_validate(
        fields | {"answer": answer, "sources": sources, "fix": run.fix}
    )
