"""`groundwire eval`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from groundwire.cli.check import SensitivityOption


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
    from groundwire.rows import read_labelled
    from groundwire_contracts.errors import InvalidRequestError

    settings = start(sensitivity=sensitivity)
    rows, labelled = read_labelled(file, settings)
    options = evaluating.Options(collection, fail_under or [], worst, as_json=json)
    if labelled == "answer":
        status = evaluating.score_answers(
            rows,
            options,
            settings,
            {"precision": precision, "recall": recall},
            fix=fix,
            cache=cache,
        )
        raise Exit(status)
    if precision is not None or recall is not None:
        raise InvalidRequestError("--precision and --recall are for labelled answers.")
    raise Exit(evaluating.score_questions(rows, options, settings))
