"""The promises of `docker-compose.yml`, as far as they can be read without running it."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import install_nats
import pytest
from support.compose import CHECKOUT, COMPOSE, VARIABLE

from groundwire_shared.bus.readiness import SERVICES
from groundwire_shared.settings import Settings

CONTAINERS = COMPOSE["services"]


def make_secrets(folder: Path) -> dict[str, str]:
    folder.mkdir(exist_ok=True)
    subprocess.run([sys.executable, CHECKOUT / "infra" / "make_secrets.py", folder], check=True)
    return {file.name: file.read_text().strip() for file in folder.iterdir()}


@pytest.mark.parametrize("name", SERVICES)
def test_every_service_runs_and_can_be_scaled(name: str) -> None:
    service = CONTAINERS[name]
    assert service["command"] == ["run", name]
    assert "container_name" not in service
    assert ("ports" in service) == (name == "gateway")
    assert service["environment"]["GROUNDWIRE_HEALTH_FILE"] in service["healthcheck"]["test"][1]
    assert int(service["stop_grace_period"].removesuffix("s")) > 30


def test_every_variable_is_a_setting() -> None:
    given = {name for service in CONTAINERS.values() for name in service.get("environment", ())}
    known = {f"GROUNDWIRE_{name.upper()}" for name in Settings.model_fields}
    assert {name for name in given if name.startswith("GROUNDWIRE_")} <= known


def test_all_that_keeps_running_has_a_health_check() -> None:
    assert [name for name, it in CONTAINERS.items() if "healthcheck" not in it] == ["secrets"]


def test_ports_are_published_on_loopback_only() -> None:
    ports = [port for service in CONTAINERS.values() for port in service.get("ports", ())]
    assert {port.split(":")[0] for port in ports} == {"127.0.0.1"}
    assert "host" not in [service.get("network_mode") for service in CONTAINERS.values()]


@pytest.mark.parametrize("name", CONTAINERS)
def test_an_image_is_pinned_or_built_and_can_be_replaced(name: str) -> None:
    image = VARIABLE.fullmatch(CONTAINERS[name]["image"])
    assert image
    assert re.search(r":v?\d+\.\d+\.\d+", image[2]) or CONTAINERS[name]["pull_policy"] == "never"


def test_data_and_models_are_kept_in_volumes() -> None:
    kept = {"nats": "nats:/data", "qdrant": "qdrant:/qdrant/storage", "verifier": "models:/models"}
    for name, mount in kept.items():
        assert mount in CONTAINERS[name]["volumes"]
        assert mount.split(":")[0] in COMPOSE["volumes"]


def test_the_image_does_not_run_as_root() -> None:
    final_stage = (CHECKOUT / "infra" / "Dockerfile").read_text().split("\nFROM ")[-1]
    assert re.search(r"(?m)^USER [1-9]\d*:[1-9]\d*$", final_stage)
    assert not [name for name in SERVICES if "user" in CONTAINERS[name]]


@pytest.mark.parametrize("file", ["docker-compose.yml", "infra/nats.conf", "infra/Dockerfile"])
def test_no_password_is_shipped(file: str) -> None:
    text = re.sub(r"(?m)^\s*#.*", "", (CHECKOUT / file).read_text())
    assigned = (
        r"(?i)(pass(word)?|token|key|auth)\b(\s*[:=]\s*|[, ]+)(?!\$\$\(cat /secrets/)[\w$\"']"
    )
    assert not re.search(assigned, text)
    assert not re.search(r"://\S*@", text)


def test_secrets_are_generated_once_for_each_stack(tmp_path: Path) -> None:
    ours, theirs = make_secrets(tmp_path / "ours"), make_secrets(tmp_path / "theirs")
    assert make_secrets(tmp_path / "ours") == ours
    assert len({it[name] for it in (ours, theirs) for name in ("nats-token", "qdrant-key")}) == 4
    assert tomllib.loads(ours["groundwire.toml"]) == {
        "nats_token": ours["nats-token"],
        "qdrant_key": ours["qdrant-key"],
        "review_keys": ours["admin-key"],
        "document_keys": ours["admin-key"],
    }
    assert ours["nats-token"] in ours["nats.conf"]


def test_the_image_can_call_every_provider() -> None:
    dockerfile = (CHECKOUT / "infra" / "Dockerfile").read_text()
    extras = re.search(r'ARG EXTRAS="(.*)"', dockerfile)[1].split()
    listing = re.search(r'python3 -c "(.*)" \$EXTRAS > wanted.txt', dockerfile)[1]
    wanted = subprocess.check_output([sys.executable, "-c", listing, *extras], cwd=CHECKOUT)
    for package in (b"[openai]", b"[anthropic]", b"[bedrock]", b"psycopg"):
        assert package in wanted


def test_compose_and_the_installer_pin_the_same_nats() -> None:
    assert f"nats:{install_nats.VERSION.removeprefix('v')}-" in CONTAINERS["nats"]["image"]
