"""The connection to a Qdrant server: its credentials, its retries and its errors."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from urllib.parse import urlsplit

import httpx
from qdrant_client import QdrantClient
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from groundwire_contracts.errors import GroundwireError, SettingsError, UnavailableError
from groundwire_contracts.internal.messages import Message
from groundwire_services.retriever.qdrant_port import EitherPort
from groundwire_services.retriever.write_lock import REQUEST_WAIT_S, WriteLock
from groundwire_shared.addresses import without_credentials
from groundwire_shared.back_off import back_off_s
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings
from groundwire_shared.workers import TryAgainError

_PASSING = (408, 429, 500, 502, 503, 504)
_LONGEST_PAUSE_S = 60
_LONGEST_CAUSE = 300
_ssl_context = cache(httpx.create_ssl_context)


class QdrantServer:
    """A Qdrant server, which any number of processes may share."""

    def __init__(self, settings: Settings) -> None:
        assert settings.qdrant_url
        self._given, self._retries = settings.qdrant_url.get_secret_value(), settings.budget_retries
        self._url = without_credentials(self._given)
        self._key = settings.qdrant_key.get_secret_value().strip() if settings.qdrant_key else ""
        if not (self._key.isascii() and self._key.isprintable()):
            raise SettingsError("GROUNDWIRE_QDRANT_KEY must be one line of ASCII.")
        self._either_port = EitherPort()
        self._client = self._connect(retries=0)

    @contextmanager
    def session(self) -> Iterator[QdrantClient]:
        """A client for a step of a run, which the router retries."""
        with self._translated_errors():
            yield self._client

    @contextmanager
    def managing(self, locked: str | None) -> Iterator[QdrantClient]:
        with self._translated_errors(), closing(self._connect(self._retries)) as client:
            if locked is None:
                yield client
                return
            lock = WriteLock(client, locked)
            with lock, closing(self._connect(self._retries, lock.keep)) as writer:
                yield writer

    def release(self) -> None:
        self._client.close()

    def _connect(self, retries: int, before_each: Callable[[], None] | None = None) -> QdrantClient:
        try:
            url = httpx.URL(self._given)
            client = QdrantClient(
                self._url,
                # As `api_key`, it would raise a warning over HTTP, as between containers.
                headers={"api-key": self._key} if self._key else None,
                https=bool(self._key),  # For an address with no scheme.
                auth=(url.username, url.password) if url.userinfo else None,
                verify=_ssl_context(),
                timeout=REQUEST_WAIT_S,
                check_compatibility=False,
            )
        except (ValueError, httpx.InvalidURL):
            raise SettingsError("GROUNDWIRE_QDRANT_URL must be like http://host:6333.") from None
        if url.scheme == "https" and not urlsplit(self._url).port:
            client.http.client.add_middleware(self._either_port)
        client.http.client.add_middleware(partial(_with_retries, retries, before_each))
        return client

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except ResponseHandlingException as error:
            cause = type(error.source).__name__
            raise TryAgainError(
                english("errors.qdrant_silent", url=self._url, cause=cause)
            ) from None
        except UnexpectedResponse as error:
            raise self._refusal(error.status_code or 0, _cause_in(error)) from None

    def _refusal(self, status: int, cause: str) -> GroundwireError:
        if status in (401, 403):
            advice = f"Qdrant at {self._url} refused the key. Check GROUNDWIRE_QDRANT_KEY."
            return SettingsError(f"{advice} {cause}".strip())
        answered = Message.of("errors.qdrant_status", url=self._url, status=status)
        kind = TryAgainError if status in _PASSING else UnavailableError
        return kind(english("general.sentences", all=[answered, cause] if cause else [answered]))


def _cause_in(error: UnexpectedResponse) -> str:
    """Qdrant's own explanation. A page from a proxy in front of it has none."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        return " ".join(error.structured()["status"]["error"].split())[:_LONGEST_CAUSE]
    return ""


def _with_retries(
    retries: int,
    before_each: Callable[[], None] | None,
    request: httpx.Request,
    send: Callable[[httpx.Request], httpx.Response],
) -> httpx.Response:
    """Sends a request, and repeats it after a passing failure. Each of ours is safe to repeat."""
    failures = 0
    while True:
        if before_each:
            before_each()
        asked = ""
        try:
            response = send(request)
        except ResponseHandlingException as error:
            is_passing = isinstance(error.source, httpx.NetworkError | httpx.RemoteProtocolError)
            if failures >= retries or not is_passing:
                raise
        else:
            # With this header, the client would raise a kind of error that has no status.
            asked = response.headers.pop("Retry-After", "")
            if failures >= retries or response.status_code not in _PASSING:
                return response
        pause_s = float(asked) if asked.isdecimal() else back_off_s(failures)
        time.sleep(min(pause_s, _LONGEST_PAUSE_S))
        failures += 1
