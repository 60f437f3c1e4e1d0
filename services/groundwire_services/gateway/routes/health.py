"""The liveness and readiness probes, which need no key."""

import asyncio

from fastapi import APIRouter

from groundwire_contracts.errors import UnavailableError
from groundwire_services.gateway.dependencies import Context
from groundwire_shared.bus.readiness import bus_answers, service_states
from groundwire_shared.full_disk import disk_is_full, require_disk_space
from groundwire_shared.lang import english

router = APIRouter(tags=["health"])
_NEEDED_BY_ANY_RUN = ("router", "extractor", "verifier")


@router.get("/healthz")
async def alive(context: Context) -> dict[str, str]:
    """Answers 200 even without the bus, which no restart would mend. A full disk gives 503."""
    require_disk_space(context.settings.home)
    is_connected = context.replica.connection.is_connected
    return {"status": "alive", "bus": "connected" if is_connected else "disconnected"}


@router.get("/readyz")
async def ready(context: Context) -> dict[str, str]:
    """Answers 200 if a check could run now, and 503 otherwise."""
    require_disk_space(context.settings.home)
    connection = context.replica.connection
    has_bus, states = await asyncio.gather(
        bus_answers(connection), service_states(connection, _NEEDED_BY_ANY_RUN)
    )
    if not has_bus:
        raise UnavailableError(english("errors.bus_hung"))
    if "disk_full" in states.values():
        raise disk_is_full()
    if waiting := [f"the {name} is {state}" for name, state in states.items() if state != "ready"]:
        raise UnavailableError(f"Not ready: {', '.join(waiting)}.")
    return {"status": "ready"}
