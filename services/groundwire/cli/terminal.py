"""Terminal output: results go to stdout, the rest to stderr, and users' text is escaped."""

import os
import signal
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from io import TextIOWrapper
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, ProgressColumn, TextColumn
from rich.table import Table
from rich.text import Text

from groundwire_contracts.errors import GroundwireError
from groundwire_shared.printable import printable
from groundwire_shared.settings import Settings, load_settings
from groundwire_shared.telemetry.logs import log_to_stderr

Item = TypeVar("Item")


class _StdoutConsole(Console):
    """A console that exits with the status of SIGPIPE when its reader leaves."""

    def on_broken_pipe(self) -> NoReturn:
        _exit_on_broken_pipe()


out = _StdoutConsole(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)


def start(service: str = "client", *, tools: list[str] | None = None, **flags: Any) -> Settings:
    """Loads the settings, with `tools` enabled too, and sends the log to stderr."""
    settings = load_settings(**flags)
    if tools:
        settings = load_settings(**flags, tools=[*settings.tools, *tools])
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    log_to_stderr(settings, service)
    return settings


def print_line(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        _exit_on_broken_pipe()


def _exit_on_broken_pipe() -> NoReturn:
    """Exits as after `| head`. Typer and rich would exit with 1, which means "hallucinated"."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit.
    sys.exit(128 + signal.SIGPIPE)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def print_error(error: Exception) -> None:
    """Prints an expected error as one line, and any other with its traceback."""
    if isinstance(error, GroundwireError | OSError):
        err.print(printable(f"error: {error}"))
    else:
        sys.stderr.write(printable("".join(traceback.format_exception(error))))


def progress_bar(*columns: ProgressColumn) -> Progress:
    """A progress bar that is shown only on a terminal. Results are printed above it."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        *Progress.get_default_columns()[1:],
        *columns,
        console=err,
        transient=True,
        redirect_stdout=out.is_terminal,
        disable=not err.is_terminal,
    )


def with_progress(items: Iterable[Item], total: int, doing: str = "Checking") -> Iterator[Item]:
    with progress_bar(MofNCompleteColumn()) as progress:
        yield from progress.track(items, total=total, description=doing)


def print_rows(rows: Sequence[BaseModel], columns: Sequence[str], *, as_json: bool) -> None:
    if as_json:
        for row in rows:
            print_line(row.model_dump_json())
    elif rows:
        table = Table(box=None, pad_edge=False)
        for column in columns:
            table.add_column(column, overflow="fold")
        for row in rows:
            cells = (getattr(row, column) for column in columns)
            table.add_row(*(Text(_cell(cell)) for cell in cells))
        out.print(table)
    else:
        err.print("There are none.")


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return one_line(", ".join(map(str, value)))
    return "-" if value is None else one_line(str(value))


def dollars(cost: Decimal | None) -> str:
    return "unknown" if cost is None else f"${cost:.6f}".rstrip("0").rstrip(".")
