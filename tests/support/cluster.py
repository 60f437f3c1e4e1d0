"""Three nats-server processes on loopback, joined into one JetStream cluster."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from groundwire.nats_server import find_program
from support.network import closed_port
from support.waiting import until

NODES = ("a", "b", "c")


class Cluster:
    """After `kill`, `start` brings a node back on the same ports with the same data."""

    def __init__(self, folder: Path) -> None:
        ports: set[int] = set()
        while len(ports) < 3 * len(NODES):
            ports.add(closed_port())
        self._clients, self._routes, self._monitors = (
            {name: f"127.0.0.1:{ports.pop()}" for name in NODES} for _ in range(3)
        )
        self._folder = folder
        self.url = ",".join(f"nats://{address}" for address in self._clients.values())
        self.nodes: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, name: str) -> None:
        peers = [f"nats://{route}" for other, route in self._routes.items() if other != name]
        config = {
            "server_name": name,
            "listen": self._clients[name],
            "http": self._monitors[name],
            "log_file": str(self._folder / f"{name}.log"),
            "jetstream": {"store_dir": str(self._folder / name), "max_file_store": 2**50},
            "cluster": {"name": "test", "listen": self._routes[name], "routes": peers},
        }
        file = self._folder / f"{name}.conf"
        file.write_text(json.dumps(config, indent=2))
        self.nodes[name] = subprocess.Popen([find_program(), "-c", file])

    def kill(self, name: str) -> None:
        self.nodes[name].kill()
        self.nodes[name].wait()

    def is_formed(self) -> bool:
        """Whether all nodes name one leader, which finds the others up to date."""
        views = {name: self._view(name) for name in NODES}
        leader, *rivals = {view.get("leader") for view in views.values()}
        if rivals or leader not in views:
            return False
        followers = views[leader].get("replicas", [])
        return sum(follower["current"] for follower in followers) == len(NODES) - 1

    def leader(self) -> str | None:
        """The leader of the cluster itself. Each stream and consumer has one of its own."""
        return self._view(NODES[0]).get("leader")

    def last_sequences(self) -> dict[str, dict[str, int]]:
        """Each stream's last sequence on each node. They differ once its replicas have diverged."""
        last: dict[str, dict[str, int]] = {}
        for name in NODES:
            for account in self._state(name, "?streams=1").get("account_details", []):
                for stream in account.get("stream_detail", []):
                    last.setdefault(stream["name"], {})[name] = stream["state"]["last_seq"]
        return last

    def _view(self, name: str) -> dict[str, Any]:
        return self._state(name).get("meta_cluster", {})

    def _state(self, name: str, query: str = "") -> dict[str, Any]:
        assert self.nodes[name].poll() is None, (self._folder / f"{name}.log").read_text()
        with closing(HTTPConnection(self._monitors[name], timeout=5)) as monitor:
            try:
                monitor.request("GET", f"/jsz{query}")
                return json.load(monitor.getresponse())
            except OSError:
                return {}


@contextmanager
def cluster_in(folder: Path) -> Iterator[Cluster]:
    cluster = Cluster(folder)
    try:
        for name in NODES:
            cluster.start(name)
        until(cluster.is_formed)
        yield cluster
    finally:
        for name in cluster.nodes:
            cluster.kill(name)
