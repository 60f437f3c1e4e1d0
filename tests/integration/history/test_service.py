"""The history among the other services, as its callers and its operator meet it."""

import asyncio
import json
import sqlite3
import zlib
from contextlib import AsyncExitStack, closing

import httpx
import pytest
from support.history import ended
from support.postgres import PASSWORD
from support.replicas import replica
from support.stand_ins import FALSE, TRUE
from support.waiting import eventually
from typer.testing import CliRunner

from groundwire import AsyncClient, NotFoundError, SettingsError, UnavailableError, cli
from groundwire.batch_files import read_labelled
from groundwire.evaluation.labels import Label, label_of, request_of
from groundwire_contracts import CheckRequest, subjects
from groundwire_services.history.handlers import history_service
from groundwire_services.router.bus import finalize
from groundwire_shared.bus import topology
from groundwire_shared.bus.worker.service import run_service
from groundwire_shared.settings import Settings

CHECK = {"answer": f"{TRUE} {FALSE}", "sources": [TRUE]}
KEYS = {"api_keys": "ann,bob", "review_keys": "rita"}


@pytest.fixture
async def callers(bus):
    """Starts a gateway, and gives a client for each of the keys."""
    async with AsyncExitStack() as clients:

        async def start(**settings):
            url = await bus.start_gateway(**KEYS, **settings)
            options = {"base_url": f"{url}/v1", "timeout": None, "trust_env": False}
            return [
                await clients.enter_async_context(
                    httpx.AsyncClient(headers={"X-Api-Key": key}, **options)
                )
                for key in ("ann", "bob", "rita")
            ]

        yield start


@pytest.fixture
async def client(bus):
    async with AsyncClient(nats_url=bus.url) as client:
        yield client


async def caught_up(bus):
    await bus.settled()
    await bus.emptied(topology.ENDED)


async def listed(http, **query):
    return [run["run_id"] for run in (await http.get("/runs", params=query)).json()["runs"]]


async def command(*arguments):
    done = await asyncio.to_thread(CliRunner().invoke, cli.app, ["history", *arguments])
    assert done.exit_code == 0, (done.output, done.exception)
    return done.output


async def test_from_traffic_to_a_labelled_file(bus, callers, monkeypatch, tmp_path):
    await asyncio.gather(bus.start_all(), bus.start("history"))
    ann, bob, rita = await callers()
    sent = CHECK | {"run_id": "r1", "question": "=1+1", "tags": {"app": "shop"}}
    report = (await ann.post("/check", json=sent)).json()
    assert report["tags"] == {"app": "shop"}
    given = await ann.post("/runs/r1/feedback", json={"hallucinated": False, "claim": 1})
    assert given.status_code == 200, "feedback may follow its result at once"
    large = {"run_id": "r2", "answer": TRUE, "sources": [TRUE + " " * 2**20]}
    await bob.post("/check", json=large)
    assert (await bob.get("/runs/r2/record")).json()["sources"][0]["text"] == large["sources"][0]
    await caught_up(bus)

    assert [await listed(http) for http in (ann, bob, rita)] == [["r1"], ["r2"], ["r2", "r1"]]
    assert await listed(rita, verdict="", tag="", since="", until="", q="", cursor="") == [
        "r2",
        "r1",
    ]
    query = {"verdict": "hallucinated", "kind": "unsupported", "tag": "app:shop", "q": "spare"}
    assert await listed(rita, **query, since="2020-01-01") == ["r1"]
    for wrong in ({"verdict": "fine"}, {"tag": "shop"}, {"since": "2026"}, {"cursor": "x"}):
        assert (await ann.get("/runs", params=wrong)).status_code == 400
    assert (await ann.get("/history/stats")).json()["kinds"] == {"unsupported": 1}
    assert (await ann.get("/history/stats?time_zone=Mars")).status_code == 400

    for form in ("jsonl", "csv"):
        (file := tmp_path / form).write_bytes(
            (await ann.get(f"/history/labels?format={form}")).content
        )
        [row], _ = read_labelled(file, Settings())
        request = request_of(row, CheckRequest, Settings())
        assert (request.answer, request.context, request.question) == (FALSE, f"{TRUE} ", "=1+1")
        assert (request.sources[0].text, label_of(row, Label).hallucinated) == (TRUE, False)

    monkeypatch.setenv("GROUNDWIRE_NATS_URL", bus.url)
    assert (
        json.loads(await command("--tag", "app:shop", "--since", "1h", "--json"))["run_id"] == "r1"
    )
    await command("feedback", "r1", "--hallucinated", "--note", "Seen \x1b[2J")
    assert "the answer is hallucinated. Seen \\x1b[2J" in await command("show", "r1")
    assert "1 (50%)" in await command("stats")
    assert len((await command("export", "--csv")).splitlines()) == 3

    assert (await ann.delete("/runs/r2")).status_code == 404
    assert (await bob.delete("/runs/r2")).status_code == 204
    for path in ("", "/record", "/events"):
        assert (await bob.get(f"/runs/r2{path}")).status_code == 404
    assert await bus.count(topology.stream_of_objects(topology.LARGE_ENDED)) == 0

    again = await bob.post("/check", json=CHECK | {"run_id": "r2"})
    assert again.json()["verdict"] == (await bob.get("/runs/r2/record")).json()["verdict"]
    assert again.json()["verdict"] == "hallucinated", "the id is free, and names the new run"

    for stream in (topology.RESULTS, topology.EVENTS):  # As their age would.
        await bus.js.purge_stream(stream)
    assert (await ann.get("/runs/r1")).json() == report
    assert (await bob.get("/runs/r1")).status_code == 404
    await bus.stop("history")
    assert (await ann.get("/runs/r1")).status_code == 503, "it may be kept, so 404 would be false"
    monkeypatch.delenv("GROUNDWIRE_NATS_URL")
    assert "r1  hallucinated (unsupported)  app:shop" in await command(), "with no bus, the file"


async def test_a_run_that_is_deleted_with_no_bus_leaves_the_bus_later(bus, callers):
    await asyncio.gather(bus.start_all(), bus.start("history"))
    ann, *_ = await callers()
    for run_id in ("gone", "kept"):
        await ann.post("/check", json=CHECK | {"run_id": run_id})
    await caught_up(bus)
    await bus.stop("history")
    await command("delete", "gone")
    assert "no labels to export" in await command("export")
    await command("feedback", "kept", "--faithful")
    assert "no labels" not in await command("export")
    await bus.start("history")
    for path in ("", "/events"):
        assert (await ann.get(f"/runs/gone{path}")).status_code == 404
        assert (await ann.get(f"/runs/kept{path}")).status_code == 200


async def test_events_are_for_those_who_may_read_the_ended_run(bus, callers):
    await asyncio.gather(bus.start_all(review_on="low_trust"), bus.start("history"))
    ann, bob, rita = await callers()

    async def statuses(name):
        return [(await http.get(f"/runs/{name}/events")).status_code for http in (bob, rita)]

    await ann.post("/check", json={"run_id": "r1", "answer": TRUE, "sources": [TRUE]})
    record_id = (await ann.get("/runs/r1/record")).json()["record_id"]
    own = (await ann.get("/runs/r1/events")).text
    for http, name in ((rita, "r1"), (rita, record_id), (ann, record_id)):
        assert (await http.get(f"/runs/{name}/events")).text == own
    assert await statuses("r1") == await statuses(record_id) == [404, 200]

    for stream in (topology.RESULTS, topology.EVENTS):  # As their age would.
        await bus.js.purge_stream(stream)
    assert (await ann.post("/check", json=CHECK | {"run_id": "r1"})).status_code == 202
    assert await statuses(record_id) == [404, 410], "not those of the live run with its id"

    await bus.stop("history")
    await bus.start("history", history="no_text")
    await ann.post("/check", json={"run_id": "r2", "answer": TRUE, "sources": [TRUE]})
    await ann.get("/runs/r2/record")
    assert await statuses("r2") == [404, 410], "they hold the text that the history does not keep"


async def test_no_part_of_a_query_is_ignored_or_misread(bus, callers):
    await asyncio.gather(bus.start_all(), bus.start("history"))
    ann, *_ = await callers()
    await ann.post("/check", json=CHECK | {"run_id": "r1"})
    await ann.post("/runs/r1/feedback", json={"hallucinated": True})
    for method, path, why in [
        ("GET", "/runs?text=pump", "'text'. This route takes cursor, kind, limit, q, since, tag,"),
        ("GET", "/history/stats?timezone=UTC", "'timezone'"),
        ("GET", "/history/labels?tags=app:shop", "'tags'"),
        ("GET", "/runs?q=pump&q=parts", "'q' only once"),
        ("GET", "/runs?verdict=grounded&verdict=fine", "verdict: Input should be 'grounded'"),
        ("GET", "/runs?kind=fine", "or 'unsupported'."),
        ("POST", "/runs/r1/feedback?claim=0", "'claim'. This route takes none."),
        ("DELETE", "/runs/r1/feedback?claims=0", "This route takes claim."),
        ("DELETE", "/runs/r1?claim=0", "'claim'"),
    ]:
        refused = await ann.request(method, path, json={"hallucinated": False})
        assert (refused.status_code, why in refused.text) == (400, True), (path, refused.text)
    [label] = (await ann.get("/runs/r1/record")).json()["feedback"]
    assert (label["claim"], label["hallucinated"]) == (None, True)
    assert await listed(ann, verdict=["grounded", "", "hallucinated"], kind="") == ["r1"]

    for since, start in [
        ("2026-01-01T09:00:00+02:00", "07"),
        ("2026-01-01T09:00:00.5%2B02:00", "07"),
        ("2026-01-01+09:00+0200", "07"),
        ("2026-01-01+09:00", "09"),
    ]:
        stats = await ann.get(f"/history/stats?interval=hour&until=2026-01-02&since={since}")
        assert stats.json()["periods"][0]["start"] == f"2026-01-01T{start}:00:00Z"


async def test_a_client_learns_that_the_services_have_the_history_off(bus, client):
    await bus.start("history")
    await bus.stop("history")
    await bus.start("history", history="off")
    with pytest.raises(NotFoundError, match="switched off"):
        await client.history()


async def test_a_proxied_call_an_error_and_a_decision(bus, callers, model, monkeypatch):
    monkeypatch.delenv("GROUNDWIRE_LLM_MODEL")
    others = (bus.start(name) for name in ("history", "generator", "guard", "retriever"))
    await asyncio.gather(bus.start_all(review_on="low_trust"), *others)
    ann, _, rita = await callers()
    model.script(proxy=FALSE)
    tags = {f"t{number}": "x" for number in range(16)}
    messages = [{"role": "system", "content": TRUE}, {"role": "user", "content": "And parts?"}]
    body = {"model": "theirs", "messages": messages, "groundwire": {"tags": tags}}
    said = (await ann.post("/chat/completions", json=body)).json()["groundwire"]
    record = (await ann.get(f"/runs/{said['run_id']}/record")).json()
    assert (record["flow"], record["question"], record["answer"]) == ("proxy", "And parts?", FALSE)
    assert (record["tags"], record["result"]) == (tags | {"model": "theirs"}, said)
    assert [source["text"] for source in record["sources"]] == [TRUE, "And parts?"]

    await ann.post("/ask", json={"run_id": "lost", "question": "Why?", "collection": "none"})
    record = (await ann.get("/runs/lost/record")).json()
    assert (record["flow"], record["verdict"], record["excerpt"]) == ("ask", "error", "Why?")
    refused = await ann.post("/runs/lost/feedback", json={"hallucinated": True})
    assert (refused.status_code, "This run failed" in refused.text) == (400, True)

    await ann.post("/check", json=CHECK | {"run_id": "paused"})
    [review] = (await rita.get("/reviews")).json()
    assert (await ann.get("/runs/paused/record")).status_code == 404
    await rita.post(f"/reviews/{review['review_id']}/decision", json={"action": "reject"})
    await caught_up(bus)
    row = (await rita.get("/history/labels")).json()
    assert (row["answer"], row["hallucinated"]) == (CHECK["answer"], True)
    assert (await ann.get("/history/labels")).text == ""
    assert (await rita.get(f"/runs/{review['run_id']}/record")).json()["run_id"] == "paused"


async def test_without_text_none_reaches_the_queue_or_the_file(bus, client, home):
    await bus.start_all(history="no_text")
    secret = "Zanzibar ships 77 spare parts."
    sent = {"question": secret, "tags": {"app": "shop"}, "run_id": "r1", "fix": True}
    await client.check(f"{TRUE} {secret}", [{"id": "Zanzibar", "text": TRUE}], **sent)
    await bus.settled()
    queued = (await bus.js.get_msg(topology.ENDED, 1)).data
    assert not any(word in queued for word in (b"Zanzibar", b"pump"))
    with_text = ended("r2", secret).model_dump_json()  # From a router that is set up otherwise.
    await bus.js.publish(subjects.ended("r2"), with_text.encode())
    await bus.start("history", history="no_text")
    await client.feedback("r1", hallucinated=True, claim=1, note=secret, reference=secret)
    record = await client.run_record("r1")
    assert (record.has_text, record.tags, record.kinds) == (False, {"app": "shop"}, ["unsupported"])
    assert [claim.verdict for claim in record.result.claims] == ["supported", "unsupported"]
    assert "Zanzibar" not in (await client.run_record("r2")).model_dump_json()
    assert await client.labels() == []
    await bus.stop("history")
    file = home / "history.db"
    with closing(sqlite3.connect(file)) as database:
        bodies = [
            zlib.decompress(b) for (b,) in database.execute("SELECT body FROM history_bodies")
        ]
    assert b"zanzibar" not in b"".join([file.read_bytes(), *bodies]).lower()
    assert file.stat().st_mode & 0o077 == 0


async def test_switched_off_nothing_is_kept(bus, callers, home, monkeypatch):
    monkeypatch.setenv("GROUNDWIRE_HISTORY", "off")
    await asyncio.gather(bus.start_all(), bus.start("history"))
    ann, *_ = await callers()
    assert (await ann.post("/check", json=CHECK)).status_code == 200
    refused = await ann.get("/runs", headers={"Accept-Language": "fr"})
    assert (refused.status_code, "désactivé" in refused.text) == (404, True)
    assert "No run called" in (await ann.get("/runs/r9")).json()["detail"]
    assert topology.ENDED not in [info.config.name for info in await bus.js.streams_info()]
    assert not (home / "history.db").exists()


async def test_a_full_queue_stops_no_check(bus, client, caplog):
    await bus.start_all(max_stored_bytes=2**20)
    for _ in range(3):
        assert (await client.check(TRUE, [TRUE + " " * 40_000])).verdict == "grounded"
    await bus.settled()
    assert await bus.count(topology.ENDED) == 2
    assert caplog.text.count("queue is full") == 1
    with pytest.raises(NotFoundError, match="never run"):
        await client.history()


async def test_a_router_that_fails_around_the_queue_records_once(bus, client, monkeypatch):
    queue, attempts = finalize.queue_for_history, []

    async def failing(*ended):
        attempts.append(ended)
        if len(attempts) > 1:
            await queue(*ended)
        if len(attempts) < 3:
            raise RuntimeError("the router dies")

    monkeypatch.setattr(finalize, "queue_for_history", failing)
    await asyncio.gather(bus.start_all(), bus.start("history"))
    await client.check(**CHECK)
    await caught_up(bus)
    assert len(attempts) >= 3
    assert [run.excerpt for run in (await client.history()).runs] == [CHECK["answer"]]


async def test_a_second_replica_needs_postgres(bus):
    await bus.start("history")
    with pytest.raises(SettingsError, match="PostgreSQL"):
        await run_service("history", history_service, bus.url, Settings())


async def test_checks_go_on_while_postgres_is_down(bus, client, postgres, caplog):
    url = postgres.new_database()
    postgres.crash()
    await asyncio.gather(bus.start_all(), *(bus.start("history", history_url=url) for _ in "12"))
    for outage in (1, 2):  # From before the first migration, and then with connections open.
        for _ in range(3):
            assert (await client.check(**CHECK)).verdict == "hallucinated"
        with pytest.raises(UnavailableError, match="database"):
            await client.history()
        await asyncio.to_thread(postgres.start)
        await caught_up(bus)
        assert (
            len((await client.history()).runs) == (await client.history_stats()).runs == 3 * outage
        )
        if outage == 1:
            postgres.crash()
    assert "database cannot be used" in caplog.text
    assert PASSWORD not in caplog.text
    assert await bus.dead_letters() == []


async def test_a_killed_replica_loses_and_doubles_nothing(bus, client, database):
    await topology.declare_storage(bus.js, Settings(), update=False)
    runs = [ended(f"r{number}") for number in range(100)]
    for run in (*runs, *runs[::5]):
        await bus.js.publish(subjects.ended(run.bus_id), run.model_dump_json().encode())

    async def has_begun():
        return await bus.count(topology.ENDED) < 110

    with replica("history", bus.url, ack_wait_s=1) as doomed:
        await eventually(has_begun)
        doomed.process.kill()
    assert await bus.count(topology.ENDED) > 0
    await bus.start("history", ack_wait_s=1)
    await caught_up(bus)
    page = await client.history(limit=200)
    assert [run.run_id for run in page.runs] == [run.bus_id for run in reversed(runs)]
    assert (await client.history_stats()).runs == 100
