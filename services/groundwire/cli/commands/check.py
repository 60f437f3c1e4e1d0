"""`groundwire check`."""

import threading
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

SensitivityOption = Annotated[
    str | None,
    Option(
        metavar="LEVEL", help="balanced, cautious, strict, or the risk from which a claim fails."
    ),
]
ProfileOption = Annotated[
    str | None, Option(metavar="NAME", help="A profile that `groundwire tune` fitted, or `none`.")
]
ToolOption = Annotated[
    list[str] | None,
    Option(
        metavar="NAME",
        help="wikipedia, wolfram, search, calculator, or one of your own. Repeat it for more.",
    ),
]
TagOption = Annotated[
    list[str] | None, Option(metavar="NAME:VALUE", help="A tag of the run. Repeat it for more.")
]


def check(
    file: Annotated[
        Path | None,
        Argument(metavar="FILE", help="The answer; - reads standard input.", readable=False),
    ] = None,
    text: Annotated[str | None, Option(help="The answer itself, in place of a file.")] = None,
    batch: Annotated[
        Path | None,
        Option(help="Check each row of a JSON Lines, JSON, CSV or XLSX file.", readable=False),
    ] = None,
    source: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="A file to check against. Repeat it for more.", readable=False),
    ] = None,
    messages: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="The conversation before the answer, as JSON in OpenAI's or Anthropic's form.",
            readable=False,
        ),
    ] = None,
    collection: Annotated[
        str | None,
        Option(metavar="NAME", help="A collection to search for what the sources leave open."),
    ] = None,
    tool: ToolOption = None,
    tag: TagOption = None,
    question: Annotated[str | None, Option(help="The question that was answered.")] = None,
    fix: Annotated[bool, Option("--fix", help="Also correct the answer.")] = False,
    sensitivity: SensitivityOption = None,
    profile: ProfileOption = None,
    min_faithfulness: Annotated[
        float | None,
        Option(
            min=0, max=1, help="With --batch: exit with 0 if the mean reaches this, else with 1."
        ),
    ] = None,
    json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Check an answer against sources, a collection and tools, in that order.

    Exits with 0 if it is grounded or makes no claims, 1 if it is hallucinated, 3 if it could not
    be checked in full, and 2 if the check could not run.
    """
    from groundwire_shared.text.language import language_identifier

    # Unpacking that model takes as long as the imports below, and can run beside them.
    threading.Thread(target=language_identifier, daemon=True).start()

    from groundwire.cli.actions import check as action
    from groundwire.cli.terminal import start
    from groundwire_contracts.errors import InvalidRequestError
    from groundwire_shared.history.client import tags_of

    if sum(given is not None for given in (file, text, batch)) != 1:
        raise InvalidRequestError("Give one of: a file with the answer, -, --text or --batch.")
    if min_faithfulness is not None and batch is None:
        raise InvalidRequestError("--min-faithfulness needs --batch.")
    if [file, batch, messages, *(source or [])].count(Path("-")) > 1:
        raise InvalidRequestError("Standard input can be read only once.")
    settings = start(tools=tool, sensitivity=sensitivity, profile=profile)
    sources = action.read_sources(source or [], settings)
    conversation = action.read_messages(messages, settings) if messages else []
    tags = tags_of(tag or [])
    flags = action.CheckFlags(sources, collection, tool or [], question, fix, conversation, tags)
    if batch:
        raise Exit(action.check_batch(batch, flags, settings, min_faithfulness))
    answer = action.read_file(file, settings) if file else text or ""
    raise Exit(action.check_one(answer, flags, settings, as_json=json))
