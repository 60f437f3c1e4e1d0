"""Ingest's time and memory, and `ask` beside `check`. Usage: infra/just bench-ask [FILE]"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from workload import built_in_rows, empty_caches, request_of, typical_rows

from groundwire import Client

SIZES = (1_000, 10_000)
SECTIONS = 10
ANSWERABLE, ABSENT = 21, 9


def write_manuals(folder, chunks):
    """Each section is one chunk of about 700 characters: a fact, among other sentences."""
    filler = sorted(
        {
            s
            for row in built_in_rows()
            for s in row["sources"]
            if s[-1] == "." and "\n" not in s and len(s) < 200
        }
    )
    pick = random.Random(0)
    for manual in range(chunks // SECTIONS):
        sections = []
        for number in range(manual * SECTIONS, (manual + 1) * SECTIONS):
            text = f"Pump K{number} is inspected every {100 + number} hours."
            while len(text) < 650:
                text += " " + pick.choice(filler)
            sections.append(f"## Pump K{number}\n\n{text}")
        (folder / f"{manual}.md").write_text(f"# Plant {manual}\n\n" + "\n\n".join(sections))


def ingest(home, folder):
    """In a process of its own, whose peak memory is then that of an ingest."""
    with Client(home=home) as client:
        client.ingest(Path(folder) / "0.md")  # Loads the model.
        began = time.perf_counter()
        client.ingest(folder)
        seconds = time.perf_counter() - began
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        gigabytes = peak / (1e9 if sys.platform == "darwin" else 1e6)
        print(json.dumps([client.collections()[0].chunks, seconds, gigabytes]))


def timed(call, *arguments, **options):
    began = time.perf_counter()
    outcome = call(*arguments, **options)
    return time.perf_counter() - began, outcome


def ask_beside_check(home, rows):
    pick = random.Random(1)
    asked = [f"How often is pump K{pick.randrange(SIZES[0])} inspected?" for _ in range(ANSWERABLE)]
    asked += [f"Who composed symphony number {n} in D minor?" for n in range(ABSENT)]
    empty_caches()
    with Client(home=home) as client:
        client.ask("How often is pump K1 inspected?")
        client.check("It is 2 km away.", ["The model is loaded, 2,000 m off."])
        check = fmean(timed(client.check, **request_of(row))[0] for row in rows)
        results = [timed(client.ask, question) for question in asked]
    print(f"  A typical check takes {check:.2f} s.")
    for outcome in ("answered", "refused", "asked"):
        if seconds := [taken for taken, result in results if outcome in (result.outcome, "asked")]:
            mean = fmean(seconds)
            print(
                f"  {len(seconds)} {outcome}: {mean:.2f} s each, {mean / check:.2f} checks' worth."
            )


def main():
    rows, rates = typical_rows(sys.argv[1] if len(sys.argv) > 1 else None), []
    with tempfile.TemporaryDirectory() as work:
        # Before any model is loaded here: a child inherits its parent's peak.
        for size in SIZES:
            (folder := Path(work) / f"manuals-{size}").mkdir()
            write_manuals(folder, size)
            child = [sys.executable, __file__, "--ingest", f"{work}/{size}", folder]
            chunks, seconds, gigabytes = json.loads(subprocess.check_output(child))
            rates.append(seconds / chunks)
            print(f"{chunks:,} chunks take {seconds:.0f} s; memory peaks at {gigabytes:.2f} GB.")
        for size in SIZES:
            print(f"With {size:,} chunks:")
            ask_beside_check(f"{work}/{size}", rows)
    print(f"In the larger ingest, a chunk takes {rates[1] / rates[0]:.2f} times as long.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--ingest"]:
        ingest(*sys.argv[2:])
    else:
        main()
