"""Opening Qdrant, embedded or as a server, and the one place that translates its errors."""

import fcntl
import sqlite3
import threading
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary, finalize

from qdrant_client import QdrantClient
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from groundwire_contracts.errors import SettingsError, UnavailableError
from groundwire_shared.addresses import without_credentials
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings
from groundwire_shared.workers import TryAgainError

_WAIT_S = 30
_OPENING = threading.Lock()
_embedded: "WeakValueDictionary[Path, _Embedded]" = WeakValueDictionary()

# `groundwire ingest` says this in its own words.
warnings.filterwarnings("ignore", "Local mode is not recommended", UserWarning)


class Qdrant:
    """The connection to Qdrant. It opens on first use, so a plain check takes no embedded lock."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opened: _Embedded | _Server | None = None

    def open(self) -> "_Embedded | _Server":
        with _OPENING:
            self._opened = self._opened or _open(self._settings)
            return self._opened

    def session(self) -> AbstractContextManager[QdrantClient]:
        return self.open().session()

    def close(self) -> None:
        opened, self._opened = self._opened, None
        if opened:
            opened.release()


def _open(settings: Settings) -> "_Embedded | _Server":
    if settings.qdrant_url:
        return _Server(settings)
    folder = settings.usable_home().resolve() / "qdrant"
    shared = _embedded.get(folder)
    if not (shared and shared.users):
        shared = _embedded[folder] = _Embedded(folder)
    shared.users += 1
    return shared


class _Embedded:
    """Qdrant's local mode, shared within a process. It is not thread-safe, so it has a lock."""

    def __init__(self, folder: Path) -> None:
        self.users, self._folder, self._lock = 0, folder, threading.RLock()
        with ExitStack() as opening:
            opening.enter_context(_exclusive(folder))
            try:
                client = QdrantClient(path=str(folder), force_disable_check_same_thread=True)
            except Exception as error:  # Damage shows as any error of SQLite, pickle or JSON.
                raise UnavailableError(
                    f"The embedded index in {folder} cannot be opened ({error}). "
                    "Restore that folder, or move it away and ingest again."
                ) from error
            self._client = opening.enter_context(closing(client))
            self._close = finalize(self, opening.pop_all().close)

    @contextmanager
    def session(self) -> Iterator[QdrantClient]:
        try:
            with self._lock:
                yield self._client
        except (OSError, sqlite3.Error) as error:
            cause = f"The embedded index in {self._folder} cannot be used: {error}."
            raise UnavailableError(cause) from error

    def release(self) -> None:
        with _OPENING, self._lock:
            self.users -= 1
            if not self.users:
                self._close()


@contextmanager
def _exclusive(folder: Path) -> Iterator[None]:
    """Locks the folder against other processes, which Qdrant does only after reading it all."""
    with folder.with_suffix(".lock").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UnavailableError(
                f"Another process has the embedded index in {folder} open. Wait for it to end. "
                "To share the index, start `groundwire serve` first, which every command then "
                "goes through, or set GROUNDWIRE_QDRANT_URL to a Qdrant server."
            ) from None
        yield


class _Server:
    """A Qdrant server."""

    def __init__(self, settings: Settings) -> None:
        assert settings.qdrant_url
        url, key = settings.qdrant_url.get_secret_value(), settings.qdrant_key
        self._url = without_credentials(url)
        try:
            with warnings.catch_warnings(action="ignore"):  # It warns of a key sent over HTTP.
                self._client = QdrantClient(
                    url,
                    api_key=key.get_secret_value() if key else None,
                    timeout=_WAIT_S,
                    check_compatibility=False,
                )
        except ValueError:
            raise SettingsError("GROUNDWIRE_QDRANT_URL must be like http://host:6333.") from None

    @contextmanager
    def session(self) -> Iterator[QdrantClient]:
        try:
            yield self._client
        except ResponseHandlingException as error:
            cause = type(error.source).__name__
            raise TryAgainError(
                english("errors.qdrant_silent", url=self._url, cause=cause)
            ) from None
        except UnexpectedResponse as error:
            status = error.status_code or 0
            if status in (401, 403):
                cause = f"Qdrant at {self._url} refused the key. Check GROUNDWIRE_QDRANT_KEY."
                raise SettingsError(cause) from None
            raise TryAgainError(
                english("errors.qdrant_status", url=self._url, status=status)
            ) from None

    def release(self) -> None:
        self._client.close()
