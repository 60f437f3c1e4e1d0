"""`groundwire check` on the real models."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import pytest
from support.network import closed_port
from support.processes import GROUNDWIRE, Served, environment, groundwire

RIGHT, WRONG = "The hotel has 40 rooms.", "The hotel has 400 rooms."
SOURCE = ("--source", "source.txt")


@pytest.fixture(autouse=True)
def _source(served: Served) -> None:
    Path("source.txt").write_text(f"{RIGHT} Breakfast is served until ten.")


def batch(*rows: dict[str, Any] | str) -> tuple[str, str]:
    lines = (row if isinstance(row, str) else json.dumps(row) for row in rows)
    Path("rows.jsonl").write_text("\n".join(lines))
    return "--batch", "rows.jsonl"


@pytest.mark.parametrize(
    ("arguments", "status", "summary"),
    [
        (("--text", RIGHT, *SOURCE), 0, "GROUNDED"),
        (("--text", "Hello!", *SOURCE), 0, "NO CLAIMS"),
        (("--text", RIGHT), 3, "UNCHECKED"),
    ],
)
def test_the_exit_status(arguments: tuple[str, ...], status: int, summary: str) -> None:
    done = groundwire("check", *arguments)
    assert (done.returncode, done.stderr) == (status, "")
    assert done.stdout.splitlines()[-1].startswith(summary)


def test_a_fix_shows_the_wrong_words_the_quote_and_a_diff() -> None:
    done = groundwire("check", "-", *SOURCE, "--fix", stdin=WRONG)
    assert (done.returncode, done.stderr) == (1, "")
    for part in (">>400", "contradicted", f"source.txt: “{RIGHT}", f"- {WRONG}", f"+ {RIGHT}"):
        assert part in done.stdout


def test_offline_and_embedded_gives_the_report_of_the_bus(tmp_path: Path) -> None:
    Path("answer.md").write_text(f"{WRONG} Guests can have breakfast until **ten**.")
    check = ("check", "answer.md", *SOURCE, "--fix", "--json")
    on_the_bus = json.loads(groundwire(*check).stdout)
    done = groundwire(
        *check,
        GROUNDWIRE_HOME=tmp_path / "unused",
        HF_HUB_OFFLINE=1,
        HF_ENDPOINT=f"http://127.0.0.1:{closed_port()}",
    )
    assert (done.returncode, done.stderr) == (1, "")
    anonymous = {"run_id": None, "trace_id": None}
    assert json.loads(done.stdout) | anonymous == on_the_bus | anonymous
    assert on_the_bus["correction"]["verdict"] == "grounded"
    assert ["@" in model for model in on_the_bus["models"]] == [True]
    assert not (tmp_path / "unused").exists()


def test_a_batch_keeps_its_order_and_names_its_bad_rows() -> None:
    rows = batch(
        {"id": "a", "answer": WRONG, "colour": "ignored"},
        '{"id": "b", "answer": ',
        {"id": "c", "answer": ""},
        {"id": "d", "answer": "a" * 100_001},
        {"id": "e", "answer": RIGHT},
    )
    done = groundwire("check", *rows, *SOURCE, "--min-faithfulness", "0")
    first, *bad, last = (json.loads(line) for line in done.stdout.splitlines())
    assert (first["id"], first["verdict"]) == ("a", "hallucinated")
    assert (last["id"], last["verdict"]) == ("e", "grounded")
    assert [row["error"]["message"][:6] for row in bad] == ["Row 2:", "Row 3:", "Row 4:"]
    assert (bad[2]["id"], bad[2]["error"]["code"]) == ("d", "limit_exceeded")
    assert done.returncode == 2
    [summary] = done.stderr.splitlines()
    assert all(part in summary for part in ("5 rows", "1 grounded", "1 hallucinated", "3 error"))


@pytest.mark.parametrize(
    ("options", "status", "says"),
    [
        (SOURCE, 1, "Mean faithfulness: 0.500"),
        ((*SOURCE, "--min-faithfulness", "0.5"), 0, "passed"),
        ((*SOURCE, "--min-faithfulness", "0.6"), 1, "failed"),
        ((), 3, "no claim was checked"),
        (("--min-faithfulness", "0"), 1, "failed"),
    ],
)
def test_the_status_of_a_batch(options: tuple[str, ...], status: int, says: str) -> None:
    done = groundwire("check", *batch({"answer": RIGHT}, {"answer": WRONG}), *options)
    assert done.returncode == status
    assert says in done.stderr


@pytest.mark.parametrize("arguments", [("--text", RIGHT), ("--batch", "rows.jsonl")])
def test_a_closed_pipe_is_no_verdict(arguments: tuple[str, str]) -> None:
    batch(*[{"answer": RIGHT}] * 20)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as stdout:
        command = [GROUNDWIRE, "check", *arguments, *SOURCE]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment())
    assert (done.returncode, done.stderr) == (141, b"")
