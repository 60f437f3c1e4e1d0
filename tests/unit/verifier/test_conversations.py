"""What calls, their results and the user's own words are evidence of."""

import pytest
from support.verifying import by_rules, called, evidence, last_pair, repaired, said

from groundwire_services.verifier.conversation.user_text import supplied_text

SENT = "I've sent the invoice to the accountant."


def conversation(*parts):
    return evidence(messages=[message for part in parts for message in part])


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        ({"ok": False}, "failed"),
        ({"error": {"code": "FULL"}}, "failed"),
        ({"send": False}, "failed"),
        ({"sendable": False}, "succeeded"),
        ({"status": 503}, "failed"),
        ({"status": "DECLINED"}, "failed"),
        ("Error: timed out", "failed"),
        ("ValueError: no such address", "failed"),
        ({"ok": True, "error": None}, "succeeded"),
        ({"status": 200, "errors": []}, "succeeded"),
        ("Sent with no error.", "succeeded"),
        ("", "succeeded"),
    ],
)
def test_an_action_needs_a_call_that_succeeded(result, outcome):
    index = conversation(called("send_invoice", {"to": "accountant"}, result))
    assert index.calls[0].outcome == outcome
    assert by_rules(SENT, index) == ["action_not_done" if outcome == "failed" else "model"]


def test_a_look_up_is_no_action_and_a_retry_makes_good():
    failed, done = (called("send_invoice", {}, {"ok": ok}) for ok in (False, True))
    looked_up = called("get_customer", {}, {"id": 7})
    assert by_rules(SENT, conversation(looked_up)) == ["action_not_done"]
    assert by_rules(SENT, conversation(failed, done)) == ["model"]


def test_a_look_up_that_finds_a_failure_has_not_failed():
    assert (
        conversation(called("get_payment", {}, {"status": "failed"})).calls[0].outcome
        == "succeeded"
    )
    assert conversation(called("get_payment", {}, {"payments": []})).calls[0].outcome == "empty"


def test_arguments_are_evidence():
    index = conversation(called("book_table", {"guests": 2}, {"status": "confirmed"}))
    assert by_rules("- Guests: 2", index) == ["supported"]
    assert by_rules("- Guests: 4", index) == ["wrong_value"]


@pytest.mark.parametrize(
    "later",
    [
        called("get_account", {"account_id": "C-7"}, {"account_id": "C-7", "balance": 650}),
        called("pay_bill", {"account_id": "C-7"}, {"balance": 650}),
        called("set_balance", {"account_id": "C-7", "balance": 650}, "OK"),
    ],
)
def test_a_later_result_replaces_an_earlier_one(later):
    first = called("get_account", {"account_id": "C-7"}, {"account_id": "C-7", "balance": 900})
    index = conversation(first, later)
    assert by_rules("Your balance is $650.", index) == ["supported"]
    assert by_rules("Your balance is $900.", index) == ["outdated"]
    assert "900" in last_pair("Your balance was $900 before.", index).premise


def test_a_result_about_another_thing_replaces_nothing():
    calls = (
        called("get_account", {"account_id": name}, {"account_id": name, "balance": balance})
        for name, balance in [("C-7", 900), ("C-8", 650)]
    )
    assert by_rules("The balance of C-7 is $900.", conversation(*calls)) == ["supported"]


@pytest.mark.parametrize(
    "message",
    [
        "Context information is below.\n-----\n{}\n-----\nQuery: Is it 90 days?\nAnswer:",
        "Use the following pieces of retrieved context.\nQuestion: Is it 90 days?\nContext: {}",
        "<documents>{}</documents>\nI think it is 90 days.",
        "Summarise this article: {}",
    ],
)
def test_pasted_context_is_evidence_and_the_rest_of_the_message_is_not(message):
    text = "Returns are accepted for 30 days."
    assert supplied_text(message.format(text)).strip() == text
    assert by_rules(text, conversation(said("user", message.format(text)))) == ["supported"]


@pytest.mark.parametrize(
    "message",
    ["Returns are accepted for 90 days.", "According to you, returns are accepted for 90 days."],
)
def test_a_user_s_say_so_is_no_evidence_of_a_fact(message):
    index = conversation(said("user", message))
    assert by_rules("Returns are accepted for 90 days.", index) == ["unchecked"]
    assert message in last_pair("You mentioned that returns are accepted.", index).premise


@pytest.mark.parametrize(
    ("message", "reply", "is_supported"),
    [
        ("My order number is 4411.", "Your order number is 4411.", True),
        ("Mon nom est Durand.", "Votre nom est Durand.", True),
        ("My order number is 4411.", "Your order number is 4412.", False),
        ("My refund is $500.", "Your refund is $500.", False),
    ],
)
def test_a_user_is_the_source_of_their_own_details_alone(message, reply, is_supported):
    assert (by_rules(reply, conversation(said("user", message))) == ["supported"]) == is_supported


def test_a_look_up_made_again_replaces_the_first_but_a_second_refund_does_not():
    def twice(tool, *results):
        return conversation(*(called(tool, {"sku": "K-1"}, result) for result in results))

    stock = twice("stock_level", "40 units are left.", "25 units are left.")
    assert last_pair("40 units are left.", stock).values[0].elsewhere == "outdated"
    refunds = twice("refund", "$40 was refunded.", "$25 was refunded.")
    assert last_pair("$40 was refunded.", refunds).values[0].status == "confirmed"


@pytest.mark.parametrize("opening", ["", "Great news, ", "Done! "])
def test_a_cheerful_report_of_a_failed_action_is_replaced_by_the_failure(opening):
    index = conversation(called("enrol_pupil", {"club": "judo"}, {"enrolled": False}))
    answer = opening + "I've enrolled Sam in judo!"
    assert by_rules(answer, index)[-1] == "action_not_done"
    assert repaired(answer, index).endswith("This could not be done.")
    assert "Done" not in repaired(answer, index)


def test_a_result_may_be_given_as_an_object():
    call, result = called("get_order", {}, "")
    index = evidence(messages=[call, result | {"content": {"weight_kg": 4}}])
    assert by_rules("Weight: 4 kg", index) == ["supported"]
