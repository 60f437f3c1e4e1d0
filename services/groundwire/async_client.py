"""The Python client, for asyncio."""

import asyncio
import os
from collections.abc import AsyncGenerator, Coroutine, Iterable, Sequence
from contextlib import closing
from typing import Any, Self, TypeVar, Unpack

from groundwire.concurrency import a_few_at_a_time
from groundwire.local_user import local_user
from groundwire.options import AskOptions, CheckOptions, FilterOptions, Paths, Sources
from groundwire.runner import Fields, Runner
from groundwire_contracts import AskRequest, AskResult, CheckRequest, ErrorResult, Report
from groundwire_contracts.collections import CollectionInfo, DocumentInfo, IngestReport
from groundwire_contracts.history import GivenFeedback, HistoryStats, Interval, RunPage, RunRecord
from groundwire_contracts.internal.history import Viewer
from groundwire_contracts.requests import DEFAULT_COLLECTION
from groundwire_shared.collections.collection import Collection, list_collections
from groundwire_shared.history.client import History
from groundwire_shared.settings import load_settings

Done = TypeVar("Done")


class AsyncClient:
    """Works over the bus if there is one, and otherwise within this process.

    Keyword arguments are settings, such as `nats_url`, and outrank the environment. A call that
    cannot run raises a `GroundwireError`.
    """

    def __init__(self, **settings: Any) -> None:
        self._settings = load_settings(**settings)
        self._runner = Runner(self._settings)
        self._history = History(self._runner.call_history, Viewer(name=local_user()))

    async def check(
        self, answer: str | None, sources: Sources = (), **options: Unpack[CheckOptions]
    ) -> Report:
        """The report on one answer, which may be None if there are `tool_calls`."""
        return await self._runner.check({"answer": answer, "sources": sources, **options})

    def check_many(
        self, requests: Iterable[CheckRequest | Fields]
    ) -> AsyncGenerator[Report | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        return self._in_order(map(self._runner.check_row, requests))

    async def ask(self, question: str, **options: Unpack[AskOptions]) -> AskResult:
        """An answer from a collection, with its citations, or a refusal."""
        return await self._runner.ask({"question": question, **options})

    def ask_many(
        self, requests: Iterable[AskRequest | Fields]
    ) -> AsyncGenerator[AskResult | ErrorResult]:
        """One result per request, in order. An invalid request gets an `ErrorResult`."""
        return self._in_order(map(self._runner.ask_row, requests))

    async def ingest(
        self,
        paths: Paths,
        *,
        collection: str = DEFAULT_COLLECTION,
        prune: bool = False,
        exclude: str | Sequence[str] = (),
    ) -> IngestReport:
        """Brings a collection up to date. A file that cannot be read is among the `problems`."""
        from groundwire.ingest import ingest

        return await ingest(
            self._collection(collection),
            [paths] if isinstance(paths, str | os.PathLike) else paths,
            self._settings,
            prune=prune,
            exclude=_as_list(exclude),
        )

    async def collections(self) -> list[CollectionInfo]:
        return await list_collections(self._runner.manage_collections)

    async def documents(self, *, collection: str = DEFAULT_COLLECTION) -> list[DocumentInfo]:
        return await self._collection(collection).documents()

    async def delete_documents(
        self, names: str | Sequence[str], *, collection: str = DEFAULT_COLLECTION
    ) -> int:
        """Deletes documents and returns how many. A file's name stands for all its rows."""
        return await self._collection(collection).delete_documents(_as_list(names))

    async def delete_collection(self, collection: str) -> None:
        await self._collection(collection).delete()

    async def history(
        self, *, limit: int = 50, cursor: str | None = None, **filter: Unpack[FilterOptions]
    ) -> RunPage:
        """One page of the ended runs that meet the filter, newest first."""
        return await self._history.runs(filter, limit, cursor)

    async def history_stats(
        self, *, interval: Interval = "day", time_zone: str = "UTC", **filter: Unpack[FilterOptions]
    ) -> HistoryStats:
        """Counts of runs by period, verdict and kind of fault. By default, of the last 30 days."""
        return await self._history.stats(filter, interval, time_zone)

    async def run_record(self, run_id: str) -> RunRecord:
        """An ended run, with its texts, its result and its feedback."""
        return await self._history.record(run_id)

    async def delete_run(self, run_id: str) -> None:
        """Deletes an ended run from the history, and its result and events from the bus."""
        await self._history.delete(run_id)

    async def feedback(
        self,
        run_id: str,
        *,
        hallucinated: bool,
        claim: int | None = None,
        reference: str | None = None,
        note: str = "",
    ) -> GivenFeedback:
        """Labels a run's answer, or the claim at this index of its report."""
        return await self._history.give_feedback(
            run_id,
            {"hallucinated": hallucinated, "claim": claim, "reference": reference, "note": note},
        )

    async def withdraw_feedback(self, run_id: str, *, claim: int | None = None) -> None:
        """Withdraws this user's label on the answer, or on one claim."""
        await self._history.withdraw_feedback(run_id, claim)

    async def labels(self, **filter: Unpack[FilterOptions]) -> list[dict[str, Any]]:
        """Feedback and reviewers' decisions, as the rows of a labelled file."""
        return [row async for row in self._history.labels(filter)]

    async def close(self) -> None:
        await self._runner.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _collection(self, name: str) -> Collection:
        return Collection(self._runner.manage_collections, name)

    async def _in_order(self, runs: Iterable[Coroutine[Any, Any, Done]]) -> AsyncGenerator[Done]:
        tasks = map(asyncio.create_task, runs)
        with closing(a_few_at_a_time(tasks, self._settings.batch_window)) as under_way:
            for task in under_way:
                yield await task


def _as_list(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts
