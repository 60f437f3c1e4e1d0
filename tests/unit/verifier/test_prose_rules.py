"""False claims that a model reads as true, each beside its true twin."""

import pytest
from support.verifying import StandIn, by_rules, evidence, judged, last_pair, repaired

USAGE = "Usage: stow sync [--dry-run] DIR. `GET /v2/orders/{id}` gives one order."
POLICIES = "# Old policy\n\nReturns take 90 days.\n\n# Current policy\n\nReturns take 30 days."
FERRY = ["The ferry leaves at 07:40.", "Bicycles travel free."]


@pytest.mark.parametrize(
    ("sources", "false", "kind", "true"),
    [
        (
            ["Shipping is free over $50."],
            "Shipping is free over $25.",
            "wrong_value",
            "Shipping is free over $50.",
        ),
        (
            ["Refunds take 5 business days."],
            "Refunds take 5 days.",
            "missing_condition",
            "Refunds take 5 business days.",
        ),
        ([POLICIES], "Returns take 90 days.", "outdated", "Returns take 30 days."),
        (
            FERRY,
            "The ferry leaves at 07:40 [2].",
            "wrong_citation",
            "The ferry leaves at 07:40 [1].",
        ),
        (
            FERRY,
            "The ferry leaves at 07:40 [7].",
            "wrong_citation",
            "The ferry leaves at 07:40 [1].",
        ),
        (
            ["Plan A costs $10.", "Plan B costs $20."],
            "Plan A costs $20.",
            "wrong_subject",
            "Plan A costs $10.",
        ),
        (
            ["Vitamin C: take 90 mg. Vitamin D: take 15 mg."],
            "Vitamin D: take 90 mg.",
            "wrong_subject",
            "Vitamin D: take 15 mg.",
        ),
        (
            [
                "The trip from Paris to Rome takes 2 hours.",
                "The trip from Rome to Paris takes 3 hours.",
            ],
            "The trip from Rome to Paris takes 2 hours.",
            "wrong_subject",
            "The trip from Rome to Paris takes 3 hours.",
        ),
        (["Myth: Bats are blind.\nFact: Bats can see."], "Bats are blind.", "outdated", None),
    ],
)
def test_the_false_claim_is_caught_and_repaired_to_its_twin(sources, false, kind, true):
    index = evidence(*sources)
    assert by_rules(false, index) == [kind]
    if true:
        assert by_rules(true, index) == ["supported"]
        assert repaired(false, index) == true


@pytest.mark.parametrize(
    ("source", "false", "true"),
    [
        (
            "You may take a second tablet, but only if your doctor agrees.",
            "You may take a second tablet.",
            "You may take a second tablet. Ask your doctor first.",
        ),
        ("Parking is free, members only.", "Parking is free.", "Parking is free for members."),
        (
            "Vous pouvez annuler la commande seulement si elle est en attente.",
            "Vous pouvez annuler la commande.",
            "Vous pouvez annuler la commande si elle est en attente.",
        ),
    ],
)
def test_a_dropped_condition_is_caught(source, false, true):
    assert by_rules(false, evidence(source)) == ["missing_condition"]
    assert by_rules(true, evidence(source))[0] == "model"


@pytest.mark.parametrize(
    ("false", "true"),
    [
        ("Run `stow sync --preview docs`.", "Run `stow sync --dry-run docs`."),
        ("The --dry flag shows the changes.", "The --dry-run flag shows the changes."),
        ("Send `GET /v2/billing/orders`.", "Send `GET /v2/orders/17`."),
    ],
)
def test_code_that_no_source_has_is_caught(false, true):
    assert by_rules(false, evidence(USAGE)) == ["invented_reference"]
    assert by_rules(true, evidence(USAGE)) == ["model"]


def test_a_source_cited_by_name_has_to_be_the_one_that_says_it():
    index = evidence(
        {"id": "Audit", "text": "Stock fell by 3%."},
        {"id": "Press release", "text": "A bay opened."},
    )
    assert by_rules("According to the audit, stock fell by 3%.", index) == ["supported"]
    assert by_rules("According to the press release, stock fell by 3%.", index) == [
        "wrong_citation"
    ]


def test_a_time_is_compared_in_the_zone_that_the_claim_names():
    index = evidence("The call is at 9 am Pacific Time.")
    claims = (f"The call is at {time} Eastern Time." for time in ("noon", "9 am"))
    assert [last_pair(claim, index).values[0].status for claim in claims] == ["confirmed", "absent"]


def test_a_claim_about_the_old_policy_is_read_against_it():
    assert "90 days" in last_pair("Returns used to take 90 days.", evidence(POLICIES)).premise


def test_no_value_is_written_where_the_source_has_two():
    index = evidence("The fee is $5. The fee is $7.")
    [claim] = judged("The fee is $9.", index, StandIn(contradicts=True))
    assert [fault.replacement for fault in claim.finding.faults] == [None]
