"""`groundwire doctor` and `--help`."""

import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from support.network import PASSWORD, NatsServer, closed_port
from support.processes import Served, groundwire, no_models, run

HEAVY = {
    "groundwire_contracts",
    "groundwire_shared",
    "groundwire_services",
    "rich",
    "numpy",
    "nats",
}


def doctor(status: int, **variables: object) -> str:
    done = groundwire("doctor", COLUMNS=500, **variables)
    assert (done.returncode, done.stderr) == (status, ""), done.stdout
    assert PASSWORD not in done.stdout
    return re.sub(" +", " ", done.stdout)


def test_all_is_well(served: Served) -> None:
    said = doctor(0)
    for line in ("ok nats-server", "ok English model", "ok bus", "ok verifier ready"):
        assert line in said
    assert str(urlsplit(served.url).password) not in said


def test_each_problem_comes_with_its_remedy(
    nats_server: NatsServer, home: Path, tmp_path: Path
) -> None:
    home.touch()
    said = doctor(
        1,
        **no_models(tmp_path, closed_port()) | {"HF_HUB_OFFLINE": 1},
        GROUNDWIRE_NATS_URL=nats_server.url,
        GROUNDWIRE_RETRYS=1,
        OTEL_EXPORTER_OTLP_ENDPOINT=f"http://me:{PASSWORD}@127.0.0.1:{closed_port()}",
    )
    for remedy in (
        "HF_HUB_OFFLINE is set. Unset it once",
        "Start the collector",
        "GROUNDWIRE_RETRYS is no setting",
        "Set GROUNDWIRE_HOME",
        "`groundwire run verifier`",
    ):
        assert remedy in said


def test_it_survives_bad_settings() -> None:
    assert "problem settings" in doctor(1, GROUNDWIRE_BUDGET_RETRIES="many")


def test_help_imports_nothing_heavy() -> None:
    done = run(sys.executable, "-X", "importtime", "-m", "groundwire", "check", "--help")
    assert "--source" in done.stdout
    assert not HEAVY & set(re.findall(r"\| +(\w+)", done.stderr))
