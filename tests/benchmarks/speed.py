"""The checker's speed and memory. Usage: infra/just bench-checker [LABELLED_FILE]"""

import asyncio
import itertools
import subprocess
import sys
import time

import numpy as np
from usual_recipe import UsualRecipe
from workload import empty_caches, request_of, typical_rows

from groundwire.bootstrap import EmbeddedRuns
from groundwire.evaluation import metrics
from groundwire.runner import Runner
from groundwire_shared.settings import load_settings

BOTH_LANGUAGES = """
import resource, sys
from groundwire import Client
with Client() as client:
    client.check("The pump is a red one.", ["The pump is painted red. " * 40])
    client.check("La pompe est de couleur rouge.", ["La pompe est peinte en rouge. " * 40])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e9 if sys.platform == "darwin" else 1e6))
"""


def groundwire(rows):
    """One answer at a time, with the models loaded and every cache of content empty."""
    empty_caches()
    settings = load_settings()
    runner = Runner(settings, EmbeddedRuns(settings))
    requests = [request_of(row) for row in rows]
    with asyncio.Runner() as loop:
        began = time.perf_counter()
        reports = [loop.run(runner.check(request)) for request in requests]
    return time.perf_counter() - began, reports


def accuracy(rows, risks, flagged):
    truth = np.array([row["hallucinated"] for row in rows])
    auroc = metrics.auroc(truth, np.array(risks))
    return f"AUROC {auroc:.2f}, {np.mean(truth == np.array(flagged)):.0%} of verdicts right"


def against_the_usual_recipe(rows):
    recipe = UsualRecipe()
    recipe.risk("It is warm.", ["The model is loaded."])
    began = time.perf_counter()
    risks = [recipe.risk(row["answer"], row["sources"]) for row in rows]
    theirs = time.perf_counter() - began
    ours, reports = groundwire(rows)
    flagged = [report.verdict == "hallucinated" for report in reports]
    our_risks = [1 if report.risk is None else report.risk for report in reports]
    print(
        f"Usual recipe: {theirs / len(rows):.2f} s per answer;",
        accuracy(rows, risks, np.array(risks) >= 0.5),
    )
    print(f"Groundwire:   {ours / len(rows):.2f} s per answer;", accuracy(rows, our_risks, flagged))
    print(f"Groundwire is {theirs / ours:.1f} times as fast.")


def growth(rows):
    ten = rows[:10]
    others = [text for row in rows for text in row["sources"]]
    apart, _ = groundwire(ten)
    padded, _ = groundwire([row | {"sources": ten_times(row["sources"], others)} for row in ten])
    print(f"Sources ten times longer take {padded / apart:.2f} times as long.")
    # The same sources for both, so that only the length of the answer differs.
    shared = [row | {"sources": sorted({s for r in ten for s in r["sources"]})} for row in ten]
    short, _ = groundwire(shared)
    long, _ = groundwire([shared[0] | {"answer": "\n\n".join(row["answer"] for row in ten)}])
    print(f"An answer ten times longer takes {long / (short / 10):.1f} times as long.")


def ten_times(sources, others):
    longer = list(sources)
    for text in itertools.cycle(text for text in others if text not in sources):
        if sum(map(len, longer)) >= 10 * sum(map(len, sources)):
            return longer
        longer.append(text)
    return longer


def main():
    rows = typical_rows(sys.argv[1] if len(sys.argv) > 1 else None)
    peak = subprocess.run([sys.executable, "-c", BOTH_LANGUAGES], capture_output=True, check=True)
    print(f"With both languages loaded, memory peaks at {float(peak.stdout):.2f} GB.")
    groundwire([{"answer": "It is 2 km away.", "sources": ["The model is loaded, 2,000 m off."]}])
    against_the_usual_recipe(rows)
    growth(rows)


if __name__ == "__main__":
    main()
