"""Trains the checker: chooses claims, trains adapters on them, and calibrates the risks."""

import json
import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter
from safetensors.numpy import save_file

from fit.calibration import calibrate, scored_answers
from fit.checker_network import CheckerNetwork
from fit.mix import TrainingExample, choose
from fit.probes import record_probes
from fit.sets import Quota, calibration_rows, held_out_rows, read_mix, training_rows
from fit.training import Plan, train
from groundwire_services.verifier.entailment.built_in import MODELS
from groundwire_services.verifier.entailment.cache import OutputCache
from groundwire_services.verifier.entailment.encoder import Encoder

_EXAMPLES = TypeAdapter(list[TrainingExample])
_MIX = Path(__file__).with_name("mix.toml")


def main(
    data: Annotated[Path, typer.Argument(help="Holds each set as NAME.jsonl.gz, at any depth.")],
    work: Annotated[Path, typer.Argument(help="Gets the results and the checkpoints.")],
    models: Annotated[
        list[str] | None, typer.Option("--model", help="english or multilingual.")
    ] = None,
    mix: Annotated[Path, typer.Option(help="How much of each set to use.")] = _MIX,
    start_from: Annotated[
        Path | None, typer.Option(help="A folder of adapters to go on training.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=0, help="The most steps, of 16 claims each.")
    ] = None,
    seed: int = 0,
    threads: Annotated[int, typer.Option(min=1)] = os.cpu_count() or 1,
) -> None:
    quotas = read_mix(mix)
    for model in models or quotas:
        if model not in MODELS or model not in quotas:
            raise typer.BadParameter(f"{model} is not one of {', '.join(MODELS)} in {mix.name}.")
        (folder := work / model).mkdir(parents=True, exist_ok=True)
        adapters, sets = work / f"{model}.safetensors", quotas[model].items()
        plan = Plan(seed, threads, steps, start_from and start_from / adapters.name)
        chosen = (_chosen(data, name, quota, folder, seed) for name, quota in sets if steps != 0)
        examples = [example for each in chosen for example in each]
        build = partial(CheckerNetwork, MODELS[model].fetch())
        save_file(train(build, examples, folder / "checkpoint.pt", plan), adapters)

        encoder = Encoder(MODELS[model], adapters)
        read = partial(
            OutputCache(folder / "outputs.sqlite").read, encoder.version, compute=encoder
        )
        rows = [row for name, quota in sets for row in calibration_rows(data, name, quota)]
        calibration = calibrate(scored_answers(rows, read, threads))
        (work / f"{model}.json").write_text(calibration.model_dump_json(indent=2) + "\n")
        record_probes(model, encoder, work)
        for name in quotas[model]:
            lines = (json.dumps(row) + "\n" for row in held_out_rows(data, name))
            (work / f"{name}.held-out.jsonl").write_text("".join(lines))
        print(f"Wrote {adapters}, with the thresholds {calibration.thresholds}.")


def _chosen(data: Path, name: str, quota: Quota, folder: Path, seed: int) -> list[TrainingExample]:
    """The set's claims. They are kept, so that a resumed run goes on with the same."""
    path = folder / f"{name}.claims.json"
    if not path.exists():
        path.write_bytes(_EXAMPLES.dump_json(choose(training_rows(data, name, quota), quota, seed)))
    examples = _EXAMPLES.validate_json(path.read_bytes())
    print(f"{name}: {len(examples)} claims")
    return examples


typer.run(main)
