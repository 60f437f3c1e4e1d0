"""From the traffic of a real `serve` to a labelled file, through a kill of its history."""

import json
from contextlib import suppress
from pathlib import Path

import psutil
from support.processes import Served, groundwire
from support.waiting import until

from groundwire import Client, UnavailableError

FACT = "The Q7 kettle holds 1.7 litres of water."


def test_runs_are_recorded_and_their_rows_check_as_they_did(served: Served) -> None:
    children = psutil.Process(served.serve.process.pid).children()
    [history] = [child for child in children if child.cmdline()[-1] == "history"]
    history.kill()
    tags = {"test": "history"}
    Path("kettle.md").write_text(f"# Kettle\n\n{FACT} It has a steel lid.\n")
    with Client() as client:
        report = client.check(FACT.replace("1.7", "7"), [FACT], tags=tags)
        client.ingest("kettle.md", collection="kettles")
        result = client.ask(
            "How much water does the Q7 kettle hold?", collection="kettles", tags=tags
        )
        client.delete_collection("kettles")

        def both() -> list[str] | None:
            with suppress(UnavailableError):
                if len(runs := client.history(tags=tags).runs) == 2:
                    return [run.verdict for run in runs]
            return None

        assert until(both) == ["answered", "hallucinated"]
        client.feedback(report.run_id, hallucinated=True, reference=FACT)
        client.feedback(result.run_id, hallucinated=False)
    exported = groundwire("history", "export", "--csv", "--tag", "test:history")
    Path("labels.csv").write_text(exported.stdout, encoding="utf-8")
    again = groundwire("check", "--batch", "labels.csv").stdout.splitlines()
    assert [json.loads(line)["verdict"] for line in again] == ["grounded", "hallucinated"]
