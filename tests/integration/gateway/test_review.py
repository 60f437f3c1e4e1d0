import asyncio
import json

import pytest
from nats.js.errors import APIError
from support.events import all_events, of_type
from support.stand_ins import FALSE, TRUE
from support.waiting import eventually
from typer.testing import CliRunner

from groundwire import cli
from groundwire.batch_files import read_rows
from groundwire.evaluation.labels import Label, label_of
from groundwire_contracts.limits import Limits
from groundwire_services.router.bus.store import RunStore
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.events import Events
from groundwire_shared.bus.stores.reviews import Reviews

CHECK = {"run_id": "r1", "answer": FALSE, "sources": [TRUE], "budget": {"deadline_s": 500}}


@pytest.fixture
def review(bus, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_NATS_URL", bus.url)

    async def command(*arguments: str) -> str:
        done = await asyncio.to_thread(CliRunner().invoke, cli.app, ["review", *arguments])
        if done.exception:
            raise done.exception
        return done.stdout or done.stderr

    return command


async def paused(http, run_id: str = "r1", **changes) -> str:
    response = await http.post("/v1/check", json=CHECK | {"run_id": run_id} | changes)
    assert (response.status_code, response.json()["status"]) == (202, "in_review")
    return await waiting(http)


async def waiting(http) -> str:
    async def queue():
        return (await http.get("/v1/reviews")).json()

    return (await eventually(queue))[-1]["review_id"]


async def decide(http, review_id: str, action: str, **more):
    return await http.post(f"/v1/reviews/{review_id}/decision", json={"action": action, **more})


async def test_a_run_waits_through_a_full_restart_and_one_decision_wins(
    bus, gateway, nats_server, review
):
    await bus.start_all(review_on="low_trust", max_live_runs=1)
    http = await gateway()
    review_id = await paused(http)
    fine = await http.post("/v1/check", json={"answer": TRUE, "sources": [TRUE]})
    assert (fine.json()["verdict"], fine.json()["reviews"]) == ("grounded", [])
    stored = await RunStore(bus.js).load("r1")
    assert stored.run.deadline is None

    await bus.stop()
    nats_server.kill()
    await asyncio.to_thread(nats_server.start)
    http = await gateway()
    assert (await http.get("/v1/runs/r1")).json()["status"] == "in_review"
    assert review_id in await review()
    assert "no decisions" in await review("export")
    assert FALSE in await review("show", review_id)
    both = await asyncio.gather(
        decide(http, review_id, "approve", reviewer="first"),
        decide(http, review_id, "reject", reviewer="second"),
    )
    assert sorted(response.status_code for response in both) == [200, 409]
    [winner] = [response.json() for response in both if response.status_code == 200]
    assert "saw" not in winner

    await bus.start_all()
    events = await all_events(await http.get("/v1/runs/r1/events"))
    assert events[-1]["result"]["reviews"] == [winner]
    assert events[-1]["result"]["verdict"] == "hallucinated"
    assert [len(of_type(events, f"review_{what}")) for what in ("requested", "decided")] == [1, 1]
    [entry] = map(json.loads, (await review("export")).splitlines())
    assert (entry["reviewer"], entry["saw"]["answer"]) == (winner["reviewer"], FALSE)
    with pytest.raises(APIError):
        await bus.js.purge_stream(topology.AUDIT)


async def test_edits_and_evidence_are_checked_and_become_labels(bus, gateway, review, tmp_path):
    await bus.start_all(review_on="low_trust")
    http = await gateway()
    review_id = await paused(http)
    assert (await decide(http, review_id, "edit")).status_code == 400
    assert (await decide(http, "0" * 16, "approve")).status_code == 404
    await review("edit", review_id, "--text", "The moon is a cheese wheel.")
    await review("edit", await waiting(http), "--text", TRUE)
    edited = await bus.result("r1")
    assert (edited["correction"]["text"], edited["correction"]["verdict"]) == (TRUE, "grounded")

    (source := tmp_path / "terms.txt").write_text(FALSE)
    await review("add-evidence", await paused(http, "r2"), "--source", str(source))
    assert (await bus.result("r2"))["claims"][0]["evidence"][0]["source"] == f"review 1: {source}"
    await review("approve", await paused(http, "r3"), "--note", "Known to be so.")
    await review("reject", await paused(http, "r4"))

    rows = list(map(json.loads, (await review("export", "--labels")).splitlines()))
    assert [row["hallucinated"] for row in rows] == [True, True, False, True]
    (labels := tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert label_of(read_rows(labels, Limits(), needs="answer")[1], Label).reference == TRUE


async def test_what_follows_an_edit_is_about_that_edit(bus, gateway, review):
    await bus.start_all(review_on="low_trust")
    http, text = await gateway(), "The moon is a cheese wheel."
    for action, more in (("add_evidence", {"sources": [text]}), ("reject", {}), ("approve", {})):
        await decide(http, await paused(http, action), "edit", text=text)
        await decide(http, await waiting(http), action, **more)
        correction = (await bus.result(action))["correction"]
        expected = {"add_evidence": "grounded", "approve": "hallucinated"}.get(action)
        assert (correction and (correction["text"], correction["verdict"])) == (
            expected and (text, expected)
        )
    last = json.loads((await review("export", "--labels")).splitlines()[-1])
    assert (last["answer"], last["hallucinated"]) == (text, False)

    await paused(http)
    await bus.js.purge_stream(topology.EVENTS)
    again = await http.post("/v1/check", json=CHECK, headers={"Accept": "text/event-stream"})
    assert again.status_code == 410


async def test_cycles_are_capped_and_an_unanswered_review_expires(bus, gateway, review):
    await bus.start_all(review_on="low_trust", budget_review_cycles=1)
    http = await gateway()
    await decide(http, await paused(http), "add_evidence", sources=["Nothing of use is here."])
    capped = await bus.result("r1")
    assert (capped["verdict"], capped["spent_budgets"]) == ("hallucinated", ["review_cycles"])

    await bus.stop("router")
    await bus.start("router", review_on="low_trust", review_expiry_s=0.01)
    await bus.publish(CHECK | {"run_id": "r2"})
    expired = await bus.result("r2")
    assert (expired["verdict"], expired["reviews"][0]["action"]) == ("hallucinated", "expire")
    await bus.settled()
    assert (await http.get("/v1/reviews")).json() == []
    assert "Decisions left out: 2 of 2." in await review("export", "--labels")


async def test_a_review_is_in_the_queue_before_anyone_hears_of_it(bus, gateway, monkeypatch):
    post, last_told = Reviews.post, []

    async def watched(reviews, dossier):
        last_told.append((await Events(bus.js).last("r1")).header.type)
        await post(reviews, dossier)

    monkeypatch.setattr(Reviews, "post", watched)
    await bus.start_all(review_on="low_trust")
    await paused(await gateway())
    assert last_told[0] != "review_requested"
