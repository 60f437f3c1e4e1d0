"""Whatever is wrong: status 2, and one line that names the cause."""

import signal
import socket
import sys
from pathlib import Path

import pytest
from support.network import PASSWORD, NatsServer, closed_port, forbidding_server, silent_port
from support.processes import Running, Served, complaint, groundwire, no_models, run

NEEDS_A_MODEL = ("check", "--text", "The hotel is by the sea.", "--source", "source.txt")


@pytest.fixture(autouse=True)
def _files(home: Path) -> None:
    Path("source.txt").write_text("The hotel stands on the coast.")
    Path("binary").write_bytes(bytes(range(256)))
    Path("long.txt").write_text("a" * 100_001)
    Path("broken.json").write_text('[{"answer": "A."}, {"answer": ')


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("check", "missing\x1b[2J[/b].md"), r"missing\x1b[2J[/b].md does not exist"),
        (("check", "--text", "A.", "--source", "binary"), "binary looks like binary data"),
        (("check", "-"), "it is empty"),
        (("check", "long.txt"), "100,001 characters; the limit is 100,000"),
        (("check", "--batch", "broken.json"), "JSON"),
        (("check",), "Give one of"),
        (("check", "-", "--source", "-"), "only once"),
        (("check", "-", "--sensitivity", "shy"), "sensitivity must be"),
        (("run", "oracle"), "No service is called 'oracle'"),
        (("run", "router"), "There is no bus"),
    ],
)
def test_bad_arguments(arguments: tuple[str, ...], cause: str) -> None:
    assert cause in complaint(groundwire(*arguments))


@pytest.mark.parametrize("command", [("check", "--text", "A."), ("run", "router"), ("serve",)])
def test_a_bus_that_is_not_there(command: tuple[str, ...]) -> None:
    url = f"nats://me:{PASSWORD}@127.0.0.1:{closed_port()}"
    message = complaint(groundwire(*command, GROUNDWIRE_NATS_URL=url))
    assert "Cannot connect to NATS" in message
    assert PASSWORD not in message


def test_a_service_that_is_not_there(nats_server: NatsServer) -> None:
    done = groundwire(
        *NEEDS_A_MODEL, GROUNDWIRE_NATS_URL=nats_server.url, GROUNDWIRE_SERVICE_WAIT_S=0.1
    )
    assert "`groundwire run router`" in complaint(done)


def test_a_model_that_cannot_be_downloaded(tmp_path: Path) -> None:
    done = groundwire(*NEEDS_A_MODEL, **no_models(tmp_path, closed_port()))
    assert "is not cached and could not be downloaded" in complaint(done)


def fetched(**variables: object) -> str:
    script = (
        "from groundwire_shared.models.hub import ENGLISH_ENTAILMENT, ModelUnavailableError\n"
        "try: print(ENGLISH_ENTAILMENT.fetch().is_dir())\n"
        "except ModelUnavailableError as error: print(error)"
    )
    done = run(sys.executable, "-c", script, **variables)
    assert done.stderr == "", "no retries, and no word of a download that never began"
    return done.stdout


def test_a_hub_that_refuses(tmp_path: Path) -> None:
    with forbidding_server() as url:
        private = url.replace("//", f"//me:{PASSWORD}@")
        message = fetched(**no_models(tmp_path, 0) | {"HF_ENDPOINT": private})
    assert "403" in message
    assert PASSWORD not in message


def test_a_hub_that_stalls(tmp_path: Path) -> None:
    with silent_port() as port:
        assert "timed out" in fetched(**no_models(tmp_path, port) | {"HF_HUB_ETAG_TIMEOUT": 1})


def test_a_cached_model_needs_no_hub(served: Served) -> None:
    assert fetched(HF_ENDPOINT=f"http://127.0.0.1:{closed_port()}", HF_HUB_OFFLINE=0) == "True\n"


def test_ctrl_c_during_a_download(tmp_path: Path) -> None:
    with (
        socket.create_server(("127.0.0.1", 0)) as hub,
        Running(*NEEDS_A_MODEL, **no_models(tmp_path, hub.getsockname()[1])) as check,
        hub.accept()[0],
    ):
        check.process.send_signal(signal.SIGINT)
        assert (check.status(), check.log) == (130, "")
