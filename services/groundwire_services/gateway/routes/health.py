"""The liveness and readiness probes, which need no key."""

from fastapi import APIRouter

from groundwire_contracts.errors import UnavailableError
from groundwire_services.gateway.dependencies import Context
from groundwire_shared.bus.readiness import service_states

router = APIRouter(tags=["health"])
_NEEDED_BY_ANY_RUN = ("router", "extractor", "verifier")


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/readyz")
async def ready(context: Context) -> dict[str, str]:
    """Answers 200 if a check could run now, and 503 otherwise."""
    states = await service_states(context.replica.connection, _NEEDED_BY_ANY_RUN)
    if waiting := [f"the {name} is {state}" for name, state in states.items() if state != "ready"]:
        raise UnavailableError(f"Not ready: {', '.join(waiting)}.")
    return {"status": "ready"}
