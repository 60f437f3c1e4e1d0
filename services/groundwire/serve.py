"""`groundwire serve`: the bus and one replica of each service, as child processes."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress

from nats.aio.client import Client as Connection

from groundwire import local_bus, nats_server
from groundwire.child_processes import kill_processes
from groundwire.disk_monitor import DiskMonitor, monitoring_disk
from groundwire.signals import cancel_on_signals
from groundwire.supervisor import POLL_S, Child, Supervisor, supervising
from groundwire_contracts.errors import UnavailableError
from groundwire_shared.addresses import with_port, without_credentials
from groundwire_shared.bus.connection import connect, disconnect
from groundwire_shared.bus.readiness import SERVICES, ServiceState, bus_answers, process_state
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

# -P: a `secrets.py` in the user's folder must not be imported in place of Python's own.
_GROUNDWIRE = (sys.executable, "-P", "-m", "groundwire")
_DRAIN_S, _EXIT_S = 30, 5
"""How long a replica drains, and how long it then has to exit."""
_ON_THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(settings: Settings, nats_port: int | None) -> None:
    """Runs until a signal comes, or a process that checks need cannot start. Then stops all."""
    cancel_on_signals()
    port = _http_port(settings)
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as running:
            stack = _Stack(settings, running)
            if settings.nats_url:
                await stack.connect(url := settings.nats_url.get_secret_value())
            else:
                url = await stack.start_nats(nats_port)
            await stack.start_services(url, port)
            page = f"http://{with_port(settings.http_host, port)}"
            host = _ON_THIS_MACHINE.get(settings.http_host, settings.http_host)
            here = f"http://{with_port(host, port)}"
            running.enter_context(local_bus.gateway_advertised(settings, here))
            logger.info(
                "Ready on %s and %s. Ctrl-C stops everything.", page, without_credentials(url)
            )
            while True:
                await stack.watch()


class _Stack:
    """The processes of one `serve`. They are stopped in the reverse order of their start."""

    def __init__(self, settings: Settings, running: AsyncExitStack) -> None:
        self._settings, self._running = settings, running
        self._supervisors: list[Supervisor] = []
        self._connection = Connection()  # Not connected yet.
        self._disk: DiskMonitor | None = None
        running.push_async_callback(lambda: disconnect(self._connection))

    async def connect(self, url: str) -> None:
        self._connection = await connect(url, self._settings)

    async def start_nats(self, port: int | None) -> str:
        home = self._settings.usable_home()
        self._running.enter_context(local_bus.exclusive(home))
        disk = self._disk = self._running.enter_context(monitoring_disk(self._settings))
        server = nats_server.configure(home, port)

        async def probe(_: int) -> ServiceState:
            if not (self._connection.is_connected or self._connection.is_reconnecting):
                with suppress(UnavailableError):
                    await self.connect(server.url)
            return "ready" if await bus_answers(self._connection) else "absent"

        async def has_room() -> bool:
            return disk.measure() != "exhausted"

        child = Child(
            "nats-server",
            server.command,
            probe,
            has_room,
            self._settings.serve_silence_s,
            advice=f"Its log is {server.log}.",
        )
        await self._supervise([child], _DRAIN_S)
        await self._until_started()
        self._running.enter_context(local_bus.advertised(home, server.url))
        logger.info(
            "NATS is up. Its address, with the password, is in %s", local_bus.url_file(home)
        )
        return server.url

    async def start_services(self, url: str, http_port: int) -> None:
        variables = {"GROUNDWIRE_NATS_URL": url, "GROUNDWIRE_HTTP_PORT": str(http_port)}
        children = {
            name: Child(
                name,
                [*_GROUNDWIRE, "run", name],
                self._probe_service,
                lambda: bus_answers(self._connection),
                self._settings.serve_silence_s,
                variables,
                is_optional=name == "history",  # Checks can go on without it.
            )
            for name in SERVICES
            if name != "history" or self._settings.history != "off"
        }
        gateway = children.pop("gateway")  # It stops first, as its open calls need the others.
        await self._supervise(list(children.values()), _DRAIN_S)
        await self._supervise([gateway], self._settings.http_drain_s)
        await self._until_started()

    async def watch(self) -> bool:
        """Waits a moment, and returns whether all have started. Raises if one was given up."""
        await asyncio.sleep(POLL_S)
        if self._settings.nats_url and self._connection.is_closed:
            cause = self._connection.last_error
            raise UnavailableError(f"NATS has closed the connection ({cause}); stopping the rest.")
        if self._disk and self._disk.measure() == "exhausted":
            await self._kill_nats()
        started = [supervisor.has_started() for supervisor in self._supervisors]
        return all(started)

    async def _kill_nats(self) -> None:
        """A write that fails can hang it for good. A clean stop would write, so it is killed."""
        if (process := self._supervisors[0].process) and process.returncode is None:
            logger.warning("The nats-server is stopped until the disk has room.")
            await kill_processes([process])

    async def _probe_service(self, pid: int) -> ServiceState | None:
        state = await process_state(self._connection, pid)
        return state if state != "absent" or await bus_answers(self._connection) else None

    async def _supervise(self, children: Sequence[Child], drain_s: float) -> None:
        supervised = supervising(children, drain_s + _EXIT_S)
        self._supervisors += await self._running.enter_async_context(supervised)

    async def _until_started(self) -> None:
        while not await self.watch():
            pass


def _http_port(settings: Settings) -> int:
    """The HTTP port. If it is taken, any free port replaces the default, but not a chosen one."""
    wanted, is_asked_for = settings.http_port, "http_port" in settings.model_fields_set
    if port := nats_server.free_port(wanted) or (not is_asked_for and nats_server.free_port(0)):
        return port
    raise UnavailableError(f"Port {wanted} is taken, or not allowed. Choose another with --port.")
