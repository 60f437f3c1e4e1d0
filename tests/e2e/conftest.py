from collections.abc import Iterator
from pathlib import Path

import pytest
from support.network import collecting
from support.processes import Running, Served


@pytest.fixture(scope="session")
def _serve(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Served]:
    home = tmp_path_factory.mktemp("served") / "home"
    with (
        collecting() as collector,
        Running(
            *("serve", "--port", "0", "--nats-port", "0"),
            GROUNDWIRE_HOME=home,
            GROUNDWIRE_LOG_LEVEL="debug",
            OTEL_EXPORTER_OTLP_ENDPOINT=collector.url,
            OTEL_BSP_SCHEDULE_DELAY=100,
        ) as serve,
    ):
        serve.wait_for("Ready on")
        yield Served(home, serve, collector)


@pytest.fixture
def served(_serve: Served, home: Path, monkeypatch: pytest.MonkeyPatch) -> Served:
    """The one `groundwire serve` with the real models. The test's commands find it by its home."""
    monkeypatch.setenv("GROUNDWIRE_HOME", str(_serve.home))
    return _serve
