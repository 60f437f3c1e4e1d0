"""Times this checkout beside the first release. Usage: infra/just bench-release [LABELLED_FILE]"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from workload import typical_rows

RELEASE = "2730b2b"
ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 3
WARM = """
import json, sys, time
from groundwire import Client
with Client() as client:
    client.check("It is 2 km away, as a rule.", ["The model is loaded, usually 2,000 m off."])
    began = time.perf_counter()
    for row in json.load(sys.stdin):
        client.check(row["answer"], row["sources"], question=row.get("question"))
    print(time.perf_counter() - began)
"""
ASKING = """
import json, sys, time
from groundwire import Client
with Client() as client:
    client.ingest(sys.argv[1])
    client.ask("Who sells the pump?"), client.ask("Qui vend la chaudière ?")
    began = time.perf_counter()
    for question in json.load(sys.stdin):
        client.ask(question)
    print(time.perf_counter() - began)
"""
COLD = ["-m", "groundwire", "check", "--text", "The pump is a red one.", "--source", "source.txt"]


@contextmanager
def first_release():
    """A folder with its files."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def python_path(tree):
    parts = ("services", "shared", "contracts", "tests")
    return os.pathsep.join(str(tree / part) for part in parts)


def run(tree, arguments, given=""):
    """Runs Python on a tree's code, with an empty home and so with no cached results."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "source.txt").write_text("The pump is painted red.")
        environment = os.environ | {"PYTHONPATH": python_path(tree), "GROUNDWIRE_HOME": home}
        return subprocess.check_output(
            [sys.executable, *arguments], input=given, env=environment, cwd=home, text=True
        )


def warm_seconds(tree, rows):
    return float(run(tree, ["-c", WARM], json.dumps(rows))) / len(rows)


def question_seconds(tree, _):
    """Every sixth of the example scenarios, so that all kinds and both languages are asked."""
    files = sorted((ROOT / "examples/scenarios").glob("*.jsonl"))
    scenarios = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    asked = [scenario["turns"][0]["question"] for scenario in scenarios[::6]]
    arguments = ["-c", ASKING, ROOT / "examples/manuals"]
    return float(run(tree, arguments, json.dumps(asked))) / len(asked)


def cold_seconds(tree, _):
    began = time.perf_counter()
    run(tree, COLD)
    return time.perf_counter() - began


def main():
    rows = typical_rows(sys.argv[1] if len(sys.argv) > 1 else None)
    with first_release() as released:
        trees = released, ROOT
        timings = {
            "An answer": warm_seconds,
            "A cold check": cold_seconds,
            "A question": question_seconds,
        }
        for title, seconds in timings.items():
            rounds = [[seconds(tree, rows) for tree in trees] for _ in range(ROUNDS)]
            then, now = map(median, zip(*rounds, strict=True))
            print(f"{title}: {now:.2f} s, against {then:.2f} s. {then / now:.2f} times as fast.")


if __name__ == "__main__":
    main()
