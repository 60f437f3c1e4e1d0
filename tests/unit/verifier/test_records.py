"""Claims are bound to their record, and rules settle only what that record makes certain."""

import csv
import io
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.verifying import StandIn, by_rules, evidence, judged, last_pair, repaired, said

CITIES = ["Lyon", "Porto", "Graz", "Turku", "Ghent", "Split", "Cork"]


def parcels(count):
    return [
        {"parcel_id": 70000 + at, "weight_kg": 100 + at * 7 % 811, "city": CITIES[at % 7]}
        for at in range(count)
    ]


def as_table(rows):
    lines = [rows[0].keys(), ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows([rows[0].keys(), *(row.values() for row in rows)])
    return text.getvalue()


def as_pairs(rows):
    return "\n\n".join("\n".join(f"{key}: {value}" for key, value in row.items()) for row in rows)


FORMATS = [json.dumps, as_table, as_csv, as_pairs]
WORDINGS = ["Parcel {} weighs {} kg.", "- **Parcel {}**\n  - Weight: {} kg", "- Parcel {}: {} kg"]


@cache
def index_of(write, count):
    return evidence(write(parcels(count)))


@pytest.mark.parametrize("count", [3, 5000])
@settings(derandomize=True, database=None, deadline=None, max_examples=12)
@given(data=st.data())
def test_every_format_gives_the_same_verdict_and_the_exact_repair(count, data):
    rows = st.sampled_from(parcels(count))
    own, other, wording = data.draw(rows), data.draw(rows), data.draw(st.sampled_from(WORDINGS))
    true, claimed = (wording.format(own["parcel_id"], row["weight_kg"]) for row in (own, other))
    for write in FORMATS:
        index = index_of(write, count)
        assert by_rules(claimed, index)[-1] == ("supported" if claimed == true else "wrong_subject")
        assert repaired(claimed, index) == true


DRINKS = [
    {"drink": drink, "size": size, "price": price}
    for drink, size, price in [
        ("Tea", "Small", "$2.20"),
        ("Tea", "Large", "$3.10"),
        ("Latte", "Small", "$3.70"),
        ("Latte", "Large", "$4.60"),
    ]
]
VERSIONS = [{"version": "4.1", "size": "80 MB"}, {"version": "4.10", "size": "95 MB"}]
PLANS = [{"plan": "A", "price": "$10"}, {"plan": "B", "price": "$20"}]
ROUTES = [
    {"origin": "Paris", "destination": "Rome", "price": "$120"},
    {"origin": "Rome", "destination": "Paris", "price": "$140"},
]
RISKS = [{"risk": "K-4", "owner": "Ines Moreau"}, {"risk": "K-5", "owner": "Tom Okafor"}]


@pytest.mark.parametrize("write", FORMATS)
@pytest.mark.parametrize(
    ("rows", "wording", "true", "false"),
    [
        (DRINKS, "The large latte costs {}.", "$4.60", "$3.10"),
        (DRINKS, "The large latte costs {}.", "$4.60", "$3.70"),
        (DRINKS, "The small tea is $2.20 and the small latte is {}.", "$3.70", "$2.20"),
        (VERSIONS, "Version 4.10 has a size of {}.", "95 MB", "80 MB"),
        (VERSIONS, "Version 4.1 has a size of {}.", "80 MB", "95 MB"),
        (PLANS, "Plan A costs {}.", "$10", "$20"),
        (ROUTES, "From Rome to Paris, the price is {}.", "$140", "$120"),
        (RISKS, "Risk K-5 is owned by {}.", "Tom Okafor", "Ines Moreau"),
    ],
)
def test_near_keys_bind_to_their_own_record(write, rows, wording, true, false):
    index, trusting = evidence(write(rows)), StandIn(risk=lambda premise: 0)
    assert not any(claim.failed for claim in judged(wording.format(true), index, trusting))
    assert repaired(wording.format(false), index, trusting) == wording.format(true)


FLIGHT = {
    "flight_number": "QF88",
    "origin": "PER",
    "destination": "SYD",
    "departure_time": "07:00:00",
    "arrival_time": "13:30:00",
    "seats": {"basic_economy": 9, "economy": 3},
    "prices": {"basic_economy": 88, "economy": 141},
}
FLIGHTS = json.dumps([FLIGHT, {**FLIGHT, "flight_number": "QF90", "prices": {"economy": 170}}])


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Departure: 7:00 AM", "Departure: 1:30 PM"),
        ("Economy price: $141", "Economy price: $170"),
        ("Economy price: $141", "Economy price: $88"),
        ("Economy seats: 3", "Economy seats: 9"),
    ],
)
def test_an_item_is_judged_on_the_record_of_its_list(true, false):
    index, above = evidence(FLIGHTS), "1. **Flight QF88**\n   - "
    assert by_rules(above + true, index) == ["supported", "supported"]
    assert repaired(above + false, index) == above + true


def test_a_route_in_reverse_is_wrong():
    index = evidence(FLIGHTS)
    assert by_rules("Flight QF88 from PER to SYD.", index) == ["supported"]
    assert repaired("Flight QF88 from SYD to PER.", index) == "Flight QF88 from PER to SYD."


def test_the_model_is_shown_the_bound_record_and_none_of_its_siblings():
    premise = last_pair("QF90 is a comfortable ride for the money.", evidence(FLIGHTS)).premise
    assert "170" in premise
    assert "141" not in premise


def test_no_value_is_written_for_a_claim_that_names_no_record():
    doubting = StandIn(contradicts=True)
    text = repaired("The economy price is $155.", evidence(FLIGHTS), doubting)
    assert text == "The sources do not support an answer."


ORDER = json.dumps(
    {
        "created": 1743508800,
        "refund_cents": 8999,
        "rain_probability": 0.8,
        "items": [
            {"name": "Lamp", "price": 30, "quantity": 2},
            {"name": "Desk", "price": 215, "quantity": 1},
            {"name": "Mat", "price": 12, "quantity": 1},
        ],
    }
)


@pytest.mark.parametrize(
    ("wording", "true", "false"),
    [
        ("The refund is {}.", "$89.99", "$8,999"),
        ("It was created on {}.", "April 1, 2025", "April 2, 2025"),
        ("It was created on a {}.", "Tuesday", "Monday"),
        ("It was created {}.", "yesterday", "tomorrow"),
        ("It was created at {} New York time.", "8 am", "noon"),
        ("The chance of rain is {}.", "80%", "8%"),
        ("There are {} items.", "3", "5"),
        ("The total is {}.", "$287", "$291"),
    ],
)
def test_what_follows_from_a_record_is_worked_out(wording, true, false):
    index = evidence(ORDER, messages=said("system", "Today is 2025-04-02."))
    statuses = [last_pair(wording.format(value), index).values[0].status for value in (true, false)]
    assert statuses[0] in ("confirmed", "derived")
    assert statuses[1] == "absent"


def test_a_superlative_is_checked_among_the_siblings():
    index = evidence(ORDER)
    assert by_rules("The Mat is the cheapest.", index) == ["supported"]
    assert by_rules("The Lamp is the cheapest.", index) == ["wrong_subject"]
    assert by_rules("The Lamp is the cheapest with a dimmer.", index) == ["model"]


@pytest.mark.parametrize(
    ("day", "rule"), [("March 4", "supported"), ("April 3", "supported"), ("May 3", "wrong_value")]
)
def test_an_ambiguous_date_is_no_contradiction(day, rule):
    assert by_rules(f"Due: {day}", evidence('{"due": "03/04/2025"}')) == [rule]


def test_a_flag_is_compared_with_the_record_s_own():
    index = evidence('[{"id": "T-1", "insured": true}, {"id": "T-2", "insured": false}]')
    assert by_rules("- **T-2**\n  - Insured: No", index) == ["supported", "supported"]
    assert repaired("- **T-2**\n  - Insured: Yes", index) == "- **T-2**\n  - Insured: No"


def test_a_flag_is_compared_with_a_sentence_that_says_no_more():
    doors = [{"name": "patio door", "locked": False}, {"name": "garage door", "locked": True}]
    index = evidence(json.dumps(doors))
    assert by_rules("The garage door is locked.", index) == ["supported"]
    assert by_rules("The patio door is not locked.", index) == ["supported"]
    assert by_rules("The patio door is locked.", index) == ["wrong_value"]
    assert by_rules("The patio door can be locked.", index) == ["model"]


def test_an_amount_picks_one_of_the_rows_that_share_a_name():
    rates = [
        {"product": "Homestart", "deposit": deposit, "rate": rate}
        for deposit, rate in [("10%", "5.4%"), ("25%", "4.6%")]
    ]
    index, wording = evidence(as_table(rates)), "With a 25% deposit, the Homestart rate is {}."
    statuses = [last_pair(wording.format(r), index).values[-1].status for r in ("4.6%", "5.4%")]
    assert statuses == ["confirmed", "absent"]


def test_a_labelled_duration_is_not_worked_out_from_its_neighbours():
    quotes = [{"carrier": "Wren", "transit_days": 5}, {"carrier": "Kite", "transit_days": 2}]
    index, above = evidence(json.dumps({"quotes": quotes})), "1. **Wren**\n   - Transit: "
    assert repaired(above + "2 days", index) == above + "5 days"


@pytest.mark.parametrize(
    ("wording", "true", "false"),
    [
        ("- Card: $612.35\n- Loan: $4,180\n\nAltogether that's {}.", "$4,792.35", "$4,972.35"),
        ("- Card: $612.35\n- Loan: $4,180\n\nLess the $20 tab, it is {}.", "$4,772.35", "$4,700"),
        ("Your debts add up to {}.", "$4,812.35", "$4,792.35"),
    ],
)
def test_an_amount_has_to_be_in_a_record_or_follow_from_them(wording, true, false):
    owed = {"card": "$612.35", "loan": "$4,180", "tab": "$20"}
    index = evidence(json.dumps([{"name": name, "owed": amount} for name, amount in owed.items()]))
    trusting = StandIn(risk=lambda premise: 0)
    claims = [judged(wording.format(amount), index, trusting)[-1] for amount in (true, false)]
    assert [claim.finding.kind for claim in claims] == [None, "wrong_value"]


def test_a_value_of_a_listed_json_record_is_about_its_first_field():
    index = evidence("Truck 12 carries 14 pallets. Truck 19 carries 22 pallets.")
    answer = '[{"truck": 12, "pallets": 14}, {"truck": 19, "pallets": 22}]'
    assert last_pair(answer, index).statement.standalone == "truck 19: pallets: 22."


def test_the_way_back_is_another_subject_where_both_ways_are_given():
    out, back = "A ferry from Oban to Mull takes 50 minutes.", "A ferry from Mull to Oban takes {}."
    index = evidence(out, back.format("65 minutes"))
    assert by_rules(back.format("65 minutes"), index) == ["supported"]
    assert repaired(back.format("50 minutes"), index) == back.format("65 minutes")
    assert last_pair(back.format("50 minutes"), evidence(out)).values[0].status == "confirmed"


def test_two_amounts_that_changed_places_do_not_follow_from_their_total():
    index = evidence('[{"child": "Ada", "owed": "£12.50"}, {"child": "Bo", "owed": "£7.50"}]')
    wording = "You owe £20 altogether:\n\n- Ada: {}\n- Bo: {}"
    assert repaired(wording.format("£7.50", "£12.50"), index).endswith("Ada: £12.50\n- Bo: £7.50")


def test_a_denied_value_picks_no_record():
    bills = [{"month": "May 2025", "status": "paid"}, {"month": "June 2025", "status": "unpaid"}]
    pair = last_pair("Your June bill has not been paid.", evidence(json.dumps(bills)))
    assert [pair.index.passages[at].value_text for at in pair.focus.bound[:1]] == ["June 2025"]


def test_a_field_with_the_same_unit_is_the_rival_of_a_measure():
    drugs = [
        {"drug": "Ramipril", "strength": "5 mg", "refills_left": 3},
        {"drug": "Naproxen", "strength": "250 mg", "refills_left": 0},
    ]
    pair = last_pair("Naproxen 5 mg has no refills left.", evidence(json.dumps(drugs)))
    assert pair.values[0].rival.value.text == "250 mg"


def test_a_second_key_carries_over_from_the_clause_before():
    rows = [("North", "Rye", 4), ("North", "Spelt", 0), ("South", "Rye", 7), ("South", "Spelt", 18)]
    index = evidence(as_csv([{"shop": s, "product": p, "stock": n} for s, p, n in rows]))
    wording = "North is out of Spelt. South has {} in stock."
    statuses = [last_pair(wording.format(n), index).values[0].status for n in (18, 7)]
    assert statuses == ["confirmed", "absent"]


def test_aligned_columns_are_a_table():
    index = evidence("NAME     STATUS    RESTARTS\nweb-1a   Running   2\njob-9c   Failed    14")
    assert by_rules("job-9c has 14 restarts.", index) == ["supported"]
    assert repaired("job-9c has 2 restarts.", index) == "job-9c has 14 restarts."


def test_a_row_may_be_named_under_a_label_for_a_price():
    rows = [{"Rate": "Flex", "Unit price": "£0.26"}, {"Rate": "Saver", "Unit price": "£0.23"}]
    index = evidence(as_table(rows))
    assert last_pair("Saver has the lowest unit price.", index).superlative.better is None
    assert by_rules("Flex has the lowest unit price.", index) == ["wrong_subject"]


@pytest.mark.parametrize(
    ("question", "opening"),
    [("Does plan A cost $20?", "Plan"), ("Is there a plan A?", "Yes, plan")],
)
def test_a_repair_does_not_agree_with_the_value_that_it_changes(question, opening):
    answer = "Yes, plan A costs $20."
    assert repaired(answer, evidence(json.dumps(PLANS)), question=question) == (
        f"{opening} A costs $10."
    )


@pytest.mark.parametrize("figure", ["0.0000001", "a third", "1e-9", "two thirds"])
def test_a_figure_that_is_no_count_of_days_is_still_checked(figure):
    index = evidence(json.dumps(parcels(3)))
    [claim] = judged(f"Parcel 70001 has a damage score of {figure}.", index)
    assert claim.failed


def test_a_reversed_route_is_wrong_among_other_words():
    index, wording = evidence(FLIGHTS), "Flight QF88 is a comfortable daytime hop from {} to {}."
    assert by_rules(wording.format("PER", "SYD"), index) == ["model"]
    assert repaired(wording.format("SYD", "PER"), index) == wording.format("PER", "SYD")


@pytest.mark.parametrize(("item", "verdict"), [("Mat", "supported"), ("Lamp", "unsupported")])
def test_a_beaten_superlative_fails_even_if_the_model_trusts_it(item, verdict):
    trusting = StandIn(risk=lambda premise: 0)
    [claim] = judged(f"The {item} is easily the cheapest purchase.", evidence(ORDER), trusting)
    assert claim.finding.verdict == verdict


def test_an_amount_from_records_is_not_taken_for_a_policy_s_rate():
    index = evidence("Mileage is paid at $0.55 a mile.", '{"type": "mileage", "miles": 200}')
    assert by_rules("Mileage: $110", index) == ["model"]


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [("Returns last 90 days.", "unsupported"), ("Servicing falls due after 500 h.", "supported")],
)
def test_a_figure_from_nowhere_fails_even_if_the_model_trusts_it(claim, verdict):
    index = evidence("The pump is inspected every 500 hours.")
    assert judged(claim, index, StandIn(risk=lambda premise: 0))[0].finding.verdict == verdict
