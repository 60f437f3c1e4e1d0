"""`groundwire tune` and `groundwire profiles`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

profiles = Typer(
    help="List and delete the profiles that `tune` has fitted.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


def tune(
    file: Annotated[
        Path,
        Argument(
            metavar="LABELLED",
            help="Rows with `answer`, their evidence and `hallucinated`, as for `eval`.",
            readable=False,
        ),
    ],
    name: Annotated[
        str, Option("--name", metavar="NAME", help="The name to save the profile under.")
    ] = "tuned",
    collection: Annotated[
        str | None, Option(metavar="NAME", help="The collection to check against.")
    ] = None,
    cache: Annotated[bool, Option(help="Keep the models' outputs under GROUNDWIRE_HOME.")] = True,
    json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Fit a profile on your labelled answers, so that checks raise fewer false alarms.

    Exits with 0 if the profile was saved, 1 if its gain was within the noise, and 2 if it could
    not be fitted.
    """
    from groundwire.cli.actions import tune as action

    raise Exit(action.tune_on(file, name, collection, cache=cache, as_json=json))


@profiles.command("list")
def list_profiles(
    json: Annotated[bool, Option("--json", help="One JSON object each.")] = False,
) -> None:
    """List the profiles."""
    from groundwire.cli.actions import tune as action

    action.print_profiles(as_json=json)


@profiles.command("delete")
def delete_profile(name: str) -> None:
    """Delete a profile. A request that names it is then refused."""
    from groundwire.cli.actions import tune as action

    action.delete_profile(name)
