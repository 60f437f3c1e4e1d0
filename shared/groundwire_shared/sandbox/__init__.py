"""Runs a program in a child process, with limits on its time, memory and output."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from groundwire_shared.lang import english

# A process with threads cannot safely run code between fork and exec, so this sets the limits.
_LAUNCHER = Path(__file__).with_name("launcher.py")


class ChildFailedError(Exception):
    """The child process failed or passed a limit. The message is a clause that says how."""


@dataclass(frozen=True)
class Bounds:
    """The limits on a child process."""

    cpu_s: int
    wall_s: float
    memory_bytes: int
    output_bytes: int


async def run_confined(command: Sequence[str], given: bytes, bounds: Bounds) -> bytes:
    """Runs a command in an empty folder with a clean environment, and returns its output."""
    limits = map(str, (bounds.cpu_s, bounds.memory_bytes, bounds.output_bytes))
    with TemporaryDirectory() as folder:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", "-S", str(_LAUNCHER), *limits, *command),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            env={"PATH": os.defpath, "LC_ALL": "C.UTF-8"},
            cwd=folder,
            start_new_session=True,
        )
        try:
            async with asyncio.timeout(bounds.wall_s):
                return await _output_of(child, given, bounds.output_bytes)
        except TimeoutError:
            raise ChildFailedError(english("causes.not_finished", seconds=bounds.wall_s)) from None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            await child.communicate()


async def _output_of(child: asyncio.subprocess.Process, given: bytes, most: int) -> bytes:
    assert child.stdin and child.stdout
    child.stdin.write(given)
    child.stdin.close()
    output = bytearray()
    while part := await child.stdout.read(most + 1):
        output += part
        if len(output) > most:
            raise ChildFailedError(english("causes.output_too_long", limit=most))
    if (status := await child.wait()) in (-signal.SIGXCPU, -signal.SIGKILL):
        raise ChildFailedError(english("causes.processor_time"))
    if status:
        raise ChildFailedError(english("causes.exit_status", status=status))
    return bytes(output)
