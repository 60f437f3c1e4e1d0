"""What `groundwire ask` does with one question, and with a batch."""

from base64 import b64encode
from collections import Counter
from pathlib import Path
from typing import Any

from groundwire.batch import run_rows
from groundwire.batch_files import read_rows
from groundwire.cli.render.answer import render_answer
from groundwire.cli.terminal import err, out, print_line, with_progress
from groundwire.client import Client
from groundwire.options import AskOptions
from groundwire_contracts import AskRequest, AskResult, ErrorResult
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.images import LARGEST_IMAGE, decoded
from groundwire_shared.documents import display_name, read_bytes
from groundwire_shared.settings import Settings

_STATUS = {"answered": 0, "refused": 1, "blocked": 1, "cut short": 3, "error": 2}


def read_images(paths: list[Path]) -> list[str]:
    images = [b64encode(read_bytes(path, max_bytes=LARGEST_IMAGE)).decode() for path in paths]
    for path, image in zip(paths, images, strict=True):
        try:
            decoded(image)
        except ValueError as error:
            raise InvalidRequestError(
                f"{display_name(path)} cannot be attached: {error}."
            ) from None
    return images


def ask_one(question: str, options: AskOptions, settings: Settings, *, as_json: bool) -> int:
    with Client(**settings.given()) as client:
        result = client.ask(question, **options)
    if as_json:
        print_line(result.model_dump_json(indent=2))
    else:
        out.print(render_answer(result))
    return _STATUS[_ending(result)]


def ask_batch(path: Path, options: AskOptions, settings: Settings) -> int:
    rows = read_rows(path, settings, needs="question")
    counts: Counter[str] = Counter()

    def completed(row: dict[str, Any]) -> dict[str, object]:
        return {**options, **row, "tags": {**options.get("tags", {}), **row.get("tags", {})}}

    with Client(**settings.given()) as client:
        results = run_rows(rows, AskRequest, client.ask_many, completed)
        for result in with_progress(results, len(rows), "Asking"):
            print_line(result.model_dump_json())
            counts[_ending(result)] += 1
    err.print(f"{len(rows)} rows: {', '.join(f'{counts[end]} {end}' for end in _STATUS)}.")
    return next((_STATUS[end] for end in ("error", "cut short") if counts[end]), 0)


def _ending(result: AskResult | ErrorResult) -> str:
    if isinstance(result, ErrorResult):
        return "error"
    return "cut short" if result.outcome == "refused" and result.warnings else result.outcome
