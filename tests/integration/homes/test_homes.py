"""What a user stored with any release opens, whole."""

import asyncio
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
from support.bus import bus_at
from support.events import all_events, applied
from support.waiting import until

from groundwire import nats_server
from groundwire_services.router.bus.conversations import BusConversations
from groundwire_services.router.conversations import Conversations
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.settings import Settings


@pytest.fixture(params=["0.1.0"])
def stored_bus(request, home, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_KEEP_RESULTS_S", str(10**9))
    shutil.unpack_archive(Path(__file__).with_name(f"{request.param}.tar.xz"), home, filter="data")
    server = nats_server.configure(home, 0)
    with subprocess.Popen(server.command) as process:
        try:
            until(lambda: server.log.exists() and "Server is ready" in server.log.read_text())
            yield server.url
        finally:
            process.kill()


async def test_a_stored_home_opens(stored_bus):
    async with bus_at(stored_bus) as bus:
        await asyncio.gather(bus.start_all(), *map(bus.start, ("retriever", "generator", "guard")))
        url = await bus.start_gateway()
        async with httpx.AsyncClient(base_url=url, timeout=None, trust_env=False) as http:
            finished = await bus.result("finished")
            assert "The pump is inspected every month." in finished["answer"]
            assert (
                applied(await all_events(await http.get("/v1/runs/finished/events")))
                == finished["answer"]
            )
            again = await http.post(
                "/v1/ask", json={"question": "How often is the pump inspected?"}
            )
            assert again.json()["citations"][0]["source"] == "pump.md"

            [waiting] = (await http.get("/v1/reviews")).json()
            evidence = {"action": "add_evidence", "sources": [waiting["excerpt"]]}
            await http.post(f"/v1/reviews/{waiting['review_id']}/decision", json=evidence)
            assert (await bus.result("paused"))["verdict"] == "grounded"

        old, _ = [entry async for entry in Reviews(bus.js).audit()]
        assert (old.saw.run_id, old.action, old.decision.note) == ("decided", "reject", "No.")
        assert "inspected" in (await BusConversations(bus.js).history("bus"))[0].question
        assert "cleaned" in (await Conversations(Settings()).history("embedded"))[0].question
