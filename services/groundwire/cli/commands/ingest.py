"""`groundwire ingest`, `collections` and `documents`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

CollectionOption = Annotated[str, Option(metavar="NAME", help="The collection.")]
JsonOption = Annotated[bool, Option("--json", help="One JSON object each.")]

collections = Typer(
    help="List and delete collections.", no_args_is_help=True, rich_markup_mode=None
)
documents = Typer(
    help="List and delete a collection's documents.", no_args_is_help=True, rich_markup_mode=None
)


def ingest(
    paths: Annotated[
        list[Path], Argument(metavar="PATH", help="Files and folders.", readable=False)
    ],
    collection: CollectionOption = "default",
    prune: Annotated[
        bool, Option("--prune", help="Remove the documents whose files have left these folders.")
    ] = False,
    exclude: Annotated[
        list[str] | None,
        Option(metavar="PATTERN", help="In folders, leave out such files or folders, as '*.png'."),
    ] = None,
    json: Annotated[bool, Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Add files to a collection: Markdown, HTML, PDF, DOCX, XLSX, PPTX, e-mail, CSV and more.

    Unchanged files are skipped, and changed ones replaced. Exits with 0 if every file was read,
    1 if some were not, and 2 if the ingest could not run.
    """
    from groundwire.cli.actions import ingest as action

    raise Exit(action.ingest_paths(paths, collection, prune, exclude or [], as_json=json))


@collections.command("list")
def list_collections(json: JsonOption = False) -> None:
    """List the collections."""
    from groundwire.cli.actions import ingest as action

    action.print_collections(as_json=json)


@collections.command("delete")
def delete_collection(name: str) -> None:
    """Delete a collection. The files that it was read from stay."""
    from groundwire.cli.actions import ingest as action

    action.delete_collection(name)


@documents.command("list")
def list_documents(collection: CollectionOption = "default", json: JsonOption = False) -> None:
    """List the documents."""
    from groundwire.cli.actions import ingest as action

    action.print_documents(collection, as_json=json)


@documents.command("delete")
def delete_documents(names: list[str], collection: CollectionOption = "default") -> None:
    """Delete documents, by the names that `list` shows. A file's name stands for all its rows."""
    from groundwire.cli.actions import ingest as action

    action.delete_documents(names, collection)
