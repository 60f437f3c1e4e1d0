"""`groundwire eval`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from groundwire.cli.commands.check import ProfileOption, SensitivityOption, ToolOption


def evaluate(
    file: Annotated[
        Path | None,
        Argument(
            metavar="FILE",
            help="Rows with `answer` and `hallucinated`, with `question` and `answers`, "
            "or with `turns`.",
            readable=False,
        ),
    ] = None,
    collection: Annotated[
        str | None, Option(metavar="NAME", help="The collection to ask, or to check against.")
    ] = None,
    tool: ToolOption = None,
    model: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A language model, or `none`. Repeat it to compare several."),
    ] = None,
    sensitivity: SensitivityOption = None,
    profile: ProfileOption = None,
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
    url: Annotated[
        str | None,
        Option("--url", metavar="URL", help="The gateway for scenarios, if not the local one."),
    ] = None,
    save: Annotated[
        Path | None,
        Option(metavar="FILE", help="Store the scenarios' runs. Give it to `eval` to replay them."),
    ] = None,
    replay: Annotated[
        str | None, Option(metavar="RUN_ID", help="Ask a kept run's question again, and compare.")
    ] = None,
    generate: Annotated[
        int | None, Option(min=1, metavar="N", help="Print up to N scenarios from the collection.")
    ] = None,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Score Groundwire on labelled answers, on questions with gold answers, or on scenarios."""
    from groundwire.batch_files import read_labelled
    from groundwire.cli.actions import evaluate as action
    from groundwire.cli.actions import scenarios
    from groundwire.cli.terminal import start
    from groundwire.evaluation.scenarios.files import read_scripts
    from groundwire.options import AskOptions
    from groundwire_contracts.errors import InvalidRequestError
    from groundwire_contracts.requests import DEFAULT_COLLECTION

    if sum(given is not None for given in (file, replay, generate)) != 1:
        raise InvalidRequestError("Give one of a file, --replay RUN_ID and --generate N.")
    settings = start(tools=tool, sensitivity=sensitivity, profile=profile)
    for_rows = {"model": model, "precision": precision, "recall": recall}
    for_scenarios = {"url": url, "save": save}
    if generate:
        for_scores = {"tool": tool, "sensitivity": sensitivity, "fail-under": fail_under}
        _refuse(for_rows | for_scenarios | for_scores | {"profile": profile}, "--generate")
        scenarios.generate_scenarios(generate, collection or DEFAULT_COLLECTION, settings)
        return

    # A pipe can be read only once, so there the flags have to say what it holds.
    scripts = read_scripts(file, settings) if file and (file.is_file() or url or save) else []
    if scripts or not file:
        _refuse(for_rows, "scenarios")
        if file and save and save.exists() and file.exists() and save.samefile(file):
            raise InvalidRequestError("--save would replace the file that is played.")
        chosen = sensitivity and settings.sensitivity
        flags = {"collection": collection, "tools": tool, "sensitivity": chosen, "profile": profile}
        given = {name: value for name, value in flags.items() if value}
        how = scenarios.ScenarioFlags(url, given, save, fail_under or [], worst, as_json=json)
        raise Exit(scenarios.evaluate_scenarios(scripts or replay or "", how, settings))

    _refuse(for_scenarios, "a file whose rows have no `turns`")
    rows, labelled = read_labelled(file, settings)
    options = action.EvaluationFlags(
        evidence=AskOptions(collection=collection, tools=tool or []),
        models=model or [],
        fail_under=fail_under or [],
        suggest_for={"precision": precision, "recall": recall},
        worst=worst,
        fix=fix,
        cache=cache,
        as_json=json,
    )
    raise Exit(action.evaluate_rows(rows, options, settings, are_questions=labelled == "question"))


def _refuse(flags: Mapping[str, object], what: str) -> None:
    from groundwire_contracts.errors import InvalidRequestError

    if given := [name for name, value in flags.items() if value is not None]:
        raise InvalidRequestError(f"--{given[0]} does not go with {what}.")
