"""Opening Qdrant, embedded or as a server."""

import fcntl
import sqlite3
import threading
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary, finalize

from qdrant_client import QdrantClient

from groundwire_contracts.errors import UnavailableError
from groundwire_services.retriever.qdrant_server import QdrantServer
from groundwire_shared.settings import Settings

_OPENING = threading.Lock()
_embedded: "WeakValueDictionary[Path, _Embedded]" = WeakValueDictionary()

# `groundwire ingest` says this in its own words.
warnings.filterwarnings("ignore", "Local mode is not recommended", UserWarning)


class Qdrant:
    """The connection to Qdrant. It opens on first use, so a plain check takes no embedded lock."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opened: _Embedded | QdrantServer | None = None

    def open(self) -> "_Embedded | QdrantServer":
        with _OPENING:
            self._opened = self._opened or _open(self._settings)
            return self._opened

    def session(self) -> AbstractContextManager[QdrantClient]:
        return self.open().session()

    def managing(self, locked: str | None) -> AbstractContextManager[QdrantClient]:
        """A session that retries its requests. Nobody else may change the collection `locked`."""
        opened = self.open()
        return opened.managing(locked) if isinstance(opened, QdrantServer) else opened.session()

    def close(self) -> None:
        opened, self._opened = self._opened, None
        if opened:
            opened.release()


def _open(settings: Settings) -> "_Embedded | QdrantServer":
    if settings.qdrant_url:
        return QdrantServer(settings)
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
                "To share the index, start `groundwire serve` first, which other commands then "
                "go through, or set GROUNDWIRE_QDRANT_URL to a Qdrant server. `tune`, and `eval` "
                "of answers, open the index themselves, so stop `serve` for them."
            ) from None
        yield
