"""The Python client, for asyncio."""

import asyncio
import os
from collections.abc import AsyncGenerator, Coroutine, Iterable, Sequence
from contextlib import closing
from typing import Any, Self, TypeVar, Unpack

from groundwire.concurrency import a_few_at_a_time
from groundwire.options import AskOptions, CheckOptions, Paths, Sources
from groundwire.runner import Fields, Runner
from groundwire_contracts import AskRequest, AskResult, CheckRequest, ErrorResult, Report
from groundwire_contracts.collections import CollectionInfo, DocumentInfo, IngestReport
from groundwire_contracts.requests import DEFAULT_COLLECTION
from groundwire_shared.collections.collection import Collection, list_collections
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
