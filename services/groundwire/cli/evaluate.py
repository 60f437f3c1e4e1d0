"""`groundwire eval`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from groundwire.cli.check import SensitivityOption


def evaluate(
    file: Annotated[
        Path,
        Argument(help="Rows as for `check --batch`, each with `hallucinated`.", readable=False),
    ],
    sensitivity: SensitivityOption = None,
    fix: Annotated[
        bool, Option(help="Also correct the answers, and score the corrections.")
    ] = True,
    fail_under: Annotated[
        list[str] | None,
        Option(metavar="MEASURE=SCORE", help="Exit with 1 under this, as in f1=0.7."),
    ] = None,
    precision: Annotated[
        float | None, Option(min=0, max=1, help="Suggest a sensitivity with this precision.")
    ] = None,
    recall: Annotated[
        float | None, Option(min=0, max=1, help="Suggest a sensitivity with this recall.")
    ] = None,
    worst: Annotated[int, Option(min=0, help="How many of the worst misses to list.")] = 10,
    cache: Annotated[bool, Option(help="Keep the models' outputs under GROUNDWIRE_HOME.")] = True,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Score Groundwire on a labelled file."""
    from groundwire.cli.render_evaluation import render_evaluation
    from groundwire.cli.terminal import err, out, start, with_progress
    from groundwire.evaluation.gates import parse_gate
    from groundwire.evaluation.run import check_labelled, summarise
    from groundwire.evaluation.thresholds import suggest
    from groundwire.rows import read_rows

    settings = start(sensitivity=sensitivity)
    gates = [parse_gate(text) for text in fail_under or ()]
    rows = read_rows(file, max_bytes=settings.max_document_bytes, max_depth=settings.max_json_depth)
    model_cache = settings.usable_home() / "model-outputs.sqlite" if cache else None
    checked = check_labelled(rows, settings, fix=fix, model_cache=model_cache)
    outcomes = list(with_progress(checked, len(rows)))
    evaluation = summarise(outcomes, worst)
    if precision is not None:
        evaluation.suggestions.append(suggest(outcomes, "precision", precision))
    if recall is not None:
        evaluation.suggestions.append(suggest(outcomes, "recall", recall))
    if json:
        print(evaluation.model_dump_json(indent=2))
    else:
        out.print(render_evaluation(evaluation, cached=cache))
    failures = [failure for gate in gates if (failure := gate.failure(evaluation.slices[0]))]
    for failure in failures:
        err.print(f"Failed: {failure}")
    raise Exit(1 if failures else 0)
