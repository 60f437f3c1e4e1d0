"""Granting, reserving and charging."""

from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.machine import NEVER, crashed, drive, started, warnings, workers

from groundwire_contracts import Budget
from groundwire_contracts.internal.messages import Message
from groundwire_services.router.machine import budget, dispatch, steps
from groundwire_services.router.machine.state.run import (
    StepId,
)
from groundwire_shared.lang import in_words
from groundwire_shared.settings import Settings

SPENDABLE = ("tool_calls", "model_calls", "tokens", "cost_usd")
reply_to = workers(right_from_draft=0)


def fanned_out(run, *allowances):
    """A command for each allowance, as a flow would send them."""
    [template], run = run.commands, run.replace(pending=[])
    for number, allowance in enumerate(allowances):
        command = template.model_copy(update={"step": str(number), "allowance": allowance})
        run = steps.send(run, StepId(owner="check"), command, warn)
    return run


def warn(run, step, reason):
    return run.with_warning(Message(f"{step.command.step}: {in_words(reason)}"))


def using(command, **used):
    return reply_to(command).model_copy(update={"used": used})


@pytest.mark.parametrize("name", Budget.model_fields)
@pytest.mark.parametrize(("asked", "granted"), [(None, 5), (2, 2), (9, 5)])
def test_a_request_can_lower_each_budget_but_not_raise_it(name, asked, granted):
    most = Settings(**{f"budget_{name}": 5}).budget
    assert budget.grant(Budget(**{name: asked}), most).granted[name] == granted


@pytest.mark.parametrize("name", SPENDABLE)
def test_a_fan_out_stops_where_the_reservations_end(name):
    run = fanned_out(started(**{name: 5}), *[{name: Decimal(2)}] * 3)
    assert [command.step for command in run.commands] == ["0", "1"]
    assert run.ledger.spent == [name]
    assert f"2: The {name} budget of 5 was spent." in warnings(run)


def test_what_a_reply_did_not_use_is_free_again_to_the_cent():
    run = fanned_out(started(cost_usd=0.3), *[{"cost_usd": Decimal("0.1")}] * 3)
    assert (len(run.commands), budget.left(run, "cost_usd")) == (3, 0)
    step = run.pending[0]
    run = steps.close(run, step, using(step.command, cost_usd=Decimal("0.03")))
    assert budget.left(run, "cost_usd") == Decimal("0.07")


def test_a_lost_attempt_is_charged_in_full_and_its_retry_is_reserved_anew():
    run = fanned_out(started(tokens=250), {"tokens": Decimal(100)})
    run = dispatch.on_reply(run, crashed(run.commands[0]))
    assert (run.commands[0].attempt, budget.left(run, "tokens")) == (1, 50)
    run = dispatch.on_reply(run, crashed(run.commands[0]))
    assert (run.ended, run.ledger.spent, budget.charged(run, "tokens")) == (True, ["tokens"], 200)


def test_a_late_reply_does_not_speak_for_the_attempt_that_replaced_it():
    run = fanned_out(started(), {"tokens": Decimal(100)})
    [first] = run.commands
    run = dispatch.on_reply(run, crashed(first))
    run = dispatch.on_reply(run, using(first, tokens=Decimal(1)))
    assert budget.charged(run, "tokens") == 200


def test_what_is_under_way_at_the_deadline_is_charged():
    run = dispatch.on_deadline(fanned_out(started(), {"tokens": Decimal(100)}))
    assert budget.charged(run, "tokens") == 100


@pytest.mark.parametrize("retries", [0, 3])
def test_when_the_retries_are_spent_the_run_ends_and_owes_a_dead_letter(retries):
    run, done = drive(started(retries=retries), crashed)
    assert [command.attempt for command in done] == list(range(retries + 1))
    assert (run.failure.service, run.failure.cause.root) == ("extractor", "Boom")
    assert run.ledger.spent == ["retries"]


def test_corrections_draw_on_the_same_claims():
    run, done = drive(started(claims=3), workers(right_from_draft=NEVER))
    assert [command.count for command in done if command.service == "verifier"] == [2, 1]
    assert run.ledger.spent == ["claims"]


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data(), st.integers(0, 40), st.lists(st.integers(1, 10), max_size=8))
def test_parallel_steps_never_overspend(data, granted, allowances):
    run = fanned_out(started(tokens=granted), *({"tokens": Decimal(n)} for n in allowances))
    really_used = 0
    while not run.ended:
        command = (step := data.draw(st.sampled_from(run.pending))).command
        used = data.draw(st.integers(0, int(command.allowance["tokens"])))
        really_used += used
        if data.draw(st.booleans()):
            run = steps.close(run, step, using(command, tokens=Decimal(used)))
        else:
            run = steps.retry(steps.close(run, step, crashed(command)), step, "Boom", warn)
    assert really_used <= budget.charged(run, "tokens") <= granted
