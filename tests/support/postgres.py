"""A real PostgreSQL server on loopback, with a password, that a test can stop and start."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg
from install_postgres import programs

from support.network import closed_port
from support.waiting import until

PASSWORD = "history-test-password"


class PostgresServer:
    def __init__(self) -> None:
        self._programs, self._port = programs(), closed_port()
        assert self._programs, "PostgreSQL is missing: run `infra/just postgres`"
        # Not under pytest's folder, which only its owner may enter.
        self._folder = Path(tempfile.mkdtemp(prefix="groundwire-postgres-"))
        self._as_user: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as_user |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def new_database(self) -> str:
        """The URL of an empty database."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'd{uuid.uuid4().hex}')}")
        return self._url(name)

    def start(self) -> None:
        options = {"listen_addresses": "127.0.0.1", "port": self._port, "fsync": "off"}
        options |= {"unix_socket_directories": ""}
        self._process = subprocess.Popen(
            [
                self._programs / "postgres",
                "-D",
                "data",
                *(f"--{k}={v}" for k, v in options.items()),
            ],
            stderr=subprocess.DEVNULL,
            **self._as_user,
        )
        until(self._answers)

    def crash(self) -> None:
        """Ends every process at once, so that the next start has to recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def __enter__(self) -> Self:
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        login = ("--username=groundwire", "--auth=scram-sha-256", "--pwfile=password")
        subprocess.run(
            [self._programs / "initdb", "data", "--no-sync", "--no-locale", "-EUTF8", *login],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_user,
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def _url(self, database: str) -> str:
        return f"postgresql://groundwire:{PASSWORD}@127.0.0.1:{self._port}/{database}"

    def _answers(self) -> bool:
        assert self._process.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
        return False
