"""The retriever and the generator as services, with an embedded index and with a server."""

import asyncio
import json
from functools import partial
from pathlib import Path

import pytest
from support.bus import Bus
from support.network import closed_port
from support.processes import CHECKOUT
from support.qdrant_server import KEY, qdrant_server

from groundwire import (
    AsyncClient,
    SettingsError,
    UnavailableError,
    UnknownCollectionError,
    bootstrap,
)
from groundwire_contracts import subjects
from groundwire_shared.bus.stores.dead_letters import DeadLetters
from groundwire_shared.bus.worker.service import run_service
from groundwire_shared.bus.worker.worker_service import worker_service
from groundwire_shared.settings import Settings

MANUALS = CHECKOUT / "examples" / "manuals"
QUESTION = "How long does the warranty last?"


async def start(bus: Bus, **settings) -> None:
    others = (bus.start(name, **settings) for name in ("retriever", "generator", "guard"))
    await asyncio.gather(bus.start_all(**settings), *others)


async def test_the_bus_gives_what_embedded_mode_gives(bus: Bus, manuals) -> None:
    await asyncio.gather(*map(bus.start, ("router", "extractor", "verifier", "corrector")))
    await asyncio.gather(bus.start("retriever"), bus.start("generator"), bus.start("guard"))
    async with AsyncClient(nats_url=bus.url) as client:
        assert (await client.ingest(MANUALS)).added == 5
        for number, question in enumerate([QUESTION, "Who wrote Hamlet?"]):
            there = await client.ask(question, run_id=f"r{number}")
            here = await asyncio.to_thread(manuals.ask, question, run_id=f"r{number}")
            untraced = {"trace_id": True, "check": {"trace_id"}}
            assert there.model_dump(exclude=untraced) == here.model_dump(exclude=untraced)
        report = await client.check("The warranty lasts five years.", collection="default")
        assert report.claims[0].verdict == "contradicted"
        with pytest.raises(UnknownCollectionError):
            await client.documents(collection="other")
    for run_id, fields in (("raw", {"question": QUESTION}), ("bad", {"answer": "Yes."})):
        await bus.js.publish(
            subjects.ASK_REQUESTS, json.dumps({"run_id": run_id, **fields}).encode()
        )
    assert "two years" in (await bus.result("raw"))["answer"]
    assert "question is missing" in (await bus.result("bad"))["error"]["message"]
    await bus.settled()


async def test_a_second_replica_needs_a_server(bus: Bus, tmp_path: Path) -> None:
    await bus.start("retriever")
    elsewhere = Settings(home=tmp_path / "another machine")
    assemble = partial(worker_service, bootstrap.worker("retriever", elsewhere))
    with pytest.raises(SettingsError, match="GROUNDWIRE_QDRANT_URL"):
        await run_service("retriever", assemble, bus.url, elsewhere)


async def test_replicas_share_a_server(bus: Bus, home: Path) -> None:
    with qdrant_server() as url:
        server = {"qdrant_url": url, "qdrant_key": KEY}
        await start(bus, **server)
        bus.launch("retriever", **server)
        async with AsyncClient(nats_url=bus.url) as client:
            await client.ingest(MANUALS)
            assert (await client.ingest(MANUALS)).unchanged == 5
            assert (
                (await client.ask("Who wrote Hamlet?"))
                .path[0]
                .detail.startswith("Passages graded: 8")
            )
            await client.delete_documents(str(MANUALS / "aquila-p90.md"))
            assert (await client.collections())[0].documents == 4
            await client.delete_collection("default")
            assert await client.collections() == []
        async with AsyncClient(qdrant_url=url, qdrant_key="wrong") as client:
            with pytest.raises(SettingsError, match="refused the key"):
                await client.collections()
    assert not await asyncio.to_thread(home.exists)


async def test_a_server_that_is_down_is_retried_and_never_taken_for_no_answer(bus: Bus) -> None:
    await start(bus, qdrant_url=f"http://me:secret@127.0.0.1:{closed_port()}", budget_retries=1)
    async with AsyncClient(nats_url=bus.url) as client:
        result = await client.ask(QUESTION, run_id="r1")
        report = await client.check("The valve is red.", collection="default")
        with pytest.raises(UnavailableError, match="did not answer"):
            await client.collections()
    assert (result.answer[:18], result.usage.retries) == ("I could not finish", 1)
    assert "GROUNDWIRE_QDRANT_URL" in result.warnings[0]
    assert "secret" not in result.model_dump_json()
    assert report.verdict == "unchecked"
    letter = (await bus.dead_letters())[0]
    await DeadLetters(bus.js).replay(letter)
    assert (await bus.result(letter.replay_run_id))["outcome"] == "refused"
