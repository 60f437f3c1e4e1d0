"""Retrievers on one Qdrant server: its errors, and writes that meet. No model is loaded."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count

import httpx
import pytest
from support.qdrant_server import KEY, Refusal, qdrant_server
from support.waiting import HANG_S

from groundwire import SettingsError, UnavailableError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.collections import (
    Call,
    DeleteDocuments,
    DocumentVersion,
    ListCollections,
    ListDocuments,
    Part,
    StoreParts,
)
from groundwire_services.retriever import collections
from groundwire_services.retriever.catalog import Collection
from groundwire_services.retriever.collections import manage
from groundwire_services.retriever.embedder import DIMENSIONS
from groundwire_services.retriever.index import Index
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_shared.collections.versions import document_version
from groundwire_shared.documents import Document
from groundwire_shared.settings import Settings
from groundwire_shared.workers import TryAgainError

DOCS = Collection("docs")
DELETE = DeleteDocuments(collection="docs", names=["a.md"])


def vector(text: str) -> list[float]:
    return [1.0, float(len(text))] + [0.0] * (DIMENSIONS - 2)


def store(*texts: str) -> StoreParts:
    document = document_version(Document(None, "A", " ".join(texts)), "a.md", "a.md", texts[0])
    chunks = [
        Chunk(source="a.md", title="A", position=at, start=0, text=text)
        for at, text in enumerate(texts)
    ]
    part = Part(doc_version=document.model_copy(update={"chunks": len(texts)}), chunks=chunks)
    return StoreParts(collection="docs", parts=[part])


class Server:
    """A Qdrant server. Each call goes through a retriever of its own."""

    url: str
    before: Callable = staticmethod(lambda _: None)

    def retriever(self, **settings) -> closing[Qdrant]:
        return closing(Qdrant(Settings(**{"qdrant_url": self.url, "qdrant_key": KEY} | settings)))

    async def call(self, call: Call, **settings):
        with self.retriever(**settings) as qdrant:
            return await manage(qdrant, call)

    def refuse(self, *refusals: Refusal | None) -> None:
        script = iter(refusals)
        self.before = lambda _: next(script, None)

    async def whole_version(self) -> DocumentVersion | None:
        """The listed version, once it is certain that its chunks are all that there is."""
        listed = (await self.call(ListDocuments(collection="docs"))).documents
        with self.retriever() as qdrant, qdrant.session() as client:
            stored = [point.payload["version"] for point in client.scroll(DOCS.chunks)[0]]
        assert stored == [each.version for each in listed for _ in range(each.chunks)]
        return listed[0] if listed else None


@pytest.fixture
def server(monkeypatch: pytest.MonkeyPatch) -> Iterator[Server]:
    async def embed_all(texts: list[str]) -> list[list[float]]:
        return [vector(text) for text in texts]

    monkeypatch.setattr(collections, "embed_all", embed_all)
    server = Server()
    with qdrant_server(lambda request: server.before(request)) as server.url:
        yield server


class Pause:
    """Holds up the first retriever's nth write, until the second has ended or waits for it."""

    def __init__(self, nth: int) -> None:
        self.reached, self.over = threading.Event(), threading.Event()
        self._nth, self._writes, self._polls = nth, count(), count()

    def __call__(self, request) -> None:
        if self.reached.is_set():
            if "locks/points" in request.path and next(self._polls) > 3:
                self.over.set()
        elif "wait=true" in request.path and next(self._writes) == self._nth:
            self.reached.set()
            assert self.over.wait(HANG_S)


OLD, NEW, OTHER = store("old", "older"), store("new", "newer", "newest"), store("other")


@pytest.mark.parametrize(
    ("first", "second"), [(NEW, OTHER), (NEW, OLD), (NEW, DELETE), (DELETE, OLD)]
)
async def test_one_version_wins_whole(server: Server, first: Call, second: Call) -> None:
    winners = [c.parts[0].doc_version if c is not DELETE else None for c in (first, second)]
    for nth in count():
        server.refuse()
        await server.call(OLD)
        server.before = pause = Pause(nth)
        writing = asyncio.create_task(server.call(first))
        writing.add_done_callback(lambda _, pause=pause: pause.reached.set())
        await asyncio.to_thread(pause.reached.wait, HANG_S)
        if writing.done():  # It has no more writes.
            break
        await server.call(second)
        pause.over.set()
        await writing
        assert await server.whole_version() in winners
    assert nth >= 3


async def test_a_stalled_writer_loses_its_turn(server: Server, monkeypatch) -> None:
    await server.call(OLD)
    now, reached, resumed = time.time, threading.Event(), threading.Event()

    def stall(request) -> None:
        if "manifest/points" in request.path and not reached.is_set():
            reached.set()
            assert resumed.wait(HANG_S)

    server.before = stall
    stalled = asyncio.create_task(server.call(NEW))
    await asyncio.to_thread(reached.wait, HANG_S)
    monkeypatch.setattr(time, "time", lambda: now() + 100)
    await server.call(OTHER)
    resumed.set()
    with pytest.raises(UnavailableError, match="Another retriever"):
        await stalled
    assert await server.whole_version() == OTHER.parts[0].doc_version


async def test_a_failed_write_frees_the_collection(server: Server) -> None:
    await server.call(OLD)
    server.before = lambda request: Refusal(507) if "manifest" in request.path else None
    with suppress(UnavailableError):
        await server.call(NEW)
    with server.retriever() as qdrant, qdrant.session() as client:
        (lock,), _ = client.scroll("groundwire_locks")
    assert lock.payload["expires_at"] < time.time()


async def test_passing_errors_do_not_end_an_ingest(server: Server) -> None:
    limited = Refusal(429, "Rate limiting exceeded", {"Retry-After": "1"})
    server.refuse(Refusal(503), None, None, None, limited, None, Refusal(429))
    await server.call(NEW)
    assert await server.whole_version() == NEW.parts[0].doc_version


@pytest.mark.parametrize(
    ("refusal", "is_passing"),
    [
        (Refusal(429, "Rate limiting exceeded", {"Retry-After": "1"}), True),
        (Refusal(429, "", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), True),
        (Refusal(503, "Service unavailable"), True),
        (Refusal(400, "Max collections limit reached"), False),
        (Refusal(507, "No space left on device"), False),
    ],
)
async def test_a_refusal_is_quoted(server: Server, refusal: Refusal, is_passing: bool) -> None:
    server.refuse(refusal)
    with pytest.raises(UnavailableError, match=f"{refusal.status}.*{refusal.error}") as raised:
        await server.call(ListCollections(), budget_retries=0)
    assert isinstance(raised.value, TryAgainError) == is_passing


async def test_credentials_are_sent_as_they_are_meant(server: Server) -> None:
    sent = []
    server.before = lambda request: sent.append(request.headers["Authorization"])
    url = server.url.replace("//", "//me:p%40ss@")
    await server.call(ListCollections(), qdrant_url=url, qdrant_key=f"{KEY}\n")
    assert sent == ["Basic bWU6cEBzcw=="]
    with pytest.raises(SettingsError, match="GROUNDWIRE_QDRANT_KEY"):
        await server.call(ListCollections(), qdrant_key="clé")


@pytest.mark.parametrize(
    ("url", "listening", "called"),
    [
        ("https://127.0.0.1", 6333, [6333, 6333]),
        ("https://127.0.0.1", 443, [6333, 443, 443]),
        ("https://127.0.0.1:443", 443, [443, 443]),
        ("http://127.0.0.1", 6333, [6333, 6333]),
    ],
)
def test_https_with_no_port_finds_a_server_or_an_ingress(url, listening, called, monkeypatch):
    ports = []

    def answer(_: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
        ports.append(request.url.port or 443)
        assert request.headers["Host"] == request.url.netloc.decode()
        if ports[-1] != listening:
            raise httpx.ConnectError("refused")
        return httpx.Response(200, json={"result": {"collections": []}, "status": "ok", "time": 0})

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", answer)  # 443 needs root.
    with closing(Qdrant(Settings(qdrant_url=url))) as qdrant, qdrant.session() as client:
        assert [client.get_collections().collections for _ in range(2)] == [[], []]
    assert ports == called


async def test_of_two_equal_hits_the_one_by_meaning_is_first(server: Server) -> None:
    await server.call(store("the hose of a pump", "a pump"))
    with server.retriever() as qdrant, qdrant.session() as client:
        index = Index(client, DOCS)
        _, second = index.with_words("pump", 2)
        found = {index.search("pump", vector(second.in_context), 1)[0].text for _ in range(12)}
    assert found == {second.text}
