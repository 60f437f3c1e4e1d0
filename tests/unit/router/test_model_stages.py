"""What the machine grants to a language model, and what it keeps of the account."""

from decimal import Decimal

import pytest
from support.flows import unsure, with_a_model
from support.machine import crashed, drive, failure, steps, warnings

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import FindingsParcel
from groundwire_services.router.machine import budget, dispatch


def test_one_judge_hears_all_batches_and_its_verdicts_replace_theirs() -> None:
    run, done = drive(with_a_model(), unsure)
    assert steps(done) == "0.extract 0.verify.0 0.verify.1 0.judge"
    assert [command.stages for command in done] == [["extract"], [], [], ["verify", "recall"]]
    assert (run.check.drafts[0].failed, run.check.drafts[0].findings) == (
        0,
        [FindingsParcel(ref="judged")],
    )
    assert [(use.model_calls, use.cost_usd) for use in run.counts.model_usage] == [
        (2, Decimal("0.2"))
    ]
    assert (
        budget.charged(run, "model_calls"),
        run.counts.claims_judged,
        run.counts.has_lost_usage,
    ) == (
        2,
        2,
        False,
    )


def test_a_stage_that_is_off_gets_no_allowance() -> None:
    _, done = drive(with_a_model(["correct"]), unsure)
    assert [command.step for command in done if command.allowance] == ["0.correct"]
    assert not any(getattr(command, "notes_doubts", False) for command in done)


def test_later_rounds_are_local() -> None:
    _, done = drive(with_a_model(), lambda command: unsure(command, judge_fails_it=True))
    assert [command.step for command in done if command.stages] == [
        "0.extract",
        "0.judge",
        "0.correct",
    ]


@pytest.mark.parametrize(("calls", "first", "second"), [(500, 250, 125), (60, 50, 10), (3, 3, 0)])
def test_a_lost_attempt_is_charged_in_full_and_the_next_makes_do(calls, first, second) -> None:
    run = with_a_model(model_calls=calls)
    again = dispatch.on_reply(run, crashed(run.commands[0]))
    assert [r.commands[0].allowance["model_calls"] for r in (run, again)] == [first, second]
    assert again.counts.has_lost_usage


def test_a_judge_that_is_lost_leaves_the_local_verdicts_to_be_corrected() -> None:
    run, _ = drive(with_a_model(), unsure, until="0.judge")
    run = dispatch.on_reply(run, failure(run.commands[0]))
    assert (steps(run.commands), run.check.drafts[0].failed, warnings(run)) == (
        "0.correct",
        2,
        ["It broke."],
    )


def test_a_workers_warnings_and_shortfalls_reach_the_run() -> None:
    run = with_a_model(tokens=9)
    reply = unsure(run.commands[0]).model_copy(
        update={"warnings": [Message("No.")], "short_of": ["tokens"]}
    )
    run = dispatch.on_reply(run, reply)
    assert (run.ledger.spent, warnings(run)) == (
        ["tokens"],
        ["The tokens budget of 9 was spent.", "No."],
    )


@pytest.mark.parametrize("failing", ["0.verify.0", "0.verify.1"])
def test_the_judge_is_asked_whether_a_failed_batch_replies_first_or_last(failing) -> None:
    _, done = drive(with_a_model(), lambda c: failure(c) if c.step == failing else unsure(c))
    assert steps(done) == "0.extract 0.verify.0 0.verify.1 0.judge"
