"""The savings of round trips hold up when another replica or a loss gets in between."""

import fcntl
import json
from itertools import count

import pytest
from nats.aio.client import Client as Connection
from support.bus import LIVE_RUNS, Bus
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient, UnavailableError, bootstrap
from groundwire_contracts import CheckRequest, subjects
from groundwire_services.router.bus.store import RunStore
from groundwire_services.router.machine import dispatch
from groundwire_shared.bus import topology
from groundwire_shared.bus.client import runs as client
from groundwire_shared.bus.stores import events
from groundwire_shared.bus.stores.events import follow
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.streams import append_all_after
from groundwire_shared.full_disk import lock_file
from groundwire_shared.settings import Settings

REQUEST = {"run_id": "r1", "answer": f"{TRUE} {FALSE}", "sources": [TRUE]}
EVENTS = ["accepted", "stage", "claim", "claim", "stage", "verdict", "verdict", "usage", "result"]


async def assert_events_whole(bus: Bus) -> None:
    await bus.settled()
    headers = [event.header async for event in follow(bus.connection, "r1", HANG_S) if event]
    assert [(header.number, header.type) for header in headers] == list(enumerate(EVENTS, start=1))
    assert await bus.count(topology.EVENTS) == len(EVENTS)


@pytest.mark.parametrize("steps_elsewhere", [0, 1])
async def test_a_router_builds_on_what_another_has_stored(bus: Bus, steps_elsewhere: int) -> None:
    """What the router saved last either takes the reply too, or does not expect it."""
    await bus.start("router")
    await bus.publish(REQUEST)
    await bus.requests_taken()
    runs, parcels = RunStore(bus.js), BusParcels(bus.js)
    stored = await runs.load("r1")
    run = stored.run.replace(label="changed elsewhere")
    reply = await bootstrap.worker("extractor", Settings()).handle(run.commands[0], parcels)
    if steps_elsewhere:
        run = dispatch.on_reply(run, reply)
        reply = await LITERAL_VERIFIER.handle(run.commands[0], parcels)
    assert await runs.save(run, over=stored.revision)
    await parcels.send(reply)
    await bus.start("verifier", LITERAL_VERIFIER)
    result = await bus.result("r1")
    assert (result["id"], result["verdict"]) == ("changed elsewhere", "hallucinated")
    await bus.js.purge_stream(topology.WORK, subject=subjects.commands("extractor"))
    await assert_events_whole(bus)


@pytest.mark.parametrize("every", [1, 2, 3])
async def test_a_lost_event_leaves_no_gap(bus: Bus, every: int, monkeypatch) -> None:
    publish, unanswered, lost = Connection.publish, count(1), []

    async def losing(self, subject, payload=b"", reply="", headers=None):
        if subject == subjects.events("r1") and not reply and next(unanswered) % every == 0:
            return lost.append(payload)
        return await publish(self, subject, payload, reply, headers)

    monkeypatch.setattr(Connection, "publish", losing)
    await bus.start_all()
    await bus.publish(REQUEST)
    await assert_events_whole(bus)
    assert lost


async def test_a_message_in_between_stops_the_rest(bus: Bus, monkeypatch) -> None:
    await topology.declare_storage(bus.js, Settings(), update=False)
    publish, subject = bus.connection.publish, subjects.events("r1")

    async def overtaken(to, payload=b"", **options):
        if payload == b"second":
            await publish(to, b"another's second")
        await publish(to, payload, **options)

    monkeypatch.setattr(bus.connection, "publish", overtaken)
    messages = [(body, {}) for body in (b"first", b"second", b"third")]
    assert await append_all_after(bus.js, subject, messages, 0) is None
    assert await bus.count(topology.EVENTS) == 2
    assert (await bus.js.get_last_msg(topology.EVENTS, subject)).data == b"another's second"


async def test_a_subscriber_has_every_verdict_by_the_time_of_the_result(bus: Bus) -> None:
    await bus.start_all()
    heard = await bus.connection.subscribe("groundwire.v1.*.r1")
    await bus.publish(REQUEST)
    before = []
    while (message := await heard.next_msg(HANG_S)).subject != subjects.result("r1"):
        before.append(json.loads(message.data).get("type"))
    assert before.count("verdict") == EVENTS.count("verdict")


async def test_runs_that_start_without_a_count_stay_within_the_cap(bus: Bus) -> None:
    await bus.start("router", max_live_runs=20)
    for number in range(40):
        await bus.publish(REQUEST | {"run_id": f"r{number}"})

    async def holds_all_it_can() -> bool:
        queue = topology.REQUEST_QUEUES[0]
        info = await bus.js.consumer_info(queue.stream, queue.name)
        return info.delivered.consumer_seq >= 28 and await bus.count(topology.REQUESTS) <= 20

    await eventually(holds_all_it_can)
    await bus.stop("router")
    assert (await bus.count(LIVE_RUNS), await bus.count(topology.REQUESTS)) == (20, 20)


async def test_a_caller_reuses_a_probe_only_for_the_services_it_asked(bus: Bus, monkeypatch):
    monkeypatch.setattr(client, "_STAYS_READY_S", HANG_S)
    monkeypatch.setattr(events, "_POLL_S", HANG_S)  # A slow run would be probed for as well.
    await bus.start_all()
    await bus.stop("corrector")
    probes = await bus.connection.subscribe(subjects.readiness("router"))
    async with AsyncClient(nats_url=bus.url, service_wait_s=0.5) as caller:
        await caller.check(TRUE, [TRUE])
        await bus.connection.flush()
        at_first = probes.delivered
        await caller.check(TRUE, [TRUE])
        await bus.connection.flush()
        assert probes.delivered == at_first > 0
        with pytest.raises(UnavailableError, match="corrector"):
            await caller.check(TRUE, [TRUE], fix=True)
    assert await bus.count(topology.RESULTS) == 2, "the third was never queued"


async def test_a_recent_probe_does_not_count_once_the_disk_is_full(bus, home, monkeypatch):
    monkeypatch.setattr(client, "_STAYS_READY_S", HANG_S)
    await bus.start_all()
    runs, request = client.BusRuns(bus.connection, Settings()), CheckRequest(answer=TRUE)
    await runs.until_ready(request)
    home.mkdir(parents=True, exist_ok=True)
    with lock_file(home).open("w") as file, pytest.raises(UnavailableError, match="The disk"):
        fcntl.flock(file, fcntl.LOCK_EX)
        await runs.until_ready(request)
