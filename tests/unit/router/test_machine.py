"""The check flow."""

import pytest
from support.machine import NEVER, drive, failure, started, steps, warnings, workers

from groundwire_contracts.internal.commands import CorrectAnswer, ExtractClaims
from groundwire_contracts.internal.messages import CodedError
from groundwire_contracts.internal.parcels import (
    FindingsParcel,
)
from groundwire_contracts.internal.replies import (
    ClaimsExtracted,
)
from groundwire_services.router.machine import dispatch
from groundwire_shared.lang import in_words


@pytest.mark.parametrize(
    ("fix", "right_from_draft", "batches", "expected"),
    [
        (True, 0, 0, "0.extract"),
        (True, 0, 1, "0.extract 0.verify.0"),
        (False, NEVER, 2, "0.extract 0.verify.0 0.verify.1"),
        (True, 1, 1, "0.extract 0.verify.0 0.correct 1.extract 1.verify.0"),
    ],
    ids=["no claims", "grounded", "no fix asked for", "one round"],
)
def test_the_flow(fix: bool, right_from_draft: int, batches: int, expected: str) -> None:
    _, done = drive(started(fix=fix), workers(right_from_draft=right_from_draft, batches=batches))
    assert steps(done) == expected
    assert {command.deadline for command in done} == {130}


@pytest.mark.parametrize("rounds", [3, 1, 0])
def test_the_rounds_of_editing_then_a_removal_then_a_last_check(rounds: int) -> None:
    run, done = drive(started(rounds=rounds), workers(right_from_draft=NEVER))
    corrections = [command for command in done if isinstance(command, CorrectAnswer)]
    assert [command.only_remove for command in corrections] == [False] * rounds + [True]
    assert run.ledger.spent == ["correction_rounds"]
    assert [command.round for command in corrections] == list(range(1, rounds + 2))
    assert steps(done[-3:]) == f"{rounds}.correct {rounds + 1}.extract {rounds + 1}.verify.0"


def test_a_corrected_text_is_extracted_with_the_verdicts_before_it() -> None:
    run, _ = drive(started(), workers(right_from_draft=1), until="1.extract")
    [command] = run.commands
    assert isinstance(command, ExtractClaims)
    assert command.answer.ref == "0.correct"
    assert [parcel.ref for parcel in command.settled] == ["0.extract", "0.verify.0"]


def test_a_failed_claim_that_a_correction_left_unchanged_still_counts() -> None:
    run, _ = drive(started(), workers(right_from_draft=1), until="1.extract")
    address, unchanged = run.commands[0].address, FindingsParcel(ref="same")
    run = dispatch.on_reply(
        run, ClaimsExtracted(**address, batches=[], unchanged=unchanged, failed=1)
    )
    assert steps(run.commands) == "1.correct"


@pytest.mark.parametrize(
    ("stage", "abandoned"),
    [
        ("0.extract", [None]),
        ("0.verify.0", ["0.extract.0", "0.extract.1"]),
        ("0.verify.1", ["0.extract.1"]),
        ("0.correct", []),
        ("1.extract", [None]),
        ("1.verify.1", ["1.extract.1"]),
    ],
)
def test_a_deadline_ends_the_run_with_what_is_known(stage: str, abandoned: list[str]) -> None:
    reply_to = workers(right_from_draft=NEVER, batches=2)
    before, _ = drive(started(), reply_to, until=stage)
    run = dispatch.on_deadline(before)
    assert run.ended
    assert [gap.claims and gap.claims.ref for gap in run.check.drafts[-1].abandoned] == abandoned
    assert warnings(run) == ["The deadline budget of 30 s was spent."]
    assert dispatch.on_reply(run, reply_to(before.commands[0])) == run
    assert dispatch.on_deadline(run) == run


def test_a_failed_batch_spares_the_others_and_nothing_is_corrected() -> None:
    reply_to = workers(right_from_draft=NEVER, batches=2)
    run, _ = drive(started(), reply_to, until="0.verify.0")
    run, done = drive(dispatch.on_reply(run, failure(run.commands[0])), reply_to)
    assert steps(done) == "0.verify.1"
    assert (
        [in_words(gap.reason) for gap in run.check.drafts[0].abandoned]
        == warnings(run)
        == ["It broke."]
    )


@pytest.mark.parametrize("stage", ["0.extract", "0.correct", "1.extract", "1.verify.0"])
def test_any_other_failed_step_ends_the_run_with_a_warning(stage: str) -> None:
    run, _ = drive(started(), workers(right_from_draft=NEVER), until=stage)
    run = dispatch.on_reply(run, failure(run.commands[0]))
    assert (run.ended, run.error, warnings(run)) == (True, None, ["It broke."])


def test_a_missing_model_ends_the_run_with_an_error() -> None:
    run, _ = drive(started(), workers(right_from_draft=0, batches=2), until="0.verify.0")
    run = dispatch.on_reply(run, failure(run.commands[0], "model_unavailable"))
    assert run.ended
    assert run.error == CodedError(code="model_unavailable", message="It broke.")


def test_a_misspelt_field_is_an_error() -> None:
    with pytest.raises(TypeError, match="no field 'fixx'"):
        started().replace(fixx=True)
