import pytest

from groundwire import Client

MANUAL = """# Pump

## Pressure

The normal working pressure is between 2.5 and 4 bar.

## Tripping

If the pump trips after ten minutes, the motor is too hot. A blocked filter makes the motor hot.
"""


@pytest.fixture
def manual(tmp_path):
    (file := tmp_path / "pump.md").write_text(MANUAL)
    return file


@pytest.fixture
def scripted(model, monkeypatch):
    """Only the stages that an agent cannot do without use the model."""
    monkeypatch.setenv("GROUNDWIRE_LLM_STAGES", "plan,research,diagnose,perceive,write,judge")
    monkeypatch.setenv("GROUNDWIRE_GUARD_CLASSIFIER", "false")
    model.script(judge={"answers_it": True})
    return model


@pytest.fixture
def ask(scripted, manual):
    def asking(question: str = "Is 3.2 bar within the range?", settings=None, **options):
        with Client(**settings or {}) as client:
            client.ingest(manual)
            return client.ask(question, agent=True, **options)

    return asking
