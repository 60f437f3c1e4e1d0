"""A private server on loopback, with replicas as processes and a bounded load to put on them."""

import asyncio
import json
import tempfile
import time
import uuid
from collections import Counter
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import psutil
from support.bus import bus_at
from support.network import NatsServer
from support.processes import Running
from support.replicas import replica
from support.stand_ins import TRUE

from groundwire_contracts import subjects
from groundwire_shared.bus.retry import retry_on_outage

SMALL = {"answer": " ".join([TRUE] * 6), "sources": [TRUE * 80]}
"""The size of a typical check: six claims, and 3 kB of sources."""


class Deployment:
    def __init__(self, server, bus, stack):
        self.server, self.bus, self._stack = server, bus, stack

    async def start(self, *names, real=False, **options):
        """The verifier is a stand-in unless `real`."""
        if real:
            options["nats_url"] = self.bus.url
            variables = {f"GROUNDWIRE_{name.upper()}": value for name, value in options.items()}
            started = [Running("run", name, **variables) for name in names]
        else:
            started = [replica(name, self.bus.url, **options) for name in names]
        for running in started:
            self._stack.enter_context(running)
        for running in started:
            await asyncio.to_thread(running.wait_for, "is ready")
        return started

    async def publish(self, request, headers=None):
        body = json.dumps({"run_id": uuid.uuid4().hex, **request}).encode()
        publish = partial(self.bus.js.publish, subjects.CHECK_REQUESTS, body, headers=headers)
        await retry_on_outage(publish)

    async def load(self, requests, at_once, headers=None):
        """Checks a second and their latencies, with so many under way at any time."""
        waiting, latencies, verdicts = {}, [], Counter()

        async def on_text(message):
            result = json.loads(message.data)
            verdicts[result.get("verdict")] += 1
            waiting.pop(result["run_id"]).set_result(None)

        async def send(remaining):
            for request in remaining:
                run_id, sent = uuid.uuid4().hex, time.perf_counter()
                answered = waiting[run_id] = asyncio.Future()
                await self.publish(request | {"run_id": run_id}, headers)
                await answered
                latencies.append(time.perf_counter() - sent)

        listening = await self.bus.connection.subscribe(subjects.result("*"), cb=on_text)
        remaining, began = iter(requests), time.perf_counter()
        await asyncio.gather(*(send(remaining) for _ in range(at_once)))
        rate = len(latencies) / (time.perf_counter() - began)
        await listening.unsubscribe()
        assert verdicts.keys() <= {"grounded", "hallucinated", "no_claims"}, verdicts
        return rate, latencies


@asynccontextmanager
async def deployed():
    with tempfile.TemporaryDirectory() as folder, NatsServer(Path(folder) / "nats") as server:
        async with bus_at(server.url) as bus:
            with ExitStack() as stack:
                yield Deployment(server, bus, stack)


def megabytes(pid):
    return psutil.Process(pid).memory_info().rss / 1e6


def cpu_seconds(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])
