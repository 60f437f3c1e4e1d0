"""Probes. They need no key."""

from fastapi import APIRouter

from groundwire_contracts.errors import UnavailableError
from groundwire_services.gateway.dependencies import ThisCall
from groundwire_shared.bus.readiness import service_states

router = APIRouter(tags=["health"])
_NEEDED_BY_ANY_RUN = ("router", "extractor", "verifier")


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/readyz")
async def ready(call: ThisCall) -> dict[str, str]:
    """503 unless a check could run now."""
    states = await service_states(call.replica.connection, _NEEDED_BY_ANY_RUN)
    if waiting := [f"the {name} is {state}" for name, state in states.items() if state != "ready"]:
        raise UnavailableError(f"Not ready: {', '.join(waiting)}.")
    return {"status": "ready"}
