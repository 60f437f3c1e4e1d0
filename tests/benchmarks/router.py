"""The router and the bus beside the first release's. Usage: infra/just bench-router [LABELLED_FILE]

Each has its own server, its default settings and instant workers, and gets the same requests. They
take turns, so that a busy moment hits both alike, and a ratio is the median of those of the turns.
"""

import asyncio
import json
import os
import sys
import tempfile
from asyncio.subprocess import PIPE
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from deployment import SMALL, Deployment, cpu_seconds, deployed
from release import ROOT, first_release, python_path
from support.processes import Running
from workload import request_of, typical_rows

INSTANT = str(Path(__file__).with_name("instant.py"))
SERVICES = (["-m", "groundwire", "run", "router"], [INSTANT, "extractor"], [INSTANT, "verifier"])
ROUNDS, CHECKS = 11, 256


@dataclass(frozen=True)
class Side:
    """The running services of one tree, and a process with its client."""

    deployment: Deployment
    router: Running
    caller: asyncio.subprocess.Process

    async def under_load(self, at_once):
        """Checks a second, and the router's milliseconds of CPU for each."""
        before = cpu_seconds(self.router.process.pid)
        rate, _ = await self.deployment.load([SMALL] * CHECKS, at_once)
        await self.deployment.bus.settled()
        return rate, (cpu_seconds(self.router.process.pid) - before) / CHECKS * 1e3

    async def added_ms(self, request):
        self.caller.stdin.write(json.dumps(request).encode() + b"\n")
        seconds = float(await self.caller.stdout.readline())
        await self.deployment.bus.settled()
        return seconds * 1e3


@asynccontextmanager
async def side_of(tree):
    async with deployed() as deployment:
        with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
            variables = {
                "PYTHONPATH": python_path(tree),
                "GROUNDWIRE_HOME": home,
                "GROUNDWIRE_NATS_URL": deployment.bus.url,
            }
            start = partial(Running, program=[sys.executable], **variables)
            services = [stack.enter_context(start(*arguments)) for arguments in SERVICES]
            for service in services:
                await asyncio.to_thread(service.wait_for, "is ready")
            caller = await asyncio.create_subprocess_exec(
                sys.executable,
                INSTANT,
                "caller",
                stdin=PIPE,
                stdout=PIPE,
                env=os.environ | variables,
            )
            try:
                yield Side(deployment, services[0], caller)
            finally:
                caller.stdin.close()
                await caller.wait()


async def in_turns(sides, measure, inputs):
    """What each side measures for each input. They alternate in going first."""
    figures = {side: [] for side in sides}
    for number, given in enumerate(inputs):
        for side in reversed(sides) if number % 2 else sides:
            figures[side].append(await measure(side, given))
    return figures.values()


def show(title, then, now):
    low, ratio, high = quantiles(new / old for old, new in zip(then, now, strict=True))
    print(
        f"{title}: {median(now):.1f}, against {median(then):.1f}. "
        f"{ratio:.2f} times as much (quartiles {low:.2f} and {high:.2f})."
    )


async def main():
    requests = [request_of(row) for row in typical_rows(sys.argv[1] if sys.argv[1:] else None)]
    with first_release() as released:
        async with side_of(released) as old, side_of(ROOT) as new:
            turns = partial(in_turns, (old, new))
            await turns(Side.added_ms, [SMALL, *requests])  # Loads the models, fills the caches.
            show("Milliseconds that the bus adds", *await turns(Side.added_ms, requests * 3))
            for at_once in (16, 64):
                loads = await turns(Side.under_load, [at_once] * ROUNDS)
                rates, cpu = zip(*(zip(*rounds, strict=True) for rounds in loads), strict=True)
                show(f"Checks a second, with {at_once} under way", *rates)
                show("  The router's milliseconds of CPU for each", *cpu)


if __name__ == "__main__":
    asyncio.run(main())
