"""Bounds the uploads that a gateway holds in memory, and those that it parses at once."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from groundwire_services.gateway.problems import ProblemError
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_RETRY_AFTER = {"Retry-After": "5"}


@dataclass(frozen=True)
class Upload:
    """A file that has a place in the queue."""

    name: str
    data: bytes
    max_bytes: int
    parser: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)


class UploadQueue:
    """The uploads under way. Each takes a `place` before its body is read, and then a `parser`."""

    def __init__(self, settings: Settings) -> None:
        self.parser = asyncio.Semaphore(settings.http_upload_parsers)
        self._most = settings.http_upload_parsers + settings.http_queued_uploads
        self._callers: list[str] = []

    @contextmanager
    def place(self, caller: str, name: str) -> Iterator[None]:
        """Raises if the queue is full. A key's first upload is let in, so none is shut out."""
        if len(self._callers) >= self._most and caller in self._callers:
            raise ProblemError(429, english("errors.uploads_busy", name=name), _RETRY_AFTER)
        self._callers.append(caller)
        try:
            yield
        finally:
            self._callers.remove(caller)
