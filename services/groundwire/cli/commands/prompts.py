"""`groundwire prompts`."""

from typing import Annotated

from typer import Argument

from groundwire.cli.commands.ingest import JsonOption


def prompts(
    name: Annotated[str | None, Argument(metavar="NAME", help="Print this one's text.")] = None,
    json: JsonOption = False,
) -> None:
    """List the prompts with their versions, and say which are long enough to be cached."""
    from groundwire.cli.terminal import print_line, print_rows, start
    from groundwire.prompt_list import PromptInfo, describe_prompts, text_of
    from groundwire_shared.printable import printable

    if name:
        print_line(printable(text_of(name, start())))
    else:
        print_rows(describe_prompts(start()), list(PromptInfo.model_fields), as_json=json)
