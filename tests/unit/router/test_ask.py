"""The ask flow."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.asking import asked, of_kind, path, scripted
from support.machine import NEVER, crashed, drive, failure, reloaded, warnings, workers

from groundwire_contracts.internal import commands
from groundwire_services.router.machine import dispatch


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("", "retrieve write check judge"),
        ("n", "retrieve- reword retrieve write check judge"),
        ("yn", "retrieve write- reword retrieve write check judge"),
        ("yyn", "retrieve write check judge- reword retrieve write check judge"),
        ("nynyn", "retrieve- reword retrieve- reword retrieve-"),
        ("nn", "retrieve- reword-"),
    ],
)
def test_the_path(script: str, expected: str) -> None:
    run, _ = drive(asked(), scripted(letter == "y" for letter in script))
    assert path(run) == expected
    assert run.answered == expected.endswith("judge")
    assert (warnings(run), run.cut_short) == ([], False)


def test_a_reworded_search_is_graded_and_judged_by_the_first_question() -> None:
    _, done = drive(asked(), scripted([False]))
    first, second = of_kind(done, commands.RetrievePassages)
    assert (first.query.ref, second.query.ref) == ("question", "turn1.reword")
    assert second.graded == [first.step]
    assert second.question.ref == of_kind(done, commands.JudgeAnswer)[0].question.ref == "question"


def test_a_request_can_forbid_rewording() -> None:
    run, _ = drive(asked(query_rewrites=0), scripted([False]))
    assert path(run) == "retrieve-"


def test_the_corrected_text_is_the_one_that_is_judged() -> None:
    run, done = drive(asked(), scripted(right_from_draft=1))
    assert path(run) == "retrieve write check judge"
    assert of_kind(done, commands.JudgeAnswer)[0].answer.ref == "turn2.0.correct"
    assert {c.citations.ref for c in of_kind(done, commands.ExtractClaims)} == {"turn1.write"}


def test_an_answer_that_never_passes_its_check_is_never_judged() -> None:
    run, done = drive(asked(), scripted(right_from_draft=NEVER))
    assert path(run) == " reword ".join(["retrieve write check-"] * 3)
    assert not of_kind(done, commands.JudgeAnswer)
    assert [cited.ref for cited in of_kind(done, commands.WriteAnswer)[1].rejected] == [
        "turn1.write"
    ]


def test_an_answer_with_no_claim_left_is_written_again_within_the_budget() -> None:
    ask_workers, no_claims = scripted(right_from_draft=1), workers(right_from_draft=0, batches=0)

    def reply_to(command):
        return (no_claims if command.step.endswith(".1.extract") else ask_workers)(command)

    run, _ = drive(asked(rounds=3, query_rewrites=0), reply_to)
    assert path(run) == "retrieve write check- write check-"
    assert run.ledger.spent == ["correction_rounds"]


STEPS = ["turn0.retrieve", "turn1.write", "turn2.0.extract", "turn2.0.verify.0", "turn3.judge"]


@pytest.mark.parametrize("step", STEPS)
def test_a_deadline_or_a_dead_service_is_no_proof_of_absence(step: str) -> None:
    before, _ = drive(asked(retries=0), scripted(), until=step)
    for run in (
        dispatch.on_deadline(before),
        dispatch.on_reply(before, crashed(before.commands[0])),
    ):
        assert (run.ended, run.answered, run.cut_short) == (True, False, True)
        assert warnings(run)


def test_an_unknown_collection_is_an_error() -> None:
    run, _ = drive(asked(), scripted(), until="turn0.retrieve")
    run = dispatch.on_reply(run, failure(run.commands[0], "unknown_collection"))
    assert (run.ended, run.error.code) == (True, "unknown_collection")


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.booleans(), max_size=14), st.integers(0, 5), st.integers(0, 3))
def test_every_run_ends_within_its_budget_whatever_is_delivered_twice(
    script: list[bool], right_from_draft: int, rewrites: int
) -> None:
    run, reply_to = (
        asked(query_rewrites=rewrites),
        scripted(script, right_from_draft=right_from_draft),
    )
    received = []
    while not run.ended:
        received.append(reply_to(run.commands[0]))
        run = reloaded(dispatch.on_reply(run, received[-1]))
        assert all(dispatch.on_reply(run, old) == run for old in received)
    assert len(run.queries) <= 1 + min(rewrites, 2)
    assert run.answered == path(run).endswith("check judge")
