"""How other processes find the bus and the gateway of a running `groundwire serve`."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from groundwire_contracts.errors import SettingsError, UnavailableError
from groundwire_shared.settings import Settings

_GATEWAY_FILE = "http.url"


def url_file(home: Path) -> Path:
    return home / "nats.url"


def bus_url(settings: Settings) -> str | None:
    """The URL of the configured bus, else of the local one while it runs, else None."""
    if settings.nats_url:
        return settings.nats_url.get_secret_value()
    return _advertised_in(url_file(settings.home))


def gateway_url(settings: Settings) -> str | None:
    """The URL of the local gateway while it runs, else None."""
    return _advertised_in(settings.home / _GATEWAY_FILE)


def _advertised_in(path: Path) -> str | None:
    try:
        with path.open(encoding="utf-8") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return file.read().strip() or None
    except OSError:  # No `serve` has run here, or only another user's.
        pass
    return None


def required_bus_url(settings: Settings) -> str:
    if url := bus_url(settings):
        return url
    raise SettingsError("There is no bus. Set GROUNDWIRE_NATS_URL, or run `groundwire serve`.")


@contextmanager
def advertised(home: Path, url: str) -> Iterator[None]:
    """Publishes the bus's URL in a locked file. The lock ends with the process, however it ends."""
    with open_private(url_file(home)) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.write(url + "\n")
        file.flush()
        yield


@contextmanager
def gateway_advertised(settings: Settings, url: str) -> Iterator[None]:
    """Publishes the gateway's URL if possible. On an outside bus, `serve` may have no home."""
    with ExitStack() as held:
        with suppress(OSError, SettingsError):
            path = settings.usable_home() / _GATEWAY_FILE
            file = held.enter_context(path.open("a", encoding="utf-8"))
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            file.truncate(0)
            print(url, file=file, flush=True)
        yield


@contextmanager
def exclusive(home: Path) -> Iterator[None]:
    with open_private(home / "serve.lock") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UnavailableError(
                f"Another `groundwire serve` is using {home}. Stop it, or set GROUNDWIRE_HOME."
            ) from None
        yield


def open_private(path: Path) -> TextIO:
    """Opens a file for writing. A new file is readable only by its owner."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    return os.fdopen(descriptor, "w", encoding="utf-8")
