"""Three nats-server processes on loopback, joined into one JetStream cluster."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from groundwire.nats_server import find_program
from support.network import closed_port
from support.waiting import until


@dataclass(frozen=True)
class Cluster:
    url: str
    nodes: dict[str, subprocess.Popen[bytes]]

    def kill(self, name: str) -> None:
        self.nodes[name].kill()
        self.nodes[name].wait()


@contextmanager
def cluster_in(folder: Path) -> Iterator[Cluster]:
    ports: set[int] = set()
    while len(ports) < 6:
        ports.add(closed_port())
    addresses = [f"127.0.0.1:{port}" for port in ports]
    clients, routes = addresses[:3], addresses[3:]
    cluster = Cluster(",".join(f"nats://{address}" for address in clients), {})
    try:
        for name, client, route in zip("abc", clients, routes, strict=True):
            peers = [f"nats://{other}" for other in routes if other != route]
            config = {
                "server_name": name,
                "listen": client,
                "log_file": str(folder / f"{name}.log"),
                "jetstream": {"store_dir": str(folder / name), "max_file_store": 2**50},
                "cluster": {"name": "test", "listen": route, "routes": peers},
            }
            (folder / f"{name}.conf").write_text(json.dumps(config, indent=2))
            cluster.nodes[name] = subprocess.Popen([find_program(), "-c", folder / f"{name}.conf"])
        until(
            lambda: sum("metadata leader" in log.read_text() for log in folder.glob("?.log")) == 3
        )
        yield cluster
    finally:
        for name in cluster.nodes:
            cluster.kill(name)
