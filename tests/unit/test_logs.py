"""No text in the log can command the terminal, or pass for another entry."""

import json
import logging
import warnings
from collections.abc import Iterator

import pytest

from groundwire.cli.terminal import print_error
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry.logs import log_to_stderr, logger

NAME = "été\x1b[2J\x9b\r\u202e.md"
SHOWN = r"été\x1b[2J\x9b\r\u202e.md"


@pytest.fixture(autouse=True)
def _restored(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setattr(logging, "lastResort", logging.lastResort)
    monkeypatch.setattr(logger, "handlers", [])
    logging.captureWarnings(False)
    yield
    logging.captureWarnings(False)


def test_an_applications_handler_gets_plain_text(caplog: pytest.LogCaptureFixture) -> None:
    logger.warning("%s is 100%% unread", NAME)
    assert caplog.messages == [f"{SHOWN} is 100% unread"]


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_every_source_of_warnings_is_escaped(capsys, monkeypatch, log_format: str) -> None:
    log_to_stderr(Settings(log_format=log_format), "client")
    library = logging.getLogger("a library")
    monkeypatch.setattr(library, "propagate", False)  # Past pytest's own handlers.
    logger.warning("%s", NAME)
    library.warning("%s", NAME)
    with warnings.catch_warnings(action="always"):
        warnings.warn(NAME, stacklevel=1)
    written = capsys.readouterr().err
    if log_format == "json":
        assert written.isascii()
        assert len([json.loads(line) for line in written.splitlines()]) == 3
    else:
        assert written.count(SHOWN) == 3
    assert written.replace("\n", "").isprintable()


def test_a_line_break_starts_no_entry(capsys) -> None:
    log_to_stderr(Settings(), "client")
    logger.warning("Cannot read %s", "a\nThe router service is ready.")
    assert capsys.readouterr().err == "Cannot read a\n  The router service is ready.\n"


def test_a_traceback_is_escaped(capsys) -> None:
    print_error(ValueError(NAME))
    assert capsys.readouterr().err == f"ValueError: {SHOWN}\n"
