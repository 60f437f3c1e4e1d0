"""What `groundwire check` does with one answer, and with a batch."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from groundwire.batch import run_rows
from groundwire.batch_files import read_rows
from groundwire.cli.render.report import render_report
from groundwire.cli.terminal import err, out, print_line, with_progress
from groundwire.client import Client
from groundwire_contracts import CheckRequest, Report, Source
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import json_depth
from groundwire_shared.documents import display_name, read_bytes, read_text, source_text
from groundwire_shared.printable import printable
from groundwire_shared.settings import Settings

_STATUS = {"error": 2, "hallucinated": 1, "unchecked": 3, "grounded": 0, "no_claims": 0}
"""The exit status for each verdict, worst first."""


@dataclass(frozen=True)
class CheckFlags:
    """The options that hold for the one answer, or for every row."""

    sources: list[Source]
    collection: str | None
    tools: list[str]
    question: str | None
    fix: bool
    messages: list[dict[str, Any]]
    tags: dict[str, str]

    def added_to(self, row: dict[str, object]) -> dict[str, object]:
        """The row with these options added. Its own fields win, and its own sources come first."""
        own = row.get("sources", [])
        sources = [*own, *self.sources] if isinstance(own, list) else own
        names = ("question", "messages", "collection", "tools")
        defaults = {name: getattr(self, name) for name in names}
        tags = self.tags | own if isinstance(own := row.get("tags"), dict) else self.tags
        merged = {"sources": sources, "tags": tags}
        return defaults | row | merged | ({"fix": True} if self.fix else {})


def read_file(path: Path, settings: Settings) -> str:
    return read_text(path, max_bytes=settings.max_document_bytes)


def read_sources(paths: list[Path], settings: Settings) -> list[Source]:
    most = settings.max_document_bytes
    return [
        found.as_source(printable(str(path)))
        for path in dict.fromkeys(paths)
        for found in source_text(
            read_bytes(path, max_bytes=most), display_name(path), max_bytes=most
        )
    ]


def read_messages(path: Path, settings: Settings) -> list[dict[str, Any]]:
    """The conversation in a JSON file: a list of messages, or the body of a request to a model."""
    name, text = display_name(path), read_file(path, settings)
    if json_depth(text) > settings.max_json_depth:
        raise InvalidRequestError(f"{name}: it is nested deeper than max_json_depth allows.")
    try:
        given = json.loads(text)
    except ValueError as error:
        raise InvalidRequestError(f"{name}: it is not valid JSON: {error}.") from None
    body = given if isinstance(given, dict) else {"messages": given}
    messages = body.get("messages", body.get("input"))
    if "messages" not in body and isinstance(messages, str):
        messages = [{"role": "user", "content": messages}]
    if not (isinstance(messages, list) and all(isinstance(each, dict) for each in messages)):
        raise InvalidRequestError(
            f"{name}: it needs a list of messages, or an object with `messages` or `input`."
        )
    # Anthropic's API and the Responses API keep the system prompt apart from the messages.
    system = body.get("system") or body.get("instructions")
    return [{"role": "system", "content": system}, *messages] if system else messages


def check_one(answer: str, flags: CheckFlags, settings: Settings, *, as_json: bool) -> int:
    with Client(**settings.given()) as client:
        report = client.check(answer, **vars(flags))
    if as_json:
        print_line(report.model_dump_json(indent=2))
    else:
        out.print(render_report(answer, report))
    return _STATUS[report.verdict]


def check_batch(path: Path, flags: CheckFlags, settings: Settings, least: float | None) -> int:
    rows = read_rows(path, settings, needs="answer")
    counts: Counter[str] = Counter()
    scores = []
    checked = False
    with Client(**settings.given()) as client:
        results = run_rows(rows, CheckRequest, client.check_many, flags.added_to)
        for result in with_progress(results, len(rows)):
            print_line(result.model_dump_json())
            counts[result.verdict if isinstance(result, Report) else "error"] += 1
            if isinstance(result, Report) and result.faithfulness is not None:
                scores.append(result.faithfulness)
                checked |= any(claim.verdict != "unchecked" for claim in result.claims)
    mean = f"{fmean(scores):.3f}" if checked else "none, as no claim was checked"
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in reversed(_STATUS))
    err.print(f"{len(rows)} rows: {tally}. Mean faithfulness: {mean}.")
    if least is None or counts["error"]:
        return next(status for verdict, status in _STATUS.items() if counts[verdict])
    passed = checked and fmean(scores) >= least
    err.print(f"The gate of {least:g} is {'passed' if passed else 'failed'}.")
    return 0 if passed else 1
