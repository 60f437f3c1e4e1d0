"""No test sees the developer's settings, home or collector."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support.network import NatsServer  # noqa: E402

TOOLS = Path(__file__).resolve().parents[1] / ".tools" / "bin"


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
    return tmp_path / "home"


@pytest.fixture
def nats_server(tmp_path: Path) -> Iterator[NatsServer]:
    """A real, empty server with JetStream and a password."""
    with NatsServer(tmp_path / "nats-server") as server:
        yield server
