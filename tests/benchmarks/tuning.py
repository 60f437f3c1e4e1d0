"""What a profile gains on other documents, for each number of labels.

usage: tuning.py LABELLED_FILE...

The models' outputs are kept under GROUNDWIRE_HOME, so only the first run waits for them.
"""

import gzip
import hashlib
import json
import random
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from groundwire.batch_files import read_labelled
from groundwire.evaluation.checks import model_cache_of
from groundwire.tuning.comparison import Comparison
from groundwire.tuning.reading import read_examples
from groundwire.tuning.tune import tune
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.settings import Settings

LABELS, DRAWS = (50, 100, 200, 300), 10
FOR_THE_METHOD = {"expertqa": 35, "quintd": 35, "tau": 100}
"""The percentage of each set's documents that the method was chosen on. They are left out."""
UP_TO = {"quintd": 60}
"""Quintd's answers are slow to check, so its last documents are left out too."""


def percentile_of(document):
    return int(hashlib.sha256(f"tuning {document}".encode()).hexdigest(), 16) % 100


def examples_of(path, settings):
    name = path.name.split(".")[0]
    wanted = range(FOR_THE_METHOD.get(name, 0), UP_TO.get(name, 100))
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        lines = [line for line in file if percentile_of(json.loads(line)["group"]) in wanted]
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "rows.jsonl")).write_text("".join(lines), encoding="utf-8")
        rows, _ = read_labelled(copy, settings)
    return list(read_examples(rows, settings, model_cache_of(settings)))


def split(examples, labels, seed):
    """So many examples to fit on, and those of all the documents that they leave untouched."""
    by_document = defaultdict(list)
    for example in examples:
        by_document[example.document].append(example)
    documents = random.Random(seed).sample(sorted(by_document), len(by_document))
    seen = [example for document in documents for example in by_document[document]][:labels]
    used = {example.document for example in seen}
    return seen, [example for example in examples if example.document not in used]


def draw(examples, labels, seed):
    """Whether the profile is saved, the figures before and after it, and the seconds to fit it."""
    seen, others = split(examples, labels, seed)
    began = time.process_time()
    try:
        tuning = tune(seen)
    except InvalidRequestError:  # Too few of one kind.
        return None
    seconds = time.process_time() - began
    return tuning.accepted, *Comparison(others, [tuning.profile] * len(others)).figures(), seconds


def report(examples, labels):
    draws = [each for seed in range(DRAWS) if (each := draw(examples, labels, seed))]
    if len(draws) < 2:
        return
    saved, before, after, seconds = zip(*draws, strict=True)
    print(f"  {labels} labels: {len(draws)} of {DRAWS} fitted, {sum(saved)} saved, ", end="")
    print(f"{fmean(seconds):.0f} s each")
    for name in before[0]:
        old, new = ([figures[name] for figures in side] for side in (before, after))
        served = [b if is_saved else a for a, b, is_saved in zip(old, new, saved, strict=True)]
        spread = stdev(b - a for a, b in zip(old, new, strict=True))
        print(
            f"    {name:29} none {fmean(old):.3f}, every profile {fmean(new):.3f} "
            f"(sd of change {spread:.3f}), only saved ones {fmean(served):.3f}",
            flush=True,
        )


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        examples = examples_of(path, Settings())
        false = sum(example.is_false for example in examples)
        print(f"{path.name}: {len(examples)} rows, {false} hallucinated", flush=True)
        for labels in LABELS:
            if labels + min(LABELS) <= len(examples):
                report(examples, labels)
