"""`groundwire ingest`, `ask` and their kin, through a running `serve`."""

import json
from pathlib import Path

from support.processes import CHECKOUT, Served, complaint, groundwire

from groundwire import Client

QUESTION = "How long does the warranty last?"


def test_from_ingest_to_delete(served: Served) -> None:
    Path("photo.png").write_bytes(b"\x89PNG")
    own = ("--collection", "pumps")
    done = groundwire("ingest", CHECKOUT / "examples" / "manuals", "photo.png", *own)
    assert (done.returncode, done.stdout[:14]) == (1, "pumps: 5 added")
    assert done.stderr.startswith("not read: photo.png is unsupported")

    done = groundwire("ask", QUESTION, *own, COLUMNS=500)
    assert (done.returncode, done.stderr) == (0, "")
    for part in (
        "two years",
        "aquila-p40.md, Warranty",
        "ANSWERED  retrieve → write → check → judge",
    ):
        assert part in done.stdout
    assert groundwire("ask", "Who wrote Hamlet?", *own).returncode == 1
    assert "There are: pumps." in complaint(groundwire("ask", QUESTION))
    assert groundwire("check", "--text", "The warranty lasts 5 years.", *own).returncode == 1

    Path("q.csv").write_text(f"Question;Answers\n{QUESTION};two years\nWho wrote Hamlet?;\n")
    done = groundwire("ask", "--batch", "q.csv", *own)
    outcomes = [json.loads(line)["outcome"] for line in done.stdout.splitlines()]
    assert (done.returncode, outcomes) == (0, ["answered", "refused"])
    done = groundwire("eval", "q.csv", *own, "--fail-under", "near_miss_refused=0.5")
    assert "absent_refused 1.000" in " ".join(done.stdout.split())
    assert (done.returncode, "could not be measured" in done.stderr) == (1, True)

    assert "Chaudière Boréale B12" in groundwire("documents", "list", *own, COLUMNS=500).stdout
    assert groundwire("collections", "delete", "pumps").returncode == 0
    assert groundwire("collections", "list").stderr == "There are none.\n"


def test_a_second_process_is_told_what_to_do() -> None:
    with Client() as client:
        client.collections()
        assert "start `groundwire serve` first" in complaint(groundwire("collections", "list"))
    with Client() as client:
        assert client.collections() == [], "closing a client lets go of the index"


def test_a_source_is_read_as_ingest_reads_it(served: Served) -> None:
    Path("a.html").write_text(
        "<nav>The hotel has 400 rooms.</nav><p>The hotel has <b>40</b> rooms."
    )
    Path("b.txt").write_text("First page.\fBreakfast ends at ten.\f")
    answer = "The hotel has 400 rooms. Breakfast ends at ten."
    done = groundwire(
        "check", "--text", answer, "--source", "a.html", "--source", "b.txt", "--json"
    )
    rooms, breakfast = json.loads(done.stdout)["claims"]
    assert (rooms["verdict"], breakfast["evidence"][0]["page"]) == ("contradicted", 2)
