"""Whether a service is there, and whether it has loaded its models."""

import asyncio
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg

from groundwire_contracts import subjects
from groundwire_contracts.errors import SettingsError, UnavailableError

State = Literal["ready", "loading", "absent"]

WORKERS = ("extractor", "verifier", "corrector", "retriever", "generator", "tools", "guard")
SERVICES = ("router", *WORKERS, "gateway")
_POLL_S = 0.2
_HEALTH_EVERY_S = 2


async def answer_readiness(connection: Connection, service: str, ready: asyncio.Event) -> None:
    async def answer(message: Msg) -> None:
        if message.reply:
            await message.respond(b"ready" if ready.is_set() else b"loading")

    await connection.subscribe(subjects.readiness(service), cb=answer)


async def is_sole_replica(connection: Connection, service: str) -> bool:
    """From now on, this one also tells any later replica that it is not."""
    subject, own = subjects.sole_replica(service), connection.new_inbox().encode()

    async def object_to(message: Msg) -> None:
        if message.reply and message.data != own:
            await message.respond(b"taken")

    await connection.subscribe(subject, cb=object_to)
    try:
        await connection.request(subject, own, timeout=1)
    except nats.errors.TimeoutError:
        return True
    return False


async def show_health(connection: Connection, file: Path | None) -> None:
    """Keeps the file fresh while the replica is connected. A container's probe reads its age."""
    while file:
        if connection.is_connected:
            _touch(file)
        await asyncio.sleep(_HEALTH_EVERY_S)


def _touch(file: Path) -> None:
    try:
        file.touch()
    except OSError as error:
        cause = f"GROUNDWIRE_HEALTH_FILE ({file}) cannot be written: {error.strerror}."
        raise SettingsError(cause) from None


async def service_states(connection: Connection, services: Sequence[str]) -> dict[str, State]:
    async def state(service: str) -> State:
        if not connection.is_connected:
            return "absent"
        try:
            answer = await connection.request(subjects.readiness(service), timeout=3)
        except nats.errors.Error:
            return "absent"
        return "ready" if answer.data == b"ready" else "loading"

    return dict(zip(services, await asyncio.gather(*map(state, services)), strict=True))


class Watch:
    """A service may take any time to load, but may be absent for only `patience` seconds."""

    def __init__(self, connection: Connection, services: Sequence[str], patience: float) -> None:
        self._connection, self._services, self._patience = connection, services, patience
        self._absent_since: float | None = None

    async def look(self) -> dict[str, State]:
        states = await service_states(self._connection, self._services)
        absent = [service for service, state in states.items() if state == "absent"]
        if not absent:
            self._absent_since = None
        elif self._absent_since is None:
            self._absent_since = time.monotonic()
        elif time.monotonic() - self._absent_since > self._patience:
            raise self._missing(absent)
        return states

    async def until_ready(self, on_loading: Callable[[str], None]) -> None:
        while set((states := await self.look()).values()) != {"ready"}:
            for service in self._services:
                if states[service] == "loading":
                    on_loading(service)
            await asyncio.sleep(_POLL_S)

    def _missing(self, absent: list[str]) -> UnavailableError:
        if not self._connection.is_connected:
            return UnavailableError(
                f"The connection to NATS has been lost for {self._patience:g} s."
            )
        return UnavailableError(
            f"No {' and no '.join(absent)} answered on the bus within {self._patience:g} s. "
            f"Start one with `groundwire run {absent[0]}`, or everything with `groundwire serve`."
        )
