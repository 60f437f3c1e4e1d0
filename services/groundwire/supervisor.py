"""Keeps child processes running: one that ends or stops answering is started again."""

import asyncio
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from groundwire.child_processes import kill_processes, start_process, stop_processes
from groundwire_contracts.errors import UnavailableError
from groundwire_shared.back_off import back_off_s
from groundwire_shared.bus.readiness import ServiceState
from groundwire_shared.telemetry import logger

POLL_S = 0.1
_PROBE_EVERY_S, _WHILE_STARTING_S = 1, 0.25
_LONGEST_PROBE_S = 10
"""A probe that took longer was itself held up, as when the machine sleeps."""
_STARTING_FACTOR = 10
"""Imports, loading a model and recovering the streams can each keep a process from answering."""
_STABLE_AFTER_S = 60
_MOST_FAILED_STARTS = 5
_COULD_NOT_RUN = 2


@dataclass(frozen=True)
class Child:
    """A program to keep running, and how to tell whether it works."""

    name: str
    command: Sequence[str]
    probe: Callable[[int], Awaitable[ServiceState | None]]
    """The state of the process with this id, or None if there is no way to tell."""
    can_start: Callable[[], Awaitable[bool]]
    """While this is false, it is not started, and a failed start is not held against it."""
    silence_s: float
    variables: Mapping[str, str] = field(default_factory=dict)
    is_optional: bool = False
    """An optional child is never given up."""
    advice: str = "Its own message above says why."


class Supervisor:
    """Runs one child, again and again."""

    def __init__(self, child: Child) -> None:
        self.child = child
        self.process: Process | None = None
        self._has_been_ready = self._has_ended = False
        self._failures = self._failed_starts = self._hangs = 0
        self.task = asyncio.create_task(self._keep_running())

    def has_started(self) -> bool:
        """Whether it has been ready, or need not be waited for. Raises if it was given up."""
        if self.task.done():
            self.task.result()
        return self._has_been_ready or (self._has_ended and self.child.is_optional)

    async def _keep_running(self) -> None:
        while True:
            while not await self.child.can_start():  # noqa: ASYNC110
                await asyncio.sleep(_PROBE_EVERY_S)
            self._failed_starts += 1  # Until it is ready.
            ending, self._has_ended = await self._run_once(), True
            if not await self.child.can_start():
                self._failures = self._failed_starts = 0
                continue
            if self._is_hopeless():
                tries = f", and has failed to start {self._failed_starts} times in a row"
                raise UnavailableError(
                    f"The {self.child.name} {ending}{tries * (self._failed_starts > 1)}; "
                    f"stopping the rest. {self.child.advice}"
                )
            logger.warning("The %s %s, and will be started again.", self.child.name, ending)
            await asyncio.sleep(back_off_s(self._failures))
            self._failures += 1

    def _is_hopeless(self) -> bool:
        """At the first start, one refusal is enough: the settings or the models are at fault."""
        has_refused = self.process is not None and self.process.returncode == _COULD_NOT_RUN
        most = 1 if has_refused and not self._has_been_ready else _MOST_FAILED_STARTS
        return self._failed_starts >= most and not self.child.is_optional

    async def _run_once(self) -> str:
        """Returns a clause that says how it ended."""
        try:
            process = self.process = await start_process(self.child.command, self.child.variables)
        except OSError as error:
            return f"could not be run ({error.strerror})"
        if silent_s := await self._watch(process):
            self._hangs += 1
            await kill_processes([process])
            return f"did not answer for {silent_s:.0f} s"
        status = await process.wait()
        return f"ended on signal {-status}" if status < 0 else f"ended with status {status}"

    async def _watch(self, process: Process) -> float | None:
        """Waits until the process ends, or returns for how long it has not answered."""
        ready_at, silent_s = None, 0.0
        while True:
            began = time.monotonic()
            await asyncio.sleep(_PROBE_EVERY_S if ready_at else _WHILE_STARTING_S)
            state = await self.child.probe(process.pid)
            took_s = min(time.monotonic() - began, _LONGEST_PROBE_S)
            silent_s = silent_s + took_s if state == "absent" else 0
            if state in ("ready", "disk_full"):
                ready_at = ready_at or began
                self._has_been_ready, self._failed_starts = True, 0
                if began - ready_at > _STABLE_AFTER_S:
                    self._failures = self._hangs = 0
            # It doubles, so that a process that is only slow is not killed at the same point again.
            limit_s = self.child.silence_s * 2**self._hangs * (1 if ready_at else _STARTING_FACTOR)
            if process.returncode is not None:
                return None
            if silent_s > limit_s:
                return silent_s


@asynccontextmanager
async def supervising(children: Sequence[Child], stop_s: float) -> AsyncIterator[list[Supervisor]]:
    """Keeps the children running. At the end, they have `stop_s` to stop."""
    supervisors = list(map(Supervisor, children))
    try:
        yield supervisors
    finally:
        try:
            tasks = [supervisor.task for supervisor in supervisors]
            while running := [task for task in tasks if task.cancel()]:  # nats-py can swallow one.
                await asyncio.wait(running, timeout=POLL_S)
            await asyncio.gather(*tasks, return_exceptions=True)
        finally:
            await stop_processes([each.process for each in supervisors if each.process], stop_s)
