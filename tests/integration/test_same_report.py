"""Embedded or over the bus, small or large, a request gets the same report."""

from typing import Any

import pytest
from support.bus import Bus
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE

from groundwire import AsyncClient, CheckRequest, ConflictError, LimitExceededError, Report
from groundwire.bootstrap import EmbeddedRuns
from groundwire.runner import Runner
from groundwire_shared.settings import Settings

MIB = 2**20
FACTS = [f"Valve {number} is painted blue." for number in range(100)]


async def in_both_modes(bus: Bus, **fields: Any) -> Report:
    settings = Settings()
    embedded = Runner(settings, EmbeddedRuns(settings, stand_ins={"verifier": LITERAL_VERIFIER}))
    await bus.start_all()
    async with AsyncClient(nats_url=bus.url) as client:
        report = await client.check(run_id="r1", **fields)
        assert await client.check(run_id="r1", **fields) == report, "a retry reads the same result"
    here = await embedded.check(CheckRequest(run_id="r1", **fields))
    assert report.model_dump(exclude={"trace_id"}) == here.model_dump(exclude={"trace_id"})
    assert all(fields["answer"][claim.start : claim.end] == claim.text for claim in report.claims)
    await bus.settled()
    return report


async def test_a_plain_check(bus: Bus) -> None:
    report = await in_both_modes(bus, answer=f"Does it work 🙂?\n\n{TRUE}", sources=[TRUE], id=7)
    assert (report.verdict, report.id, report.correction) == ("grounded", 7, None)


async def test_a_fix(bus: Bus) -> None:
    report = await in_both_modes(bus, answer=f"{TRUE} {FALSE}", sources=[TRUE], fix=True)
    assert report.verdict == "hallucinated"
    assert report.correction
    assert (report.correction.text.strip(), report.correction.verdict) == (TRUE, "grounded")


async def test_tool_calls(bus: Bus) -> None:
    asked = [{"role": "user", "content": "Please refund $20 on NW-39001."}]
    calls = [
        {"name": "refund", "arguments": {"order_id": order, "note": "a" * 20_000}}
        for order in ("NW-39001", "NW-99999")
    ]
    report = await in_both_modes(bus, answer="", messages=asked, tool_calls=calls)
    assert [call.verdict for call in report.tool_calls] == ["grounded", "hallucinated"]


async def test_several_batches_of_claims(bus: Bus) -> None:
    report = await in_both_modes(bus, answer=" ".join(FACTS), sources=FACTS[::2], fix=True)
    assert [claim.verdict for claim in report.claims] == ["supported", "unsupported"] * 50
    assert report.correction
    assert report.correction.verdict == "grounded"


async def test_sources_larger_than_a_message(bus: Bus) -> None:
    report = await in_both_modes(bus, answer=TRUE, sources=["é " * (MIB // 2) + TRUE])
    assert report.claims[0].evidence[0].start == MIB


async def test_a_report_larger_than_a_message(bus: Bus) -> None:
    facts = [f"Valve {number} is blue." for number in range(1200)]
    source = {"id": "x" * 1000, "text": " ".join(facts)}
    report = await in_both_modes(bus, answer=" ".join(facts), sources=[source])
    assert len(report.model_dump_json()) > MIB
    assert report.verdict == "grounded"


@pytest.mark.parametrize("padding", ["", " " * MIB], ids=["small", "large"])
async def test_the_client_raises_what_the_router_refuses(bus: Bus, padding: str) -> None:
    await bus.start_all(max_answer_chars=50)
    async with AsyncClient(nats_url=bus.url) as client:
        await client.check(TRUE, [TRUE + padding], run_id="r1")
        with pytest.raises(ConflictError, match="r1"):
            await client.check(FALSE, [TRUE + padding], run_id="r1")
        with pytest.raises(LimitExceededError, match="the limit is 50"):
            await client.check(TRUE * 2, [TRUE + padding])
