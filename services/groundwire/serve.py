"""`groundwire serve`: the bus and one replica of each service, as child processes."""

import asyncio
import ctypes
import os
import signal
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count

from groundwire import local_bus, nats_server
from groundwire.signals import cancel_on_signals
from groundwire_contracts.errors import UnavailableError
from groundwire_shared.addresses import with_port, without_credentials
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus.connection import connect, disconnect
from groundwire_shared.bus.readiness import SERVICES, service_states
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

# -P: a `secrets.py` in the user's folder must not be imported in place of Python's own.
_GROUNDWIRE = (sys.executable, "-P", "-m", "groundwire")
_POLL_S = 0.1
_NATS_START_TRIES = 300
_STOP_WAIT_S = 35
"""A replica drains for up to 30 s."""
_PR_SET_PDEATHSIG = 1
_ON_THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(settings: Settings, nats_port: int | None) -> None:
    """Runs until a signal comes, or a process that checks need ends, and then stops them all."""
    cancel_on_signals()
    children: dict[str, Process] = {}
    port = _http_port(settings)
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as running:
            if settings.nats_url:
                url = settings.nats_url.get_secret_value()
            else:
                url = await _start_nats(settings, nats_port, running, children)
            connection = await connect(url, settings)
            running.push_async_callback(disconnect, connection)
            needed = [name for name in SERVICES if name != "history"]
            commands = {name: [*_GROUNDWIRE, "run", name] for name in needed}
            variables = {"GROUNDWIRE_NATS_URL": url, "GROUNDWIRE_HTTP_PORT": str(port)}
            children |= await running.enter_async_context(_running(commands, **variables))
            history_has_ended = asyncio.Event()
            if settings.history != "off":
                history = asyncio.create_task(_keep_history_up(history_has_ended, variables))
                running.push_async_callback(_cancel, history)
            while True:
                is_awaited = settings.history != "off" and not history_has_ended.is_set()
                states = await service_states(connection, SERVICES if is_awaited else needed)
                if set(states.values()) == {"ready"}:
                    break
                await _watch(children)
            page = f"http://{with_port(settings.http_host, port)}"
            host = _ON_THIS_MACHINE.get(settings.http_host, settings.http_host)
            here = f"http://{with_port(host, port)}"
            running.enter_context(local_bus.gateway_advertised(settings, here))
            logger.info(
                "Ready on %s and %s. Ctrl-C stops everything.", page, without_credentials(url)
            )
            while True:
                await _watch(children)


async def _keep_history_up(has_ended: asyncio.Event, variables: dict[str, str]) -> None:
    """Starts the history again whenever it ends, since checks can go on without it."""
    for failures in count():
        async with _running({"history": [*_GROUNDWIRE, "run", "history"]}, **variables) as children:
            status = await children["history"].wait()
        logger.warning("The history ended with status %s, and will be started again.", status)
        has_ended.set()
        await asyncio.sleep(back_off_s(failures))


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _http_port(settings: Settings) -> int:
    """The HTTP port. If it is taken, any free port replaces the default, but not a chosen one."""
    wanted, is_asked_for = settings.http_port, "http_port" in settings.model_fields_set
    if port := nats_server.free_port(wanted) or (not is_asked_for and nats_server.free_port(0)):
        return port
    raise UnavailableError(f"Port {wanted} is taken, or not allowed. Choose another with --port.")


async def _start_nats(
    settings: Settings, port: int | None, running: AsyncExitStack, children: dict[str, Process]
) -> str:
    home = settings.usable_home()
    running.enter_context(local_bus.exclusive(home))
    server = nats_server.configure(home, port)
    children |= await running.enter_async_context(_running({"nats-server": server.command}))
    for _ in range(_NATS_START_TRIES):
        with suppress(UnavailableError):
            await disconnect(await connect(server.url, settings))
            running.enter_context(local_bus.advertised(home, server.url))
            logger.info(
                "NATS is up. Its address, with the password, is in %s", local_bus.url_file(home)
            )
            return server.url
        if children["nats-server"].returncode is not None:
            break
        await asyncio.sleep(_POLL_S)
    raise UnavailableError(f"nats-server did not start. Its log is {server.log}.")


async def _watch(children: dict[str, Process]) -> None:
    await asyncio.sleep(_POLL_S)
    for name, child in children.items():
        if child.returncode is not None:
            raise UnavailableError(
                f"The {name} ended with status {child.returncode}; stopping the rest."
            )


@asynccontextmanager
async def _running(
    commands: dict[str, list[str]], **variables: str
) -> AsyncIterator[dict[str, Process]]:
    children = {}
    try:
        for name, command in commands.items():
            # In sessions of their own, Ctrl-C reaches only us, and the bus can be the last to stop.
            children[name] = await asyncio.create_subprocess_exec(
                *command,
                env=os.environ | variables,
                stdin=asyncio.subprocess.DEVNULL,
                start_new_session=True,
                preexec_fn=_end_with_parent if sys.platform == "linux" else None,
            )
        yield children
    finally:
        await _stop(list(children.values()))


async def _stop(children: Sequence[Process]) -> None:
    try:
        _signal(children, signal.SIGTERM)
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_WAIT_S):
                await asyncio.gather(*(child.wait() for child in children))
    finally:
        _signal(children, signal.SIGKILL)
        await asyncio.gather(*(child.wait() for child in children))


def _signal(children: Sequence[Process], number: signal.Signals) -> None:
    for child in children:
        with suppress(ProcessLookupError):
            child.send_signal(number)


def _end_with_parent() -> None:
    """Has Linux stop this child when `serve` dies, even by `kill -9`."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
