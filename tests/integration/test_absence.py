"""A bus or a service that is not there, or goes away: one error that names the cause."""

import asyncio
import os
import signal
from dataclasses import replace
from pathlib import Path

import pytest
from support.bus import Bus, bus_at
from support.network import PASSWORD, NatsServer, closed_port, silent_port
from support.stand_ins import LITERAL_VERIFIER, TRUE, Gate, preceded_by
from support.waiting import HANG_S

from groundwire import AsyncClient, UnavailableError
from groundwire_shared.bus import connection, readiness, topology
from groundwire_shared.bus.worker.consumer import QueueHandler
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service, run_service
from groundwire_shared.bus.worker.worker_service import worker_service
from groundwire_shared.settings import Settings


async def failure(url: str) -> str:
    async with AsyncClient(nats_url=url, service_wait_s=0.5) as client:
        with pytest.raises(UnavailableError) as raised:
            await client.check(TRUE, [TRUE])
    assert PASSWORD not in str(raised.value)
    return str(raised.value)


async def test_no_server() -> None:
    port = closed_port()
    message = await failure(f"nats://me:{PASSWORD}@127.0.0.1:{port}")
    assert f"Cannot connect to NATS at nats://127.0.0.1:{port}" in message


async def test_a_server_that_says_nothing(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(connection, "_CONNECT_WAIT_S", 0.2)
    with silent_port() as port:
        assert "no answer" in await failure(f"nats://me:{PASSWORD}@127.0.0.1:{port}")


async def test_a_malformed_address() -> None:
    assert "Cannot connect" in await failure(f"nats://me:{PASSWORD}@127.0.0.1:port")


async def test_a_wrong_password(nats_server: NatsServer) -> None:
    message = await failure(nats_server.url.replace("@", "x@"))
    assert "Authorization Violation" in message or "password is wrong" in message


async def test_no_jetstream(tmp_path: Path) -> None:
    with NatsServer(tmp_path / "plain", jetstream=False) as server:
        assert "--jetstream" in await failure(server.url)


async def test_no_verifier(bus: Bus) -> None:
    await asyncio.gather(bus.start("router"), bus.start("extractor"))
    assert "`groundwire run verifier`" in await failure(bus.url)


async def test_the_corrector_is_needed_only_for_a_fix(bus: Bus) -> None:
    await bus.start_all()
    await bus.stop("corrector")
    async with AsyncClient(nats_url=bus.url) as client:
        assert (await client.check(TRUE, [TRUE])).verdict == "grounded"
    async with AsyncClient(nats_url=bus.url, service_wait_s=0.5) as client:
        with pytest.raises(UnavailableError, match="corrector"):
            await client.check(TRUE, [TRUE], fix=True)


async def test_a_service_goes_away_mid_run(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    message = asyncio.create_task(failure(bus.url))
    await gate.reached.wait()
    await bus.stop("router")
    gate.opened.set()
    assert "No router answered" in await message


async def test_the_server_goes_away_mid_run(bus: Bus, nats_server: NatsServer) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    message = asyncio.create_task(failure(bus.url))
    await gate.reached.wait()
    nats_server.kill()
    assert "connection to NATS has been lost" in await message


async def test_a_server_that_hangs_is_not_taken_for_a_missing_router(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(readiness, "_ANSWER_WAIT_S", 0.1)
    with NatsServer(tmp_path / "hung") as server:
        async with bus_at(server.url) as bus:
            os.kill(server.pid, signal.SIGSTOP)
            os.waitpid(server.pid, os.WUNTRACED)  # noqa: ASYNC222
            with pytest.raises(UnavailableError, match="NATS server has stopped answering"):
                await readiness.ServiceMonitor(bus.connection, ["router"], 0).until_ready(print)


async def test_the_streams_go_away_mid_run(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    message = asyncio.create_task(failure(bus.url))
    await gate.reached.wait()
    await bus.js.delete_stream(topology.RESULTS)
    assert "stream not found" in await message
    await bus.stop("router")
    gate.opened.set()


async def test_a_run_outlives_a_restart_of_the_server(bus: Bus, nats_server: NatsServer) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate), ack_wait_s=1)
    async with AsyncClient(nats_url=bus.url, service_wait_s=HANG_S) as client:
        check = asyncio.create_task(client.check(TRUE, [TRUE]))
        await gate.reached.wait()
        nats_server.kill()
        await asyncio.to_thread(nats_server.start)
        gate.opened.set()
        assert (await check).verdict == "grounded"


async def test_a_replica_that_the_server_throws_out_ends_with_the_reason(bus: Bus) -> None:
    def offending(replica: Replica) -> Service:
        async def offend() -> None:
            await replica.connection.publish("too.large", b" " * 2**20, headers={"By": "this"})

        return replace(worker_service(LITERAL_VERIFIER, replica), background_tasks=[offend])

    with pytest.raises(UnavailableError, match=r"closed the connection.*maximum payload"):
        await run_service("verifier", offending, bus.url, Settings())


async def test_a_stray_cancellation_does_not_end_a_subscriber(bus: Bus) -> None:
    queue, taken = topology.command_queue("verifier"), asyncio.Queue()

    async def handle(message) -> None:
        taken.put_nowait(message.data)
        raise asyncio.CancelledError

    await topology.declare_storage(bus.js, Settings(), update=False)
    for body in (b"first", b"second"):
        await bus.js.publish(queue.subject, body)
    service = Service([QueueHandler(queue, handle, 1)])
    replica = asyncio.create_task(run_service("verifier", lambda _: service, bus.url, Settings()))
    async with asyncio.timeout(HANG_S):
        assert [await taken.get(), await taken.get()] == [b"first", b"second"]
    replica.cancel()
    await replica


async def test_a_service_stays_ready_while_a_further_replica_loads(bus: Bus) -> None:
    async def states() -> set[str]:
        asked = [await readiness.service_states(bus.connection, ["verifier"]) for _ in range(50)]
        return {each["verifier"] for each in asked}

    bus.launch("verifier", replace(LITERAL_VERIFIER, get_ready=(loading := Gate())))
    await loading.reached.wait()
    assert await states() == {"loading"}
    await bus.start("verifier", LITERAL_VERIFIER)
    assert await states() == {"ready"}
