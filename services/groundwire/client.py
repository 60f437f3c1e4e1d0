"""The blocking Python client."""

import weakref
from collections.abc import Coroutine, Generator, Iterable, Sequence
from concurrent.futures import Future
from contextlib import closing
from typing import Any, Self, TypeVar, Unpack

from groundwire.async_client import AsyncClient
from groundwire.concurrency import a_few_at_a_time
from groundwire.loop_thread import LoopThread, outcome_of
from groundwire.options import AskOptions, CheckOptions, Paths, Sources
from groundwire.runner import Fields
from groundwire_contracts import AskRequest, AskResult, CheckRequest, ErrorResult, Report
from groundwire_contracts.collections import CollectionInfo, DocumentInfo, IngestReport
from groundwire_contracts.requests import DEFAULT_COLLECTION

Done = TypeVar("Done")


class Client:
    """The blocking form of `AsyncClient`. It has its own event loop, and works inside another."""

    def __init__(self, **settings: Any) -> None:
        self._async, self._loop = AsyncClient(**settings), LoopThread()
        self._close = weakref.finalize(self, self._loop.stop)

    def check(
        self, answer: str | None, sources: Sources = (), **options: Unpack[CheckOptions]
    ) -> Report:
        """The report on one answer, which may be None if there are `tool_calls`."""
        return self._wait(self._async.check(answer, sources, **options))

    def check_many(
        self, requests: Iterable[CheckRequest | Fields]
    ) -> Generator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        return self._in_order(map(self._async._runner.check_row, requests))

    def ask(self, question: str, **options: Unpack[AskOptions]) -> AskResult:
        """An answer from a collection, with its citations, or a refusal."""
        return self._wait(self._async.ask(question, **options))

    def ask_many(
        self, requests: Iterable[AskRequest | Fields]
    ) -> Generator[AskResult | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        return self._in_order(map(self._async._runner.ask_row, requests))

    def ingest(
        self,
        paths: Paths,
        *,
        collection: str = DEFAULT_COLLECTION,
        prune: bool = False,
        exclude: str | Sequence[str] = (),
    ) -> IngestReport:
        """Brings a collection up to date. A file that cannot be read is among the `problems`."""
        work = self._async.ingest(paths, collection=collection, prune=prune, exclude=exclude)
        return self._wait(work)

    def collections(self) -> list[CollectionInfo]:
        return self._wait(self._async.collections())

    def documents(self, *, collection: str = DEFAULT_COLLECTION) -> list[DocumentInfo]:
        return self._wait(self._async.documents(collection=collection))

    def delete_documents(
        self, names: str | Sequence[str], *, collection: str = DEFAULT_COLLECTION
    ) -> int:
        """Deletes documents and returns how many. A file's name stands for all its rows."""
        return self._wait(self._async.delete_documents(names, collection=collection))

    def delete_collection(self, collection: str) -> None:
        self._wait(self._async.delete_collection(collection))

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start_check(self, fields: Fields) -> Future[Report]:
        """A check under way, which the integrations wait for from any thread or event loop."""
        return self._loop.start(self._async._runner.check(fields))

    def _wait(self, work: Coroutine[Any, Any, Done]) -> Done:
        return outcome_of(self._loop.start(work))

    def _in_order(self, runs: Iterable[Coroutine[Any, Any, Done]]) -> Generator[Done]:
        # The requests are read in the caller's thread: a database cursor works in no other.
        futures = map(self._loop.start, runs)
        with closing(a_few_at_a_time(futures, self._async._settings.batch_window)) as under_way:
            yield from map(outcome_of, under_way)
