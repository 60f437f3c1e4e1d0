"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import sys

import typer

from groundwire.cli import check, evaluate, operate

COULD_NOT_RUN = 2

app = typer.Typer(
    help="Check what a language model says against evidence, and repair what is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(check.check)
app.command("eval")(evaluate.evaluate)
app.command()(operate.serve)
app.command()(operate.run)
app.command()(operate.doctor)


def main() -> None:
    try:
        app(prog_name="groundwire")
    except Exception as error:
        from groundwire.cli.terminal import complain

        # Python would exit with 1, which to a caller means "hallucinated".
        complain(error)
        sys.exit(COULD_NOT_RUN)
