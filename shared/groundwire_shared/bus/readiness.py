"""Whether a service is there, and whether it has loaded its models."""

import asyncio
import time
from collections.abc import Sequence
from typing import Literal

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg

from groundwire_contracts import subjects
from groundwire_contracts.errors import UnavailableError
from groundwire_shared.telemetry import logger

State = Literal["ready", "loading", "absent"]

SERVICES = ("router", "extractor", "verifier", "corrector")
_POLL_S = 0.2


async def answer_readiness(connection: Connection, service: str, ready: asyncio.Event) -> None:
    async def answer(message: Msg) -> None:
        if message.reply:
            await message.respond(b"ready" if ready.is_set() else b"loading")

    await connection.subscribe(subjects.readiness(service), cb=answer)


async def service_states(connection: Connection, services: Sequence[str]) -> dict[str, State]:
    async def state(service: str) -> State:
        try:
            answer = await connection.request(subjects.readiness(service), timeout=3)
        except nats.errors.Error:
            return "absent"
        return "ready" if answer.data == b"ready" else "loading"

    return dict(zip(services, await asyncio.gather(*map(state, services)), strict=True))


async def wait_until_ready(
    connection: Connection, services: Sequence[str], patience: float
) -> None:
    """Waits as long as a service takes to load, but only `patience` seconds for one to appear."""
    all_there_at, announced = time.monotonic(), False
    while True:
        states = await service_states(connection, services)
        absent = [service for service, state in states.items() if state == "absent"]
        loading = [service for service, state in states.items() if state == "loading"]
        if not absent and not loading:
            return
        if not absent:
            all_there_at = time.monotonic()
        elif time.monotonic() - all_there_at > patience:
            raise _missing(connection, absent, patience)
        if loading and not announced:
            logger.info("Waiting for the %s to load.", " and the ".join(loading))
            announced = True
        await asyncio.sleep(_POLL_S)


def _missing(connection: Connection, absent: list[str], patience: float) -> UnavailableError:
    if not connection.is_connected:
        return UnavailableError(f"The connection to NATS has been lost for {patience:g} s.")
    return UnavailableError(
        f"No {' and no '.join(absent)} answered on the bus within {patience:g} s. "
        f"Start one with `groundwire run {absent[0]}`, or everything with `groundwire serve`."
    )
