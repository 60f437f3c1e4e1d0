"""The agent flow."""

from datetime import UTC, datetime

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.asking import asked, except_for, of_kind, path
from support.flows import FINDINGS, PASSAGES, TEXT, WRITE, agent, calling, model, tasks
from support.machine import NEVER, crashed, drive, failure

from groundwire_contracts import Review
from groundwire_contracts.internal import commands, replies
from groundwire_contracts.internal.agent import HistoryParcel
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_services.router.machine import budget, dispatch
from groundwire_services.router.machine.flows import review
from groundwire_services.router.machine.state.run import (
    Pause,
)

PAUSE = Pause(review_id="v", reasons=["observation"], dossier=TEXT, since=110, expires_at=999)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
@given(st.data())
def test_the_planner_waits_for_every_task_in_whatever_order_they_end(data):
    moves = [calling("documents"), calling("own"), calling("own"), FINDINGS]
    reply_to, run = model([tasks("research", "diagnosis", "perception"), WRITE], moves), agent()
    while not run.ended:
        reply = reply_to(data.draw(st.sampled_from(run.commands)))
        run = dispatch.on_reply(dispatch.on_reply(run, reply), reply)
    assert path(run) == "plan delegate delegate delegate plan write check judge"
    assert budget.charged(run, "agent_turns") == 11


def test_tasks_go_out_together_and_share_a_small_budget():
    run, _ = drive(
        agent(model_calls=10), model([tasks(*["research"] * 3)], []), until="task1.0.turn"
    )
    assert [command.allowance["model_calls"] for command in run.commands] == [4, 3, 3]


def test_a_repeated_call_is_not_made_and_ends_the_task():
    run, done = drive(
        agent(), model([tasks("research"), {}], [calling("documents")], script=[True, False, False])
    )
    assert len(of_kind(done, commands.CallSkill)) == 1
    assert [turn.must_finish for turn in of_kind(done, commands.TakeTurn)] == [False, False, True]
    assert (path(run), run.cut_short) == ("plan delegate- plan- retrieve- reword-", True)


def test_every_loop_ends_within_its_budget():
    endless = model([tasks("research", "research")], [calling(str(n)) for n in range(99)])
    run, done = drive(agent(plan_rounds=2, agent_turns=25), endless)
    assert len(of_kind(done, commands.TakeTurn)) <= 25
    assert ("plan_rounds" in run.ledger.spent, run.has_searched) == (True, True)


def test_findings_that_fail_are_dropped_and_never_corrected():
    reply_to = model([tasks("research"), {}], [FINDINGS], right_from_draft=NEVER)
    run, done = drive(agent(), reply_to, until="e1.turn2.plan")
    assert (run.path[1].counts, of_kind(done, commands.CorrectAnswer)) == ((1, 1, 1), [])


def test_a_task_that_crashes_is_tried_again_and_one_that_fails_stops_no_other():
    working = model([tasks("research", "research"), WRITE], [FINDINGS])
    run, _ = drive(agent(), except_for(commands.TakeTurn, crashed, failure, otherwise=working))
    assert (run.answered, [d.has_failed for d in run.results]) == (
        True,
        [False, True],
    )


def test_a_simple_question_and_a_failed_answer():
    assert path(drive(agent(), model([{}], []))[0]) == "retrieve write check judge"
    run, _ = drive(agent(), model([tasks("research"), WRITE, {}], [FINDINGS], script=[False]))
    assert path(run) == "plan delegate plan write- plan- retrieve write check judge"


def test_a_question_to_a_person_pauses_the_run_and_any_outcome_resumes_it():
    reply_to = model([tasks("diagnosis"), WRITE], [{"asks": TEXT}, FINDINGS])
    run, _ = drive(agent(), reply_to)
    assert (review.wanted_observation(run), review.reasons_for(run, None)) == (
        TEXT,
        ["observation"],
    )
    when = datetime(2026, 1, 1, tzinfo=UTC)
    made = Review(
        review_id="v", reasons=PAUSE.reasons, action="edit", reviewer="r", decided_at=when
    )
    decided = review.Decided(review=made, now=200, observation=PASSAGES)
    resumed = review.resume(review.pause(run, PAUSE, has_room=True), decided)
    assert resumed.commands[0].log[0].found == PASSAGES
    for going_on in (resumed, review.pause(run, PAUSE, has_room=False)):
        ended, _ = drive(going_on, reply_to)
        assert (ended.answered, ended.review.withholds, ended.review.has_edited) == (
            True,
            False,
            False,
        )


def test_a_follow_up_is_resolved_before_anything_is_searched():
    def resolved(command):
        return replies.QuestionResolved(**command.address, question=TEXT)

    own = {"queries": [TextParcel(ref="short")], "history": HistoryParcel(ref="history")}
    run, done = drive(asked(own), except_for(commands.ResolveQuestion, resolved))
    assert (path(run), done[2].query, done[2].question) == (
        "resolve retrieve write check judge",
        TEXT,
        TEXT,
    )
    told = [type(command) for command in done if "ref='history'" in str(command)]
    assert told == [commands.ResolveQuestion, commands.RetrievePassages], "it is never evidence"
