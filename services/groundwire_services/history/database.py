"""Opens SQLite or PostgreSQL, migrates it, and translates its errors."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from groundwire_contracts.errors import SettingsError, UnavailableError
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATING = threading.Lock()
"""Alembic keeps its context in a global."""
_LOCKS = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "SELECT pg_advisory_xact_lock(hashtext('groundwire history'))",
}
# A deleted text is overwritten, and a commit is on the disk before its message is acknowledged.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_OLDEST_SQLITE = (3, 35)
_POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "tcp_user_timeout": "20000",
}
_BAD_ROWS = (exc.DataError, exc.IntegrityError)


class DatabaseError(UnavailableError):
    """The database is down, full or unusable. `cause` is for the operator, and not for callers."""

    def __init__(self, cause: str) -> None:
        super().__init__(english("errors.history_database"))
        self.cause = cause


class Database:
    """The history's database. It connects on first use, so it may be down at the start."""

    def __init__(self, settings: Settings) -> None:
        url = _url_of(settings)
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self._engine = _sqlite_engine(url) if self.file else _postgres_engine(url)
        self._is_migrated = False

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            if not self._is_migrated:
                self._migrate()
            with self._engine.begin() as connection:
                yield connection
        except _BAD_ROWS:
            raise
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            self._is_migrated = False  # It may come back empty.
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise DatabaseError(cause) from None

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        if self.file and not self.file.exists():
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.touch(mode=0o600)
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self._engine.begin() as connection, _MIGRATING:
            connection.exec_driver_sql(_LOCKS[connection.dialect.name])  # Against other replicas.
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise DatabaseError(f"a newer release has migrated it ({error})") from None
        self._is_migrated = True


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return (sqlite.insert if is_sqlite(connection) else postgresql.insert)(table)


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def _url_of(settings: Settings) -> URL:
    if not settings.history_url:
        return URL.create("sqlite", database=str(settings.home / "history.db"))
    try:
        return make_url(settings.history_url.get_secret_value())
    except (exc.ArgumentError, ValueError):  # Its message could quote the password.
        raise SettingsError("GROUNDWIRE_HISTORY_URL is not a valid URL.") from None


def _sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SettingsError(
            f"The history needs SQLite 3.35 or later, and Python has {sqlite3.sqlite_version}. "
            "Set GROUNDWIRE_HISTORY_URL to use PostgreSQL, or GROUNDWIRE_HISTORY=off."
        )
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 15})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_OPTIONS, **url.query})
    try:
        return create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise SettingsError(
            "PostgreSQL needs Groundwire's extra `postgres`: in a checkout, "
            "run `pip install '.[postgres]'`."
        ) from None
