"""Whether a service is running, and whether it has loaded its models."""

import asyncio
import os
import socket
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg

from groundwire_contracts import subjects
from groundwire_contracts.errors import SettingsError, UnavailableError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.full_disk import disk_is_full, is_disk_full
from groundwire_shared.lang import english

ServiceState = Literal["ready", "loading", "absent", "disk_full"]
"""Only a router says `disk_full`, since it is the one that takes new runs."""

WORKERS = ("extractor", "verifier", "corrector", "retriever", "generator", "tools", "guard")
SERVICES = ("router", *WORKERS, "gateway", "history")
_STATES: dict[bytes, ServiceState] = {b"ready": "ready", b"disk_full": "disk_full"}
_POLL_S = 0.2
_ANSWER_WAIT_S = 3
_HEALTH_EVERY_S = 2


async def answer_readiness(
    connection: Connection, service: str, home: Path
) -> Callable[[], Awaitable[None]]:
    """Answers probes of this service and this process. Returns what to call once it has loaded."""
    ready = asyncio.Event()

    def state() -> ServiceState:
        if not ready.is_set():
            return "loading"
        return "disk_full" if service == "router" and is_disk_full(home) else "ready"

    async def answer(message: Msg) -> None:
        if message.reply:
            await message.respond(state().encode())

    async def report_ready() -> None:
        ready.set()
        await connection.subscribe(subjects.loaded_readiness(service), cb=answer)

    await connection.subscribe(subjects.readiness(service), cb=answer)
    await connection.subscribe(_subject_of_process(os.getpid()), cb=answer)
    return report_ready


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
    async def state_of(service: str) -> ServiceState:
        if (first := await _state_at(connection, subjects.readiness(service))) != "loading":
            return first
        # A new replica is idle, so it answers before a busy one that is ready.
        loaded = await _state_at(connection, subjects.loaded_readiness(service))
        return first if loaded == "absent" else loaded

    return dict(zip(services, await asyncio.gather(*map(state_of, services)), strict=True))


async def process_state(connection: Connection, pid: int) -> ServiceState:
    """The state of one replica on this machine. No other replica can answer in its place."""
    return await _state_at(connection, _subject_of_process(pid))


async def bus_answers(connection: Connection) -> bool:
    """Whether JetStream answers. A server that hangs can keep its connections open."""
    with suppress(nats.errors.Error):
        if connection.is_connected:
            await connection.jetstream(timeout=_ANSWER_WAIT_S).account_info()
            return True
    return False


def _subject_of_process(pid: int) -> str:
    return subjects.process_readiness(f"{os.fsencode(socket.gethostname()).hex()}-{pid}")


async def _state_at(connection: Connection, subject: str) -> ServiceState:
    if not connection.is_connected:
        return "absent"
    try:
        answer = await connection.request(subject, timeout=_ANSWER_WAIT_S)
    except nats.errors.Error:
        return "absent"
    return _STATES.get(answer.data, "loading")


class ServiceMonitor:
    """Polls services. One may take any time to load, but may be absent only for a limited time."""

    def __init__(
        self,
        connection: Connection,
        services: Sequence[str],
        max_absence_s: float,
        home: Path | None = None,
    ) -> None:
        """`home` tells whether a local bus is down because its disk is full."""
        self._home = home
        self._connection, self._services, self._max_absence_s = connection, services, max_absence_s
        self._absent_since: float | None = None

    async def poll(self) -> dict[str, ServiceState]:
        """The state of each service. Raises if a service has been absent for too long."""
        states = await service_states(self._connection, self._services)
        absent = [service for service, state in states.items() if state == "absent"]
        if not (absent or "disk_full" in states.values()):
            self._absent_since = None
        elif self._absent_since is None:
            self._absent_since = time.monotonic()
        elif time.monotonic() - self._absent_since > self._max_absence_s:
            raise disk_is_full() if self._is_disk_full(states) else await self._missing(absent)
        return states

    async def until_ready(self, on_loading: Callable[[str], None]) -> None:
        while set((states := await self.poll()).values()) != {"ready"}:
            if self._is_disk_full(states):
                raise disk_is_full()
            for service in self._services:
                if states[service] == "loading":
                    on_loading(service)
            await asyncio.sleep(_POLL_S)

    def _is_disk_full(self, states: dict[str, ServiceState]) -> bool:
        if self._home and not self._connection.is_connected:
            return is_disk_full(self._home)
        return "disk_full" in states.values()

    async def _missing(self, absent: list[str]) -> UnavailableError:
        if not self._connection.is_connected:
            return UnavailableError(english("errors.bus_lost", seconds=self._max_absence_s))
        if not await bus_answers(self._connection):
            return UnavailableError(english("errors.bus_hung"))
        others = [Message.of("errors.nor_service", name=name) for name in absent[1:]]
        return UnavailableError(
            english(
                "errors.no_service",
                services=[absent[0], *others],
                seconds=self._max_absence_s,
                first=absent[0],
            )
        )
