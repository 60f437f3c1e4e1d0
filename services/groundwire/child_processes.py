"""Starting and stopping the child processes of `groundwire serve`."""

import asyncio
import ctypes
import os
import signal
import sys
from asyncio.subprocess import Process
from collections.abc import Mapping, Sequence
from contextlib import suppress

_HURRIED_WAIT_S = 2
_PR_SET_PDEATHSIG = 1


async def start_process(command: Sequence[str], variables: Mapping[str, str]) -> Process:
    # In sessions of their own, Ctrl-C reaches only us, and the bus can be the last to stop.
    return await asyncio.create_subprocess_exec(
        *command,
        env={**os.environ, **variables},
        stdin=asyncio.subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=_end_with_parent if sys.platform == "linux" else None,
    )


async def stop_processes(processes: Sequence[Process], wait_s: float) -> None:
    """Asks them to stop, and kills those that do not. A second Ctrl-C shortens the wait."""
    try:
        if not (task := asyncio.current_task()) or task.cancelling() < 2:
            await _terminate(processes, wait_s)
    finally:
        try:
            await _terminate(processes, _HURRIED_WAIT_S)
        finally:
            await kill_processes(processes)


async def kill_processes(processes: Sequence[Process]) -> None:
    _signal(processes, signal.SIGKILL)
    await asyncio.gather(*(process.wait() for process in processes))


async def _terminate(processes: Sequence[Process], wait_s: float) -> None:
    _signal(processes, signal.SIGTERM)
    _signal(processes, signal.SIGCONT)  # A suspended process handles no signal.
    with suppress(TimeoutError):
        async with asyncio.timeout(wait_s):
            await asyncio.gather(*(process.wait() for process in processes))


def _signal(processes: Sequence[Process], number: signal.Signals) -> None:
    for process in processes:
        # `send_signal` can reap the child behind asyncio's back, which then logs a warning.
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(process.pid, number)


def _end_with_parent() -> None:
    """Has Linux stop this child when `serve` dies, even by `kill -9`."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
