"""`groundwire serve` when a child dies or hangs, and when its disk fills."""

import errno
import os
import re
import shutil
import signal
from pathlib import Path

import httpx
import pytest
from support.processes import Running, run
from support.small_serve import HOLD, child_pid, small_serve
from support.stand_ins import TRUE
from support.waiting import HANG_S, until

from groundwire import Client, UnavailableError

CHECK = {"answer": TRUE, "sources": [TRUE]}
# A user namespace lets any user mount a file system, which only its own processes see.
ON_A_SMALL_DISK = (
    *("unshare", "--map-root-user", "--mount", "sh", "-c"),
    'mount -t tmpfs -o size=32m tmpfs disk && exec "$0" "$@"',
)


def client_of(serve: Running) -> httpx.Client:
    serve.wait_for("Ready on")
    url = re.findall(r"Ready on (http\S+)", serve.log)[0]
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(base_url=url, timeout=HANG_S, limits=limits, trust_env=False)


def status_of(http: httpx.Client, path: str) -> int | None:
    try:
        return http.get(path).status_code
    except httpx.TransportError:
        return None


def checks_again(http: httpx.Client) -> bool:
    until(lambda: status_of(http, "/readyz") == 200)
    return http.post("/v1/check", json=CHECK).json()["verdict"] == "grounded"


def test_children_that_die_or_hang_are_replaced_and_the_gateway_stops_first() -> None:
    with (
        small_serve(serve_silence_s=5, service_wait_s=HANG_S, http_drain_s=HANG_S) as serve,
        client_of(serve) as http,
    ):
        os.kill(child_pid(serve, "gateway"), signal.SIGKILL)
        os.kill(child_pid(serve, "verifier"), signal.SIGSTOP)
        serve.wait_for("The gateway ended on signal 9", "The verifier did not answer")
        assert checks_again(http)

        router = child_pid(serve, "router")
        os.kill(child_pid(serve, "nats-server"), signal.SIGSTOP)
        assert "NATS server has stopped answering" in http.get("/readyz").text
        serve.wait_for("The nats-server did not answer")
        assert checks_again(http)
        assert child_pid(serve, "router") == router, "a silent bus is not held against a service"

        Path(HOLD).touch()
        with http.stream(
            "POST", "/v1/check", json=CHECK, headers={"Accept": "text/event-stream"}
        ) as events:
            serve.process.terminate()
            until(lambda: status_of(http, "/healthz") is None)
            Path(HOLD).unlink()
            assert b'"grounded"' in events.read()
        assert serve.status() == 0
    assert "Traceback" not in serve.log, serve.log


def test_a_disk_that_fills_is_named_and_work_resumes_once_it_is_freed(tmp_path: Path) -> None:
    (disk := tmp_path / "disk").mkdir()
    if not shutil.which("unshare") or run(*ON_A_SMALL_DISK, "true").returncode:
        pytest.skip("this system lets no user mount a file system in a namespace")
    with small_serve(*ON_A_SMALL_DISK, home=disk / "home") as serve, client_of(serve) as http:
        disk = Path(f"/proc/{serve.process.pid}/root{disk}")
        home, filler = disk / "home", disk / "filler"

        def assert_refused(**settings: object) -> None:
            answers = [http.post("/v1/check", json=CHECK), *map(http.get, ("/healthz", "/readyz"))]
            for each in answers:
                assert each.status_code == 503 and "The disk" in each.text, (each.url, each.text)
            with Client(**settings) as client, pytest.raises(UnavailableError, match="The disk"):
                client.check(TRUE, [TRUE])

        report = http.post("/v1/check", json=CHECK | {"run_id": "before"}).json()
        filler.write_bytes(bytes(shutil.disk_usage(disk).free - 2_500_000))
        serve.wait_for("No new work is taken")
        assert_refused(nats_url=(home / "nats.url").read_text().strip())
        assert http.get("/v1/runs/before").json() == report

        with filler.open("ab", buffering=0) as file, pytest.raises(OSError) as full:
            while True:
                file.write(bytes(2**20))
        assert full.value.errno == errno.ENOSPC
        serve.wait_for("The nats-server is stopped")
        assert_refused(home=home)

        filler.unlink()
        assert checks_again(http)
        assert status_of(http, "/healthz") == 200
        assert http.get("/v1/runs/before").json() == report
