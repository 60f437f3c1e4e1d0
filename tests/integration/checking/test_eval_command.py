import json

import pytest
from typer.testing import CliRunner

from groundwire import InvalidRequestError
from groundwire.cli import app

LABELLED = """Labelled answers
Response;Retrieved_Contexts;Hallucinated;Task
The van is a red one.;['The van is painted red.'];FALSE;colour
The van is blue.;['The van is painted red.'];TRUE;colour
The van has 9 seats.;['The van has 6 seats.'];TRUE;count
The van has 5 seats.;['The van has 6 seats.'];FALSE;count
"""


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_HOME", str(tmp_path / "home"))

    def evaluate(*options, text=LABELLED):
        (tmp_path / "rows.csv").write_text(text, encoding="utf-16")
        arguments = ["eval", str(tmp_path / "rows.csv"), *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return evaluate


def test_a_spreadsheet_is_scored_per_task(evaluate, tmp_path):
    evaluation = json.loads(evaluate("--json", "--recall", "1").stdout)
    precision = {
        part["name"]: part["figures"]["precision"]["value"] for part in evaluation["slices"]
    }
    assert precision == pytest.approx({"all": 2 / 3, "colour": 1, "count": 1 / 2})
    assert [(miss["row"], miss["words"]) for miss in evaluation["worst"]] == [
        ("Row 4 (line 6)", "5")
    ]
    assert evaluation["suggestions"][0]["recall"] == 1
    assert (tmp_path / "home" / "model-outputs.sqlite").exists()


@pytest.mark.parametrize(("gate", "status"), [("recall=1", 0), ("precision=0.9", 1)])
def test_the_gate_sets_the_exit_status(evaluate, gate, status):
    result = evaluate("--fail-under", gate)
    assert result.exit_code == status
    assert "flag everything" in result.stdout


def test_a_row_without_a_usable_label_is_named(evaluate):
    with pytest.raises(InvalidRequestError, match=r"Row 2 \(line 4\): hallucinated"):
        evaluate(text=LABELLED.replace("TRUE;colour", "perhaps;colour"))
