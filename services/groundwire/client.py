"""The blocking Python client."""

import weakref
from collections.abc import Coroutine, Generator, Iterable, Sequence
from concurrent.futures import Future
from contextlib import closing
from typing import Any, Self, TypeVar, Unpack

from groundwire.async_client import AsyncClient
from groundwire.concurrency import a_few_at_a_time
from groundwire.loop_thread import LoopThread, outcome_of
from groundwire.options import AskOptions, CheckOptions, FilterOptions, Paths, Sources
from groundwire.runner import Fields
from groundwire_contracts import AskRequest, AskResult, CheckRequest, ErrorResult, Report
from groundwire_contracts.collections import CollectionInfo, DocumentInfo, IngestReport
from groundwire_contracts.history import GivenFeedback, HistoryStats, Interval, RunPage, RunRecord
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

    def history(
        self, *, limit: int = 50, cursor: str | None = None, **filter: Unpack[FilterOptions]
    ) -> RunPage:
        """One page of the ended runs that meet the filter, newest first."""
        return self._wait(self._async.history(limit=limit, cursor=cursor, **filter))

    def history_stats(
        self, *, interval: Interval = "day", time_zone: str = "UTC", **filter: Unpack[FilterOptions]
    ) -> HistoryStats:
        """Counts of runs by period, verdict and kind of fault. By default, of the last 30 days."""
        return self._wait(
            self._async.history_stats(interval=interval, time_zone=time_zone, **filter)
        )

    def run_record(self, run_id: str) -> RunRecord:
        """An ended run, with its texts, its result and its feedback."""
        return self._wait(self._async.run_record(run_id))

    def delete_run(self, run_id: str) -> None:
        """Deletes an ended run from the history, and its result and events from the bus."""
        self._wait(self._async.delete_run(run_id))

    def feedback(
        self,
        run_id: str,
        *,
        hallucinated: bool,
        claim: int | None = None,
        reference: str | None = None,
        note: str = "",
    ) -> GivenFeedback:
        """Labels a run's answer, or the claim at this index of its report."""
        return self._wait(
            self._async.feedback(
                run_id, hallucinated=hallucinated, claim=claim, reference=reference, note=note
            )
        )

    def withdraw_feedback(self, run_id: str, *, claim: int | None = None) -> None:
        """Withdraws this user's label on the answer, or on one claim."""
        self._wait(self._async.withdraw_feedback(run_id, claim=claim))

    def labels(self, **filter: Unpack[FilterOptions]) -> list[dict[str, Any]]:
        """Feedback and reviewers' decisions, as the rows of a labelled file."""
        return self._wait(self._async.labels(**filter))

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
