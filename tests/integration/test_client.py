"""The two clients, from their first call to the end of the interpreter. No model is needed."""

import asyncio
import gc
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from itertools import count
from textwrap import dedent
from typing import Any

import pytest
from support.bus import Bus
from support.processes import run
from support.stand_ins import TRUE

from groundwire import AsyncClient, Client, ErrorResult, InvalidRequestError, SettingsError

ROWS: list[Any] = [
    {"id": 1, "answer": "Hello!"},
    {"id": 2, "answer": ""},
    "not a mapping",
    {"id": 4, "answer": TRUE},
]
OUTCOMES = [(1, "no_claims"), (2, "invalid_request"), (None, "invalid_request"), (4, "unchecked")]

ENDINGS = """
    import asyncio, gc, itertools, os, sys, warnings
    from groundwire import AsyncClient, Client

    def endless():
        return itertools.repeat({"answer": "Hello!"})

    async def abandon(client):
        async for _ in client.check_many(endless()):
            break

    forgotten = AsyncClient()
    asyncio.run(abandon(forgotten))
    asyncio.run(abandon(forgotten))  # The same client, in another loop.

    next(Client().check_many(endless()))
    gc.collect()

    unclosed = Client()
    results = unclosed.check_many(endless())
    next(results)

    warnings.filterwarnings("ignore", ".*multi-threaded.*")
    idle = Client()
    if os.fork() == 0:
        try:
            idle.check("Hello!")
        except RuntimeError as error:
            print(error, flush=True)
        with Client() as own:
            print(own.check("Hello!").verdict, flush=True)
        sys.exit()
    assert os.wait()[1] == 0
    print(unclosed.check("Hello!").verdict)
"""


def outcome(result: Any) -> tuple[object, str]:
    return result.id, result.error.code if isinstance(result, ErrorResult) else result.verdict


async def test_the_blocking_client_works_inside_a_running_loop() -> None:
    with Client() as client:
        assert client.check(TRUE).verdict == "unchecked"


def test_check_many_keeps_the_order_and_goes_on_after_a_bad_request() -> None:
    with Client(batch_window=2) as client:
        assert [outcome(result) for result in client.check_many(ROWS)] == OUTCOMES


async def test_so_does_the_asynchronous_one() -> None:
    async with AsyncClient(batch_window=2) as client:
        assert [outcome(result) async for result in client.check_many(ROWS)] == OUTCOMES


def test_check_many_reads_only_a_window_ahead() -> None:
    numbers = count()
    with Client(batch_window=3) as client:
        next(client.check_many({"id": number, "answer": "Hello!"} for number in numbers))
    assert next(numbers) == 3


def test_check_many_can_read_from_a_database_cursor() -> None:
    with closing(sqlite3.connect(":memory:")) as database, Client() as client:
        requests = ({"answer": text} for (text,) in database.execute("select 'Hello!'"))
        assert [outcome(result) for result in client.check_many(requests)] == [(None, "no_claims")]


def test_mistakes_are_named() -> None:
    with pytest.raises(SettingsError, match="unknown setting 'nats'"):
        Client(nats="somewhere")
    with Client() as client:
        with pytest.raises(InvalidRequestError, match="unknown field 'fixx'"):
            client.check(TRUE, fixx=True)
        with pytest.raises(InvalidRequestError, match="sources must be a list"):
            client.check(TRUE, "one text")
    with pytest.raises(RuntimeError, match="closed"):
        client.check(TRUE)


def test_a_forgotten_client_takes_its_thread_with_it() -> None:
    before = set(threading.enumerate())
    Client().check("Hello!")
    gc.collect()
    for thread in set(threading.enumerate()) - before:
        if thread.name == "groundwire":
            thread.join()


def test_onnx_runtime_is_told_not_to_report_home(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    program = (
        "import os, groundwire; groundwire.Client().check('It is red.')\n"
        "print(os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"


@pytest.mark.parametrize("over_the_bus", [False, True], ids=["embedded", "bus"])
async def test_careless_endings_leave_no_hang_and_no_warning(bus: Bus, over_the_bus: bool) -> None:
    await bus.start_all()
    url = bus.url if over_the_bus else ""
    script = (sys.executable, "-c", dedent(ENDINGS))
    done = await asyncio.to_thread(run, *script, GROUNDWIRE_NATS_URL=url)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "This client belongs to the parent process. Make a new one after a fork.",
        "no_claims",
        "no_claims",
    ]
