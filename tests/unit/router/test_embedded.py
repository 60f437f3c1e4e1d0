"""The machine driven within one process, and the report that it ends with."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import count
from types import SimpleNamespace
from typing import Any

import pytest
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE, Gate, crash, preceded_by

from groundwire.bootstrap import EmbeddedRuns
from groundwire.runner import Runner
from groundwire_contracts import Report
from groundwire_contracts.internal.commands import CorrectAnswer
from groundwire_contracts.internal.parcels import EditsParcel, TextParcel
from groundwire_contracts.internal.replies import AnswerCorrected
from groundwire_services.router import embedded
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker


async def check(fields: dict[str, Any], **stand_ins: Worker[Any]) -> Report:
    runs = EmbeddedRuns(Settings(), stand_ins={"verifier": LITERAL_VERIFIER, **stand_ins})
    return await Runner(Settings(), runs).check({"sources": [TRUE], **fields})


async def _mend_badly(command: CorrectAnswer, parcels: ParcelStore) -> AnswerCorrected:
    text = TRUE if command.only_remove else f"{TRUE} Valve {command.round} is blue."
    edits = EditsParcel(content=[])
    return AnswerCorrected(**command.address, answer=TextParcel(content=text), edits=edits)


STUBBORN_CORRECTOR = Worker(CorrectAnswer, _mend_badly)


def on_second_call(step: Callable[[], Awaitable[None]]) -> Worker[Any]:
    calls = count(1)
    return preceded_by(lambda: step() if next(calls) == 2 else asyncio.sleep(0))


async def test_the_correction_has_the_verdict_of_its_own_last_check() -> None:
    report = await check({"answer": f"{TRUE} {FALSE}", "fix": True}, corrector=STUBBORN_CORRECTOR)
    assert (report.verdict, report.faithfulness) == ("hallucinated", 0.5)
    assert report.correction
    assert (report.correction.text, report.correction.verdict) == (TRUE, "grounded")
    assert (report.usage.correction_rounds, report.usage.claims_verified) == (4, 5)


async def test_a_good_answer_is_its_own_correction() -> None:
    report = await check({"answer": TRUE, "fix": True})
    assert report.correction
    assert (report.correction.text, report.correction.edits) == (TRUE, [])


async def test_a_text_whose_check_failed_is_never_handed_out() -> None:
    fields = {"answer": FALSE, "fix": True, "budget": {"retries": 0}}
    report = await check(fields, verifier=on_second_call(crash), corrector=STUBBORN_CORRECTOR)
    assert report.correction
    assert (report.correction.text, report.correction.verdict) == (FALSE, "hallucinated")
    assert report.warnings[0] == "The verifier failed (RuntimeError)."


async def test_a_step_that_crashes_once_is_tried_again() -> None:
    report = await check(
        {"answer": f"{TRUE} {FALSE}", "fix": True},
        verifier=on_second_call(crash),
        corrector=STUBBORN_CORRECTOR,
    )
    assert report.correction
    assert (report.correction.verdict, report.usage.retries) == ("grounded", 1)


@pytest.mark.parametrize("allowed", [0, 1, 24, 30, 59, 60])
async def test_claims_beyond_the_budget_are_unchecked(allowed: int) -> None:
    facts = [f"Valve {number} is blue." for number in range(60)]
    report = await check(
        {"answer": " ".join(facts), "sources": facts, "budget": {"claims": allowed}}
    )
    verdicts = [claim.verdict for claim in report.claims]
    assert verdicts == ["supported"] * allowed + ["unchecked"] * (60 - allowed)
    assert report.usage.claims_verified == allowed
    if allowed < 60:
        assert (report.verdict, report.spent_budgets) == ("unchecked", ["claims"])
        assert report.claims[-1].reason == f"The claims budget of {allowed} was spent."
    else:
        assert (report.verdict, report.spent_budgets) == ("grounded", [])


async def test_a_batch_that_was_cut_and_then_failed_lists_each_claim_once() -> None:
    fields = {"answer": f"{TRUE} {FALSE}", "budget": {"claims": 1, "retries": 0}}
    report = await check(fields, verifier=preceded_by(crash))
    assert [claim.reason for claim in report.claims] == [
        "The verifier failed (RuntimeError).",
        "The claims budget of 1 was spent.",
    ]


async def test_a_worker_that_never_answers_meets_the_deadline() -> None:
    fields = {"answer": TRUE, "budget": {"deadline_s": 0.1}}
    report = await check(fields, verifier=preceded_by(Gate()))
    assert (report.verdict, report.risk, report.trust) == ("unchecked", None, None)
    assert [(claim.text, claim.reason) for claim in report.claims] == [
        (TRUE, "The deadline budget of 0.1 s was spent.")
    ]


async def test_loading_a_model_does_not_eat_the_deadline(monkeypatch: pytest.MonkeyPatch) -> None:
    clock = SimpleNamespace(now=time.time(), monotonic=lambda: clock.now, time=lambda: clock.now)
    monkeypatch.setattr(embedded, "time", clock)

    async def load_for_a_day(*_: object) -> None:
        clock.now += 86_400

    async def in_time(command, parcels):
        assert command.deadline > clock.now
        return await LITERAL_VERIFIER.handle(command, parcels)

    slow = replace(LITERAL_VERIFIER, get_ready_for=load_for_a_day, handle=in_time)
    report = await check({"answer": FALSE, "fix": True}, verifier=slow)
    assert (report.verdict, report.warnings) == ("hallucinated", [])
