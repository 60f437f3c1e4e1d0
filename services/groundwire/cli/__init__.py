"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import atexit
import os
import sys
import threading
from contextlib import suppress

import typer

from groundwire.cli.commands import (
    ask,
    check,
    dead_letters,
    evaluate,
    history,
    ingest,
    mcp,
    prompts,
    review,
    serve,
    tune,
)

COULD_NOT_RUN = 2

app = typer.Typer(
    help="Check what a language model says against evidence, and repair what is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(check.check)
app.command()(ingest.ingest)
app.command()(ask.ask)
app.command("eval")(evaluate.evaluate)
app.command()(tune.tune)
app.command()(prompts.prompts)
app.command()(serve.serve)
app.command()(serve.run)
app.command()(serve.doctor)
app.command()(mcp.mcp)
app.add_typer(ingest.collections, name="collections")
app.add_typer(ingest.documents, name="documents")
app.add_typer(tune.profiles, name="profiles")
app.add_typer(review.app, name="review")
app.add_typer(history.app, name="history")
app.add_typer(dead_letters.app, name="dead-letters")


def main() -> None:
    status = COULD_NOT_RUN  # Python's own status for a crash is 1, which means "hallucinated".
    atexit.register(lambda: _exit_if_threads_remain(status))  # Registered first, it runs last.
    try:
        app(prog_name="groundwire")
    except SystemExit as end:
        status = int(end.code or 0)
    except Exception as error:
        from groundwire.cli.terminal import print_error

        print_error(error)
    sys.exit(status)


def _exit_if_threads_remain(status: int) -> None:
    """Exits at once if a thread remains. Python would abort in one that is loading a model."""
    if threading.active_count() > 1:
        with suppress(OSError):
            print(end="", flush=True)
        os._exit(status)
