"""`groundwire dead-letters`."""

from typing import Annotated

from typer import Argument, Exit, Option, Typer

app = Typer(
    help="List and replay the messages that no retry could help.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command("list")
def list_(json: Annotated[bool, Option("--json", help="One JSON object each.")] = False) -> None:
    """List the dead letters, oldest first."""
    from groundwire.cli.actions import dead_letters as action

    action.on_the_bus(lambda letters: action.print_all(letters, as_json=json))


@app.command()
def show(number: Annotated[int, Argument(min=1, max=2**63)]) -> None:
    """Print the message that a dead letter holds."""
    from groundwire.cli.actions import dead_letters as action

    action.on_the_bus(lambda letters: action.print_body(letters, number))


@app.command()
def replay(
    numbers: Annotated[list[int] | None, Argument(min=1, max=2**63)] = None,
    every: Annotated[bool, Option("--all", help="Replay every dead letter.")] = False,
) -> None:
    """Send dead letters again, and remove them. A request runs under a new run_id."""
    from groundwire.cli.actions import dead_letters as action
    from groundwire_contracts.errors import InvalidRequestError

    if every == bool(numbers):
        raise InvalidRequestError("Give either the numbers of dead letters, or --all.")
    all_sent = action.on_the_bus(lambda letters: action.replay(letters, numbers or []))
    raise Exit(0 if all_sent else 2)
