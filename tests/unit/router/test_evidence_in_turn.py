"""The check flow with a collection and tools: the cheapest evidence first."""

import pytest
from support.flows import passing_on, with_collection
from support.machine import crashed, drive, failure, steps

from groundwire_services.router.machine import budget, dispatch


@pytest.mark.parametrize(
    ("evidence", "expected", "retrieved"),
    [
        (("sources", "collection"), "0.verify.0 0.find.collection.0 0.verify.collection.0", 1),
        (("collection",), "0.find.collection.0 0.verify.collection.0", 2),
    ],
)
def test_only_unsettled_claims_reach_the_collection(evidence, expected, retrieved) -> None:
    run, done = drive(with_collection(*evidence), passing_on)
    assert steps(done) == f"0.open 0.extract {expected}"
    assert (done[-1].count, done[-1].sources.content, done[-1].may_pass_on) == (
        retrieved,
        [],
        False,
    )
    assert run.counts.claims_verified == budget.charged(run, "claims") == 2


def test_a_wrong_name_ends_the_run_before_any_claim() -> None:
    run = with_collection("sources", "collection")
    run = dispatch.on_reply(run, failure(run.commands[0], "unknown_collection"))
    assert (run.ended, run.error.code) == (True, "unknown_collection")


def test_a_dead_retriever_leaves_its_claims_unchecked_and_not_unsupported() -> None:
    run, _ = drive(
        with_collection("sources", "collection", retries=0), passing_on, until="0.find.collection.0"
    )
    run = dispatch.on_reply(run, crashed(run.commands[0]))
    [draft] = run.check.drafts
    assert (run.ended, draft.supported, draft.failed) == (True, 1, 0)
    assert [gap.claims.ref for gap in draft.abandoned] == ["0.verify.0"]


@pytest.mark.parametrize(("calls", "allowed"), [(100, 2), (1, 1), (0, 0)])
def test_tools_come_last_with_a_call_for_each_claim_or_what_is_left(calls, allowed) -> None:
    run = with_collection("sources", "collection", "tools", tool_calls=calls)
    run, done = drive(run, passing_on)
    assert steps(done[-3:]) == "0.verify.collection.0 0.find.tools.0 0.verify.tools.0"
    assert (done[-2].allowance, done[-1].may_pass_on) == ({"tool_calls": allowed}, False)
    assert budget.charged(run, "tool_calls") == allowed  # The reply did not say, so all of it.
