"""`groundwire serve` and `groundwire run`, from their start to their end."""

import asyncio
import json
import re
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from support.bus import Bus
from support.network import PASSWORD, NatsServer, closed_port, silent_port
from support.processes import Running, Served, complaint, groundwire, no_models
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE
from support.waiting import HANG_S

from groundwire import AsyncClient, Client, UnavailableError, nats_server
from groundwire_shared.addresses import without_credentials
from groundwire_shared.bus.connection import connect, disconnect
from groundwire_shared.settings import Settings

ANY_PORT = ("serve", "--port", "0", "--nats-port", "0")
QUICK_SERVICES = [f"The {name} service is ready." for name in ("router", "extractor", "corrector")]
TROUBLE = re.compile("Traceback|Warning|Exception")


@pytest.fixture
def loading_for_ever(tmp_path: Path) -> Iterator[dict[str, object]]:
    """Variables under which the verifier waits for a download."""
    with silent_port() as port:
        yield no_models(tmp_path, port)


def test_it_listens_on_loopback_and_wants_the_password(served: Served) -> None:
    address = urlsplit(served.url)
    with socket.create_connection(("127.0.0.1", address.port)) as raw, raw.makefile() as lines:
        assert json.loads(lines.readline().removeprefix("INFO"))["host"] == "127.0.0.1"
    with (
        Client(nats_url=without_credentials(served.url)) as client,
        pytest.raises(UnavailableError, match=r"Authorization|password is wrong"),
    ):
        client.check(TRUE)
    assert str(address.password) not in served.serve.log


def test_its_files_are_private(served: Served) -> None:
    for name in (".", "nats", "nats.url", "nats/password", "nats/server.conf"):
        assert (served.home / name).stat().st_mode & 0o077 == 0, name


def test_a_second_serve_on_one_home(served: Served) -> None:
    url = served.url
    assert "Another `groundwire serve`" in complaint(groundwire(*ANY_PORT))
    assert served.url == url


def test_a_port_that_is_taken() -> None:
    with silent_port() as port:
        assert f"Port {port} is taken" in complaint(groundwire("serve", "--port", str(port)))


def test_no_nats_server(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    with pytest.raises(UnavailableError, match=r"apt install nats-server.*brew install"):
        nats_server.configure(tmp_path, 0)


def test_ctrl_c_while_loading_stops_every_child(loading_for_ever: dict[str, object]) -> None:
    Path("secrets.py").write_text("raise SystemExit('the working folder is not to be imported')")
    with Running(*ANY_PORT, **loading_for_ever) as serve:
        serve.wait_for(*QUICK_SERVICES)
        serve.process.send_signal(signal.SIGINT)
        assert serve.status() == 0
    assert not TROUBLE.search(serve.log), serve.log
    with Client() as client:
        assert client.check("Hello!").verdict == "no_claims", "checks run embedded again"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a child of its parent's end")
def test_even_a_killed_serve_leaves_no_child(loading_for_ever: dict[str, object]) -> None:
    with Running(*ANY_PORT, **loading_for_ever) as serve:
        serve.wait_for(*QUICK_SERVICES)
        serve.process.kill()
        serve.status()
    assert "Traceback" not in serve.log, serve.log


def test_on_a_given_bus_a_service_that_fails_stops_the_rest(
    nats_server: NatsServer, home: Path, tmp_path: Path
) -> None:
    done = groundwire(
        "serve", GROUNDWIRE_NATS_URL=nats_server.url, **no_models(tmp_path, closed_port())
    )
    assert done.returncode == 2
    assert "could not be downloaded" in done.stderr
    assert "The verifier ended with status 2" in done.stderr
    assert "Traceback" not in done.stderr
    assert PASSWORD not in done.stderr
    assert not (home / "nats.url").exists(), "it starts no server of its own"


async def test_replicas_as_separate_processes(nats_server: NatsServer) -> None:
    bus = Bus(nats_server.url, await connect(nats_server.url, Settings()))
    with ExitStack() as stack:
        router, *workers = [
            stack.enter_context(Running("run", name, GROUNDWIRE_NATS_URL=bus.url))
            for name in ("router", "extractor", "corrector")
        ]
        await bus.start("verifier", LITERAL_VERIFIER)
        async with AsyncClient(nats_url=bus.url, service_wait_s=HANG_S) as client:
            report = await client.check(f"{TRUE} {FALSE}", [TRUE], fix=True)
        assert report.correction
        assert report.correction.verdict == "grounded"
        await bus.stop()
        await disconnect(bus.connection)

        router.process.send_signal(signal.SIGINT)
        assert await asyncio.to_thread(router.status) == 0
        nats_server.kill()
        for worker in workers:
            worker.wait_for("The connection to NATS is lost")
            worker.process.terminate()
        for worker in workers:
            assert worker.status() == 0, "a replica stops even when its server has gone"
            assert not TROUBLE.search(worker.log), worker.log
