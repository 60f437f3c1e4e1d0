"""Whether a service is running, and whether it has loaded its models."""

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
from groundwire_contracts.internal.messages import Message
from groundwire_shared.lang import english

ServiceState = Literal["ready", "loading", "absent"]

WORKERS = ("extractor", "verifier", "corrector", "retriever", "generator", "tools", "guard")
SERVICES = ("router", *WORKERS, "gateway", "history")
_POLL_S = 0.2
_HEALTH_EVERY_S = 2


async def answer_readiness(connection: Connection, service: str, ready: asyncio.Event) -> None:
    """Makes this replica answer readiness probes."""

    async def answer(message: Msg) -> None:
        if message.reply:
            await message.respond(b"ready" if ready.is_set() else b"loading")

    await connection.subscribe(subjects.readiness(service), cb=answer)


async def is_sole_replica(connection: Connection, service: str) -> bool:
    """Whether no other replica runs. From now on, this replica also refuses later ones."""
    subject, own = subjects.sole_replica(service), connection.new_inbox().encode()

    async def refuse_others(message: Msg) -> None:
        if message.reply and message.data != own:
            await message.respond(b"taken")

    await connection.subscribe(subject, cb=refuse_others)
    try:
        await connection.request(subject, own, timeout=1)
    except nats.errors.TimeoutError:
        return True
    return False


async def update_health_file(connection: Connection, file: Path | None) -> None:
    """Touches the file while the replica is connected. A container's probe reads its age."""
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


async def service_states(
    connection: Connection, services: Sequence[str]
) -> dict[str, ServiceState]:
    async def state(service: str) -> ServiceState:
        if not connection.is_connected:
            return "absent"
        try:
            answer = await connection.request(subjects.readiness(service), timeout=3)
        except nats.errors.Error:
            return "absent"
        return "ready" if answer.data == b"ready" else "loading"

    return dict(zip(services, await asyncio.gather(*map(state, services)), strict=True))


class ServiceMonitor:
    """Polls services. One may take any time to load, but may be absent only for a limited time."""

    def __init__(
        self, connection: Connection, services: Sequence[str], max_absence_s: float
    ) -> None:
        self._connection, self._services, self._max_absence_s = connection, services, max_absence_s
        self._absent_since: float | None = None

    async def poll(self) -> dict[str, ServiceState]:
        """The state of each service. Raises if a service has been absent for too long."""
        states = await service_states(self._connection, self._services)
        absent = [service for service, state in states.items() if state == "absent"]
        if not absent:
            self._absent_since = None
        elif self._absent_since is None:
            self._absent_since = time.monotonic()
        elif time.monotonic() - self._absent_since > self._max_absence_s:
            raise self._missing(absent)
        return states

    async def until_ready(self, on_loading: Callable[[str], None]) -> None:
        while set((states := await self.poll()).values()) != {"ready"}:
            for service in self._services:
                if states[service] == "loading":
                    on_loading(service)
            await asyncio.sleep(_POLL_S)

    def _missing(self, absent: list[str]) -> UnavailableError:
        if not self._connection.is_connected:
            return UnavailableError(english("errors.bus_lost", seconds=self._max_absence_s))
        others = [Message.of("errors.nor_service", name=name) for name in absent[1:]]
        return UnavailableError(
            english(
                "errors.no_service",
                services=[absent[0], *others],
                seconds=self._max_absence_s,
                first=absent[0],
            )
        )
