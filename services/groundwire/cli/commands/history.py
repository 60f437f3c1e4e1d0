"""`groundwire history`."""

from typing import Annotated

from typer import Argument, BadParameter, Context, Option, Typer

from groundwire.cli.commands.review import Json

app = Typer(rich_markup_mode=None)

_LISTED = 50

RunId = Annotated[str, Argument(metavar="RUN", help="A run_id or a record_id.")]
Claim = Annotated[
    int | None, Option(min=0, metavar="INDEX", help="One claim, as `show` numbers them, from 0.")
]
Verdicts = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="Such as hallucinated or refused. Repeat it for any of several."),
]
Kinds = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="A kind of fault, such as wrong_value. Repeat it likewise."),
]
Tags = Annotated[
    list[str] | None, Option(metavar="NAME:VALUE", help="A tag. Repeat it for all of several.")
]
Since = Annotated[
    str | None,
    Option(metavar="TIME", help="An age such as 30m, 12h or 7d, or an ISO date or time, in UTC."),
]
Until = Annotated[str | None, Option(metavar="TIME", help="Like --since, and not included.")]
Words = Annotated[str, Option(metavar="WORDS", help="Words of the question or the answer.")]


@app.callback(invoke_without_command=True)
def history(
    context: Context,
    verdict: Verdicts = None,
    kind: Kinds = None,
    tag: Tags = None,
    since: Since = None,
    until: Until = None,
    text: Words = "",
    limit: Annotated[int, Option(min=1, metavar="COUNT", help="The most runs to list.")] = _LISTED,
    json: Json = False,
) -> None:
    """List the runs that have ended, newest first, or use a command to see and label them."""
    if command := context.invoked_subcommand:
        if any((verdict, kind, tag, since, until, text, json, limit != _LISTED)):
            raise BadParameter(f"put the options after `{command}`.")
        return
    from groundwire.cli.actions import history as action

    filter = action.filter_of(verdict, kind, tag, since, until, text)
    action.print_runs(filter, limit, as_json=json)


@app.command()
def show(run: RunId, json: Json = False) -> None:
    """Print a run's report and its feedback."""
    from groundwire.cli.actions import history as action

    action.print_record(run, as_json=json)


@app.command()
def stats(
    verdict: Verdicts = None,
    kind: Kinds = None,
    tag: Tags = None,
    since: Since = None,
    until: Until = None,
    text: Words = "",
    interval: Annotated[str, Option(metavar="NAME", help="day or hour.")] = "day",
    time_zone: Annotated[str, Option(metavar="NAME", help="Such as Europe/Paris.")] = "UTC",
    json: Json = False,
) -> None:
    """Count runs by period, verdict and kind of fault. By default, over 30 days."""
    from groundwire.cli.actions import history as action

    filter = action.filter_of(verdict, kind, tag, since, until, text)
    action.print_stats(filter, interval, time_zone, as_json=json)


@app.command()
def feedback(
    run: RunId,
    hallucinated: Annotated[
        bool | None, Option("--hallucinated/--faithful", help="What the text really is.")
    ] = None,
    claim: Claim = None,
    reference: Annotated[str | None, Option(help="The text as it should be.")] = None,
    note: Annotated[str, Option(help="A remark to keep with the label.")] = "",
    withdraw: Annotated[bool, Option("--withdraw", help="Take your label back.")] = False,
) -> None:
    """Label a run's answer, or one of its claims."""
    if withdraw == (hallucinated is not None):
        raise BadParameter("give one of --hallucinated, --faithful and --withdraw.")
    if withdraw and (note or reference is not None):
        raise BadParameter("--withdraw takes no --note or --reference.")
    from groundwire.cli.actions import history as action

    action.label(run, hallucinated, claim, reference, note)


@app.command()
def export(
    verdict: Verdicts = None,
    kind: Kinds = None,
    tag: Tags = None,
    since: Since = None,
    until: Until = None,
    text: Words = "",
    csv: Annotated[bool, Option("--csv", help="Print CSV in place of JSON Lines.")] = False,
) -> None:
    """Print feedback and reviewers' decisions as a labelled file, for `eval` and `tune`."""
    from groundwire.cli.actions import history as action

    filter = action.filter_of(verdict, kind, tag, since, until, text)
    action.export(filter, "csv" if csv else "jsonl")


@app.command()
def delete(run: RunId) -> None:
    """Delete a run from the history, and its result and events from the bus."""
    from groundwire.cli.actions import history as action

    action.delete(run)
