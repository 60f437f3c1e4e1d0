"""Three NATS nodes, PostgreSQL, a model's server, and two replicas of every service."""

import asyncio
import re
import tempfile
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

import psutil
from support.bus import bus_at
from support.cluster import cluster_in
from support.postgres import PostgresServer
from support.provider import serving_provider
from support.replicas import replica
from support.stand_ins import FALSE, TRUE

from groundwire.nats_server import free_port
from groundwire_shared.bus.readiness import SERVICES

_SETTINGS = {
    "stream_replicas": 3,
    "ack_wait_s": 3,
    "service_wait_s": 60,
    "proxy_check_s": 3600,  # Or a slow machine would change the outcome.
    "http_per_minute": 10**9,
    "max_stored_bytes": 16 * 10**9,  # Each result has to be there at the end.
}


class Deployment:
    """Of each service, one replica is killed, and one never is, so that its memory can be read."""

    def __init__(self, cluster, bus, stack, settings):
        self.cluster, self.bus, self._stack, self._settings = cluster, bus, stack, settings
        self.survivors, self.victims, self.gateways = {}, {}, {}
        self._replicas, self._cpu_of_the_dead = [], Counter()

    async def start(self, name, among):
        own = {}
        if name == "gateway":
            own["http_port"] = self.gateways.setdefault(among is self.victims, free_port(0))
        running = replica(name, self.bus.url, **self._settings | own)
        among[name] = self._stack.enter_context(running)
        self._stack.callback(running.process.kill)  # Twenty orderly stops would take minutes.
        self._replicas.append(running)
        await asyncio.to_thread(running.wait_for, "is ready")

    def kill_replica(self, name):
        process = self.victims.pop(name).process
        self._cpu_of_the_dead[name] += _cpu_seconds(process.pid)
        process.kill()
        process.wait()

    def kill_node(self, name):
        self._cpu_of_the_dead["NATS"] += _cpu_seconds(self.cluster.nodes[name].pid)
        self.cluster.kill(name)

    def exited(self):
        """The processes that ended by themselves, each with the end of its log."""
        replicas = [*self.survivors.items(), *self.victims.items()]
        return [
            *(f"{name}: {r.log[-500:]}" for name, r in replicas if r.process.poll() is not None),
            *(
                f"NATS {name}"
                for name, node in self.cluster.nodes.items()
                if node.poll() is not None
            ),
        ]

    def errors(self):
        """How often each error was logged, without its ids and numbers."""
        lines = (line for r in self._replicas for line in r.log.splitlines() if "rror" in line)
        return Counter(re.sub(r"\S*\d\S*", "…", line)[:200] for line in lines)

    def megabytes(self):
        living = {n: r.process for n, r in self.survivors.items() if r.process.poll() is None}
        return {name: psutil.Process(p.pid).memory_info().rss / 1e6 for name, p in living.items()}

    def cpu_seconds(self):
        """So far, by part. The rest is the callers, the model's server and PostgreSQL."""
        spent = self._cpu_of_the_dead.copy()
        for name, running in [*self.survivors.items(), *self.victims.items()]:
            spent[name] += _cpu_seconds(running.process.pid)
        spent["NATS"] += sum(_cpu_seconds(node.pid) for node in self.cluster.nodes.values())
        own = psutil.Process()
        everything = sum(_cpu_seconds(p.pid) for p in [own, *own.children(recursive=True)])
        return spent + Counter({"the rest": everything - spent.total()})


def _cpu_seconds(pid):
    """With those of its children that have ended."""
    with suppress(psutil.NoSuchProcess):
        return sum(psutil.Process(pid).cpu_times()[:4])
    return 0


@asynccontextmanager
async def deployed():
    with ExitStack() as servers:
        folder = Path(servers.enter_context(tempfile.TemporaryDirectory()))
        cluster = servers.enter_context(cluster_in(folder))
        provider = servers.enter_context(serving_provider())
        provider.script(f"{TRUE} {FALSE}")
        settings = _SETTINGS | {
            "home": folder / "home",
            "history_url": servers.enter_context(PostgresServer()).new_database(),
            "llm_url": f"{provider.url}/v1",
        }
        async with bus_at(cluster.url) as bus:
            with ExitStack() as replicas:
                deployment = Deployment(cluster, bus, replicas, settings)
                for among in (deployment.survivors, deployment.victims):
                    await asyncio.gather(*(deployment.start(name, among) for name in SERVICES))
                yield deployment
