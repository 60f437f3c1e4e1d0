"""`groundwire eval`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from groundwire.cli.check import SensitivityOption, ToolOption


def evaluate(
    file: Annotated[
        Path,
        Argument(
            help="Rows with `answer` and `hallucinated`, or with `question` and `answers`.",
            readable=False,
        ),
    ],
    collection: Annotated[
        str | None, Option(metavar="NAME", help="The collection to ask, or to check against.")
    ] = None,
    tool: ToolOption = None,
    model: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A language model, or `none`. Repeat it to compare several."),
    ] = None,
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
    """Score Groundwire on labelled answers, or on questions with their gold answers."""
    from groundwire.cli import evaluating
    from groundwire.cli.terminal import start
    from groundwire.options import AskOptions
    from groundwire.rows import read_labelled

    settings = start(tools=tool, sensitivity=sensitivity)
    rows, labelled = read_labelled(file, settings)
    options = evaluating.Options(
        evidence=AskOptions(collection=collection, tools=tool or []),
        models=model or [],
        fail_under=fail_under or [],
        suggest_for={"precision": precision, "recall": recall},
        worst=worst,
        fix=fix,
        cache=cache,
        as_json=json,
    )
    raise Exit(
        evaluating.evaluate_rows(rows, options, settings, are_questions=labelled == "question")
    )
