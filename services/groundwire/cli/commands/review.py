"""`groundwire review`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

app = Typer(help="Work through the runs that wait for a person.", rich_markup_mode=None)

ReviewId = Annotated[str, Argument(metavar="REVIEW")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Note = Annotated[str, Option(help="For the caller and the audit.")]
Sources = Annotated[
    list[Path] | None, Option("--source", metavar="FILE", help="A document.", readable=False)
]


@app.callback(invoke_without_command=True)
def by_default(context: Context) -> None:
    if not context.invoked_subcommand:
        list_()


@app.command("list")
def list_(json: Json = False) -> None:
    """List those that wait, oldest first."""
    from groundwire.cli.actions import review as action

    action.print_queue(as_json=json)


@app.command()
def show(review: ReviewId, json: Json = False) -> None:
    """Print what is to be decided."""
    from groundwire.cli.actions import review as action

    action.print_dossier(review, as_json=json)


@app.command()
def approve(review: ReviewId, note: Note = "") -> None:
    """Find the answer right, and let it go out as it is."""
    from groundwire.cli.actions import review as action

    action.decide(review, "approve", note)


@app.command()
def reject(review: ReviewId, note: Note = "") -> None:
    """Find the answer wrong. That of a question is withheld."""
    from groundwire.cli.actions import review as action

    action.decide(review, "reject", note)


@app.command()
def edit(
    review: ReviewId,
    text: Annotated[str, Option(help="The answer as it should be.")],
    source: Sources = None,
    note: Note = "",
    final: Annotated[
        bool, Option("--final", help="Let it go out with any verdict, without another review.")
    ] = False,
) -> None:
    """Replace the answer. The new one is checked too."""
    from groundwire.cli.actions import review as action

    action.decide(review, "edit", note, text=text, files=source or [], final=final)


@app.command()
def add_evidence(
    review: ReviewId,
    source: Sources = None,
    text: Annotated[str | None, Option(help="Evidence in your own words.")] = None,
    note: Note = "",
) -> None:
    """Send the run round again, with more sources."""
    from groundwire.cli.actions import review as action

    action.decide(review, "add_evidence", note, files=source or [], evidence=text)


@app.command()
def export(
    labels: Annotated[
        bool, Option("--labels", help="As a labelled file for `groundwire eval`.")
    ] = False,
) -> None:
    """Print the audit as JSON Lines."""
    from groundwire.cli.actions import review as action

    action.export(as_labels=labels)
