"""Repairs keep JSON valid, tags closed, thinking untouched and lists meaningful."""

import json

import pytest
from support.verifying import StandIn, evidence, repaired

ORDER = '{"id": "A-17", "total": 1480, "days": 30}'


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ({"id": "A-17", "total": 999}, {"id": "A-17", "total": 1480}),
        ({"total": 1480, "insured": True}, {"total": 1480, "insured": None}),
        ({"colour": 'a "red" one'}, {"colour": ""}),
        (
            {"answer": "We also pay for your taxi home.", "confidence": 0.9},
            {"answer": "", "confidence": 0.9},
        ),
    ],
)
@pytest.mark.parametrize("fence", ["{}", "```json\n{}\n```"])
def test_json_stays_valid_and_keeps_its_keys(answer, expected, fence):
    assert repaired(fence.format(json.dumps(answer)), evidence(ORDER)) == fence.format(
        json.dumps(expected)
    )


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "<think>Maybe 999.</think>\nThe total is 999.",
            "<think>Maybe 999.</think>\nThe total is 1480.",
        ),
        (
            "<think>Hm.</think>\n<answer>Taxis are free.</answer>",
            "<think>Hm.</think>\n<answer>The sources do not support an answer.</answer>",
        ),
        (
            "<a1>The total is 1480.</a1><a2>Taxis are free.</a2>",
            "<a1>The total is 1480.</a1><a2></a2>",
        ),
        (
            "| Order | Total |\n|---|---|\n| A-17 | 999 |",
            "| Order | Total |\n|---|---|\n| A-17 | 1480 |",
        ),
    ],
)
def test_only_the_wrong_words_change(answer, expected):
    assert repaired(answer, evidence(ORDER.replace('"id"', '"order_id"'))) == expected


def test_the_word_after_a_replaced_value_stays():
    index = evidence("Customers may return most items within 30 days of delivery.")
    text = repaired("You have 60 days to return most items.", index, StandIn(contradicts=True))
    assert text == "You have 30 days to return most items."


def test_an_invented_item_takes_its_fields_with_it():
    answer = "- Order A-17\n  - Total: 1480\n- Order Z-99\n  - Days: 30"
    assert (
        repaired(answer, evidence(ORDER.replace('"id"', '"order_id"'))).strip()
        == "- Order A-17\n  - Total: 1480"
    )


def test_a_notice_is_in_english_where_the_answer_s_language_has_none():
    answer = "La consegna è gratuita per tutti i clienti del negozio."
    assert repaired(answer, evidence(ORDER)) == "The sources do not support an answer."
