from pathlib import Path

import pytest

from groundwire import local_bus
from groundwire_contracts.errors import SettingsError
from groundwire_shared.addresses import without_credentials
from groundwire_shared.settings import Settings, load_settings


def test_flags_then_variables_then_the_file(monkeypatch: pytest.MonkeyPatch) -> None:
    Path("groundwire.toml").write_text("budget_retries = 1\nconcurrency = 1\nbatch_window = 1")
    monkeypatch.setenv("GROUNDWIRE_RETRIES", "2")
    monkeypatch.setenv("GROUNDWIRE_CONCURRENCY", "2")
    monkeypatch.setenv("GROUNDWIRE_BATCH_WINDOW", "")
    settings = load_settings(budget_retries=3, concurrency=None)
    assert (settings.budget_retries, settings.concurrency, settings.batch_window) == (3, 2, 1)
    assert load_settings(**settings.given()) == settings


@pytest.mark.parametrize(("text", "value"), [("0.3", 0.3), ("STRICT", "strict")])
def test_sensitivity(monkeypatch: pytest.MonkeyPatch, text: str, value: object) -> None:
    monkeypatch.setenv("GROUNDWIRE_SENSITIVITY", text)
    assert load_settings().sensitivity == value


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("retrys = 1", "unknown setting 'retrys'"),
        ("budget_retries = -1", "budget_retries: input should be greater than or equal to 0"),
        ("budget_deadline_s = nan", "budget_deadline_s"),
        ("budget_retries = ", "groundwire.toml cannot be read"),
    ],
)
def test_a_bad_setting_is_named(file: str, cause: str) -> None:
    Path("groundwire.toml").write_text(file)
    with pytest.raises(SettingsError, match=cause):
        load_settings()


def test_the_home_is_made_only_on_demand_and_is_private(home: Path) -> None:
    settings = load_settings()
    assert not home.exists()
    assert settings.usable_home().stat().st_mode & 0o777 == 0o700


def test_a_home_that_cannot_be_used(home: Path) -> None:
    home.touch()
    assert local_bus.bus_url(load_settings()) is None
    with pytest.raises(SettingsError, match=r"GROUNDWIRE_HOME .* cannot be written"):
        load_settings().usable_home()
    assert load_settings(home="~no-such-user/state").home.name == "state"


def test_the_local_bus_is_used_only_while_it_runs() -> None:
    settings = load_settings()
    with local_bus.advertised(settings.usable_home(), "nats://local"):
        assert local_bus.bus_url(settings) == "nats://local"
        assert local_bus.bus_url(load_settings(nats_url="nats://chosen")) == "nats://chosen"
    assert local_bus.bus_url(settings) is None


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("nats://host:4222", "nats://host:4222"),
        ("nats://me:secret@host", "nats://host"),
        ("secret@host", "host"),
        ("nats://me:secret,@/#secret@host", "nats://host"),
        ("nats://me:secret@a,tls://me:secret@b", "nats://a,tls://b"),
    ],
)
def test_an_address_is_shown_without_its_password(url: str, shown: str) -> None:
    assert without_credentials(url) == shown
    assert "secret" not in repr(load_settings(nats_url=url))


@pytest.mark.parametrize("name", [name for name in Settings.model_fields if name.endswith("_url")])
def test_an_address_from_a_file_loses_its_line_break(name, monkeypatch):
    address = "postgresql://host/history" if name == "history_url" else "http://host/v1"
    monkeypatch.setenv(f"GROUNDWIRE_{name.upper()}", f"{address}\n")
    assert getattr(load_settings(), name).get_secret_value() == address
