"""No test sees the developer's settings, home or collector."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

pytest.register_assert_rewrite("support")

from support import containers  # noqa: E402
from support.network import NatsServer  # noqa: E402

if TYPE_CHECKING:
    from qdrant_client import QdrantClient

TOOLS = Path(__file__).resolve().parents[1] / ".tools" / "bin"


def pytest_report_header() -> list[str]:
    return [
        containers.choice("nats", otherwise="the local nats-server"),
        containers.choice("qdrant", otherwise="qdrant-client's local mode"),
    ]


@pytest.fixture(scope="session", autouse=True)
def _clean_environment(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("GROUNDWIRE_", "OTEL_")) or name in ("FORCE_COLOR", "COLUMNS"):
                patch.delenv(name)
        patch.setenv("GROUNDWIRE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("PATH", f"{TOOLS}{os.pathsep}{os.environ['PATH']}")
        patch.chdir(tmp_path_factory.mktemp("cwd"))  # Away from any groundwire.toml.
        yield


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The test's own GROUNDWIRE_HOME, which does not exist yet."""
    monkeypatch.setenv("GROUNDWIRE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.getLogger("groundwire"), "handlers", [])  # A command sets its own.
    return tmp_path / "home"


@pytest.fixture
def nats_server(tmp_path: Path) -> Iterator[NatsServer]:
    """A real, empty server with JetStream and a password."""
    kind = NatsServer if containers.obstacle("nats") else containers.NatsInContainer
    with kind(tmp_path / "nats-server") as server:
        yield server


@pytest.fixture
def qdrant(tmp_path: Path) -> Iterator["QdrantClient"]:
    """A client of an empty Qdrant."""
    from qdrant_client import QdrantClient  # Slow to import, and few tests need it.

    with ExitStack() as running:
        if containers.obstacle("qdrant"):
            client = QdrantClient(path=str(tmp_path / "qdrant"))
        else:
            url = running.enter_context(containers.qdrant_in_container())
            client = QdrantClient(url)
        yield running.enter_context(closing(client))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """In parallel, a file stays in one process, and so do all tests of one shared server."""
    for item in items:
        group = "served" if "served" in item.fixturenames else item.path.stem
        group = "postgres" if "postgres" in item.fixturenames else group
        item.add_marker(pytest.mark.xdist_group(group))
