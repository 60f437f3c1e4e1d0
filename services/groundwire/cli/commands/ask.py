"""`groundwire ask`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from groundwire.cli.commands.check import ProfileOption, TagOption, ToolOption


def ask(
    question: Annotated[str | None, Argument(metavar="QUESTION")] = None,
    batch: Annotated[
        Path | None,
        Option(help="Answer each row of a JSON Lines, JSON, CSV or XLSX file.", readable=False),
    ] = None,
    collection: Annotated[
        str | None, Option(metavar="NAME", help="With no --tool, the default is `default`.")
    ] = None,
    tool: ToolOption = None,
    tag: TagOption = None,
    agent: Annotated[
        bool, Option("--agent", help="Plan several steps. It needs a language model.")
    ] = False,
    image: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="An image for the agent to read.", readable=False),
    ] = None,
    thread: Annotated[
        str | None, Option(metavar="ID", help="A conversation, so that follow-ups work.")
    ] = None,
    escalate: Annotated[
        bool, Option("--escalate", help="Put a refusal before a reviewer, and wait.")
    ] = False,
    profile: ProfileOption = None,
    json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Answer a question from a collection or from tools, with citations, or refuse.

    Exits with 0 for an answer, 1 for a refusal or a block, 3 if the search was cut short, and 2 if
    it could not run. A batch exits with 2 or 3 if a row does, and else with 0.
    """
    from groundwire.cli.actions import ask as action
    from groundwire.cli.terminal import start
    from groundwire.options import AskOptions
    from groundwire_contracts.errors import InvalidRequestError
    from groundwire_shared.history.client import tags_of

    if (question is None) == (batch is None):
        raise InvalidRequestError("Give either a question or --batch.")
    settings = start(tools=tool, profile=profile)
    options = AskOptions(collection=collection, tools=tool or [], escalate=escalate)
    options["tags"] = tags_of(tag or [])
    if batch and thread:
        raise InvalidRequestError("The rows of a batch run side by side, so they take no --thread.")
    options |= AskOptions(agent=agent, images=action.read_images(image or []), thread_id=thread)
    if batch:
        raise Exit(action.ask_batch(batch, options, settings))
    raise Exit(action.ask_one(question or "", options, settings, as_json=json))
