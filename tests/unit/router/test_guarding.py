from support.asking import asked, except_for, of_kind, path, scripted
from support.machine import crashed, drive, failure, warnings

from groundwire_contracts.internal.commands import (
    ClassifyQuestion,
    FindWarnings,
    InspectAnswer,
    ScreenQuestion,
    WriteAnswer,
)
from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel

ADJUST = {"concern": "secret", "constraint": TextParcel(ref="constraint")}


def test_an_answer_is_inspected_last_with_the_documents_warnings():
    run, done = drive(asked(), scripted())
    assert (run.answered, run.guard.notices.ref) == (True, "notices")
    assert (done[0].kind, done[-1].warnings.ref) == ("screen_question", "warnings")


def test_the_classifier_sees_only_what_the_patterns_leave_open():
    run, done = drive(asked(), except_for(ScreenQuestion, {"concern": "injection"}))
    assert (path(run), len(done)) == ("guard-", 1)
    unsure = {"hypotheses": [TopicHypothesis(concern="topic", hypothesis="h", likely_from=0.5)]}
    confirming = except_for(ClassifyQuestion, {"concern": "topic"})
    run, done = drive(asked(), except_for(ScreenQuestion, unsure, otherwise=confirming))
    assert (run.guard.concern, len(done)) == ("topic", 2)


def test_to_adjust_is_to_write_again_under_a_constraint_within_the_budget():
    run, done = drive(asked(), except_for(InspectAnswer, ADJUST))
    assert (run.answered, run.guard.concern) == (True, None)
    assert [len(command.constraints) for command in of_kind(done, WriteAnswer)] == [0, 1]
    run, done = drive(asked(rounds=1), except_for(InspectAnswer, ADJUST, ADJUST))
    assert (run.answered, run.guard.concern) == (False, "secret")


def test_a_guard_that_fails_lets_nothing_pass():
    for kind in (ScreenQuestion, InspectAnswer):
        run, _ = drive(asked(), except_for(kind, failure))
        assert (run.answered, run.cut_short) == (False, True)


def test_a_refusal_gets_the_notices_of_its_first_search_and_stays_a_refusal():
    found = {"refusal_citations": CitationsParcel(ref="best")}
    in_vain = except_for(FindWarnings, found, otherwise=scripted([False, True, False, False]))
    run, done = drive(asked(), in_vain)
    assert (run.answered, run.guard.notices.ref) == (False, "notices")
    assert (done[-2].nearest[0].ref, done[-1].citations.ref) == ("turn0.retrieve", "best")

    run, done = drive(asked(), scripted([False, False]))
    assert (run.answered, of_kind(done, InspectAnswer)) == (False, [])


def test_a_refusal_whose_notices_cannot_be_found_says_so():
    failing = except_for(FindWarnings, *[crashed] * 9, otherwise=scripted([False, False]))
    run, _ = drive(asked(), failing)
    assert not run.answered
    assert "The retriever failed" in warnings(run)[0]
