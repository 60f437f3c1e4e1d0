"""A private `nats-server`: on loopback, with a generated password and its data under the home."""

import json
import secrets
import shutil
import socket
from dataclasses import dataclass
from pathlib import Path

from groundwire.local_bus import open_private
from groundwire_contracts.errors import UnavailableError

HOW_TO_INSTALL = (
    "On Debian or Ubuntu: `sudo apt install nats-server`. On macOS: `brew install nats-server`. "
    "Elsewhere: put the program from https://github.com/nats-io/nats-server/releases on PATH."
)
_HOST = "127.0.0.1"
_USUAL_PORT = 4222


@dataclass(frozen=True)
class NatsServer:
    """The command that starts a configured server, with its URL and its log file."""

    command: list[str]
    url: str
    log: Path


def find_program() -> str | None:
    # Debian puts it in /usr/sbin, which is not on an ordinary user's PATH.
    return shutil.which("nats-server") or shutil.which("nats-server", path="/usr/sbin")


def configure(home: Path, port: int | None) -> NatsServer:
    """Writes the server's configuration. The default port is the usual one, or any free one."""
    program = find_program()
    if not program:
        raise UnavailableError(f"nats-server is not installed. {HOW_TO_INSTALL}")
    chosen = free_port(_USUAL_PORT if port is None else port) or (port is None and free_port(0))
    if not chosen:
        raise UnavailableError(
            f"Port {port} is taken, or not allowed. Choose another with --nats-port."
        )
    folder = home / "nats"
    folder.mkdir(mode=0o700, exist_ok=True)
    password = _password(folder / "password")
    # In a file, because a command line is visible to every user of the machine.
    config = {
        "listen": f"{_HOST}:{chosen}",
        "authorization": {"user": "groundwire", "password": password},
        # The streams have limits of their own, which a small disk would refuse to reserve.
        "jetstream": {"max_file_store": 2**50},
    }
    config_file, log = folder / "server.conf", folder / "server.log"
    with open_private(config_file) as file:
        json.dump(config, file, indent=2)
    command = [program, "-c", str(config_file), "-js", "-sd", str(folder), "-l", str(log)]
    return NatsServer(command, f"nats://groundwire:{password}@{_HOST}:{chosen}", log)


def _password(path: Path) -> str:
    """The server's password, which is kept across restarts so that clients can reconnect."""
    if not (path.exists() and path.read_text(encoding="utf-8").strip()):
        with open_private(path) as file:
            file.write(f"gw{secrets.token_hex(24)}")
    return path.read_text(encoding="utf-8").strip()


def free_port(port: int) -> int | None:
    """The port if it is free, else None. For 0, any free port."""
    try:
        with socket.create_server((_HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        return None
