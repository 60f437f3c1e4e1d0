"""What a user stored with any release opens, whole."""

import asyncio
import shutil
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

import httpx
import pytest
from support.bus import bus_at
from support.events import all_events, applied
from support.provider import serving_provider
from support.waiting import eventually, until

from groundwire import nats_server
from groundwire_services.router.bus.conversations import BusConversations
from groundwire_services.router.conversations import Conversations
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.profiles.store import Profiles
from groundwire_shared.settings import Settings

RELEASES = sorted(f.name.removesuffix(".tar.xz") for f in Path(__file__).parent.glob("*.tar.xz"))


@pytest.fixture(params=RELEASES)
def stored_bus(request, home, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_KEEP_RESULTS_S", str(10**9))
    monkeypatch.setenv("GROUNDWIRE_KEEP_HISTORY_S", str(10**9))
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


@pytest.mark.parametrize("stored_bus", [r for r in RELEASES if r != "0.1.0"], indirect=True)
async def test_what_is_stored_since_the_second_release_opens(stored_bus, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    profile = await Profiles(Settings()).get("bikes")
    assert (profile.labels, len(profile.heads[0].state)) == (24, 768)

    with serving_provider() as provider:
        monkeypatch.setenv("GROUNDWIRE_LLM_URL", f"{provider.url}/v1")
        async with bus_at(stored_bus) as bus:
            results = Results(bus.js)
            assert await results.find("deleted")
            assert await bus.count(topology.ENDED)
            others = ("retriever", "generator", "guard", "history")
            await asyncio.gather(bus.start_all(), *map(bus.start, others))
            url = await bus.start_gateway()
            async with httpx.AsyncClient(base_url=url, timeout=None, trust_env=False) as http:
                await bus.emptied(topology.ENDED)
                for tag, run_id in (("app:shop", "labelled"), ("app:till", "queued")):
                    found = await http.get("/v1/runs", params={"tag": tag, "q": run_id})
                    assert [run["run_id"] for run in found.json()["runs"]] == [run_id]

                record = (await http.get("/v1/runs/labelled/record")).json()
                assert record["result"]["verdict"] == "grounded"
                on_answer, on_claim = record["feedback"]
                assert (on_answer["hallucinated"], on_answer["note"]) == (True, "Out of date.")
                assert (on_claim["claim"], on_claim["reference"]) == (0, "Every week.")
                ended = datetime.fromisoformat(record["ended_at"])
                around = {"since": ended - timedelta(days=1), "until": ended + timedelta(days=1)}
                counted = await http.get("/v1/history/stats", params=around | {"tag": "app:shop"})
                assert counted.json()["verdicts"] == {"grounded": 1}

                async def is_deleted():
                    return not await results.find("deleted")

                await eventually(is_deleted)
                assert (await http.get("/v1/runs/deleted/record")).status_code == 404

                [document] = (await http.get("/v1/collections/parts/documents")).json()
                assert document["unread"] == [{"kind": "hidden", "where": "Costs"}]

                provider.script("The filter is cleaned every week.")
                call = {"model": "m", "input": "And the filter?", "previous_response_id": "resp_1"}
                reply = await http.post("/v1/responses", json=call)
                assert reply.json()["groundwire"]["verdict"] == "grounded"
