"""A batch against a queue with one server, in simulated time."""

import asyncio

import pytest

from groundwire_shared.bus.client.concurrency import AdaptiveConcurrency


@pytest.mark.parametrize(("rows_per_deadline", "least_at_once"), [(1.5, 1), (5, 2), (1000, 50)])
async def test_no_row_expires_and_quick_rows_run_side_by_side(rows_per_deadline, least_at_once):
    pace, server, served, waits = AdaptiveConcurrency(), asyncio.Lock(), 0, []

    async def row():
        nonlocal served
        async with pace.slot():
            admitted = served
            async with server:
                await asyncio.sleep(0)
                served += 1
            waits.append(served - admitted)
            pace.record(waits[-1] / rows_per_deadline)

    await asyncio.gather(*(row() for _ in range(200)))
    assert least_at_once <= max(waits) < rows_per_deadline
