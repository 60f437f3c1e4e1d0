"""Groundwire as a child process."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from support.network import Collector
from support.waiting import HANG_S, until

CHECKOUT = Path(__file__).resolve().parents[2]
GROUNDWIRE = str(Path(sys.executable).with_name("groundwire"))

Done = subprocess.CompletedProcess[str]


def environment(**variables: object) -> dict[str, str]:
    """A forgotten socket or task shows on stderr, where the tests look."""
    ours = {"PYTHONWARNINGS": "default::ResourceWarning", "NO_PROXY": "127.0.0.1"}
    return os.environ | ours | {name: str(value) for name, value in variables.items()}


def run(*command: str | Path, stdin: str = "", **variables: object) -> Done:
    return subprocess.run(
        command,
        input=stdin,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=HANG_S,
    )


def groundwire(*arguments: str | Path, stdin: str = "", **variables: object) -> Done:
    return run(GROUNDWIRE, *arguments, stdin=stdin, **variables)


def complaint(done: Done) -> str:
    """The one line with which a command that could not run says why."""
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    [line] = done.stderr.splitlines()
    assert line.startswith("error: ")
    return line


def no_models(folder: Path, port: int) -> dict[str, object]:
    """Variables for an empty model cache, and a hub on this loopback port."""
    return {
        "HF_HOME": folder / "hub",
        "HF_HUB_CACHE": folder / "hub" / "cache",
        "HF_ENDPOINT": f"http://127.0.0.1:{port}",
        "HF_HUB_OFFLINE": "0",
        "HF_HUB_ETAG_TIMEOUT": HANG_S,
        "HF_TOKEN": "",
    }


class Running:
    """A command in the background. `log` is its stdout and stderr, and its children's."""

    def __init__(
        self, *arguments: str | Path, program: Sequence[str] = (GROUNDWIRE,), **variables: object
    ) -> None:
        self.process = subprocess.Popen(
            [*program, *arguments],
            env=environment(**variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            # Tests that a shell runs in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.log = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def wait_for(self, *texts: str) -> None:
        until(lambda: all(text in self.log for text in texts) or not self._reader.is_alive())
        assert all(text in self.log for text in texts), self.log

    def status(self) -> int:
        """Waits for its children too: the pipe ends only when none of them holds it."""
        self._reader.join(HANG_S)
        assert not self._reader.is_alive(), self.log
        return self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.status()
        finally:
            self.process.kill()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self.log += line


@dataclass(frozen=True)
class Served:
    home: Path
    serve: Running
    collector: Collector

    @property
    def url(self) -> str:
        return (self.home / "nats.url").read_text().strip()

    @property
    def http(self) -> str:
        return re.findall(r"Ready on (http\S+)", self.serve.log)[0]
