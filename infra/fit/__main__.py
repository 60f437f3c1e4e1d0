"""Fits both heads, and writes out the rows that were held back, for `groundwire eval`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from fit.conversations import conversation_rows
from fit.corruptions import with_false_twins
from fit.examples import examples_of, is_held_out, read_set
from fit.samples import Sample, make_samples
from fit.thresholds import choose_thresholds
from fit.training import Prediction, by_answer, fit_head, predict
from fit.vectors import VectorStore
from groundwire.evaluation.metrics import auroc
from groundwire_services.router.output.scores import combined_risk
from groundwire_services.verifier.entailment.built_in import MODELS, head_file
from groundwire_services.verifier.entailment.encoder import Encoder

# For each set, how many of its first rows are used. None is all of them.
SETS: dict[str, dict[str, int | None]] = {
    "english": dict.fromkeys(
        ["ragtruth", "bump", "summedits", "fever_symmetric", "expertqa", "wice", "d2t"]
    )
    | {"sgd": 3000, "infotabs": 1000},
    # No French set marks the false words, so this head learns that from English ones.
    "multilingual": {
        "rte3_fr": None,
        "fever_symmetric": None,
        "bump": None,
        "ragtruth": 420,
        "summedits": 500,
        "sgd": 400,
    },
}


def main(
    data: Annotated[Path, typer.Argument(help="Holds each set as NAME.jsonl.gz.")],
    work: Annotated[Path, typer.Argument(help="Gets the models' states and the held-out rows.")],
    leave_out: Annotated[
        list[str] | None,
        typer.Option(help="Write no head: score this set with one fitted on the rest."),
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", help="english or multilingual.")
    ] = None,
) -> None:
    work.mkdir(parents=True, exist_ok=True)
    for model in models or SETS:
        samples = _samples(model, data, work)
        for name in leave_out or ():
            head, _ = fit_head([sample for sample in samples if sample.dataset != name])
            _show(f"{model}, left out", [predict(head, s) for s in samples if s.dataset == name])
        if not leave_out:
            head, predictions = fit_head(samples)
            head = replace(head, thresholds=choose_thresholds(predictions))
            head.save(head_file(model))
            _show(f"{model}, cross-validated", predictions)
            print(f"{model}, thresholds: {head.thresholds}")
    for name in {name for sets in SETS.values() for name in sets}:
        rows = filter(is_held_out, read_set(data / f"{name}.jsonl.gz"))
        (work / f"{name}.held-out.jsonl").write_text(
            "".join(json.dumps(row) + "\n" for row in rows)
        )


def _samples(model: str, data: Path, work: Path) -> list[Sample]:
    rows = [
        row
        for name, first in SETS[model].items()
        for row in read_set(data / f"{name}.jsonl.gz")[:first]
    ]
    rows = [row for row in rows if not is_held_out(row)]
    rows = [
        e for row in rows for e in (with_false_twins(row) if row["dataset"] == "sgd" else [row])
    ]
    rows += (row for row in conversation_rows() if model != "english" or row["lang"] == "en")
    examples = [example for row in rows for example in examples_of(row)]
    vectors = VectorStore(work / f"{model}.sqlite")
    if missing := vectors.missing(example.texts for example in examples):
        vectors.fill(missing, Encoder(MODELS[model].fetch()))
    return make_samples(examples, vectors)


def _show(title: str, predictions: Sequence[Prediction]) -> None:
    for name in sorted({prediction.sample.dataset for prediction in predictions}):
        answers = by_answer([p for p in predictions if p.sample.dataset == name])
        truth = np.array([claims[0].sample.example.row["hallucinated"] for claims in answers])
        risks = np.array([combined_risk([claim.risk for claim in claims]) for claims in answers])
        print(f"{title}: {name} AUROC {auroc(truth, risks):.3f}", flush=True)


typer.run(main)
