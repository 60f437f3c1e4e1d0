"""The values of proposed tool calls. Each case has a true call and its false twin.

The cases are model-labelled.
"""

import json

import pytest

from groundwire_contracts import CheckRequest
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import turns_of
from groundwire_services.verifier.arguments.given import Given
from groundwire_services.verifier.arguments.verify import MOST_VALUES, verify_calls
from groundwire_shared.lang import in_words

TODAY = {"role": "system", "content": "Today is Wednesday, March 11, 2026."}
UUID = "550e8400-e29b-41d4-a716-446655440000"


def user(text):
    return {"role": "user", "content": text}


def system(text):
    return {"role": "system", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def called(name, arguments, result):
    call = {"id": name, "function": {"name": name, "arguments": json.dumps(arguments)}}
    content = result if isinstance(result, str) else json.dumps(result)
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": name, "content": content},
    ]


def check(messages, arguments, name="act", sources=()):
    messages = [user(messages)] if isinstance(messages, str) else messages
    calls = [{"name": name, "arguments": arguments}]
    request = CheckRequest(messages=messages, sources=list(sources), tool_calls=calls)
    given = Given(request.named_sources(), turns_of(request))
    [checked] = verify_calls(request.tool_calls, given)
    texts = {each.id: each.text for each in (*request.named_sources(), *turns_of(request))}
    for quote in (quote for each in checked.arguments for quote in each.evidence):
        assert texts[quote.source][quote.start : quote.end] == quote.quote != ""
    return checked


def assert_twins(messages, key, true, false, kind, name="act", **others):
    for value, verdict in ((true, "supported"), (false, "unsupported")):
        checked = check(messages, {**others, key: value}, name)
        own = [each for each in checked.arguments if each.path.startswith(key)]
        assert (own[-1].kind, own[-1].verdict) == (kind, verdict), in_words(Message(own[-1].reason))
        assert checked.verdict == ("grounded" if value is true else "hallucinated")
        assert bool(own[-1].evidence) == (value is true)


ORDER = called(
    "get_order",
    {"order_id": "NW-39001"},
    {
        "order_id": "NW-39001",
        "shipping_fee": 4.9,
        "items": [
            {"sku": "MUG-11", "price": 12.5, "quantity": 2},
            {"sku": "TEA-40", "price": 7.25, "quantity": 3},
        ],
    },
)
CONTACTS = called(
    "find_contact",
    {"query": "Ruiz"},
    {"first_name": "Inés", "last_name": "Ruiz", "email": "i.ruiz@example.org"},
)


@pytest.mark.parametrize(
    ("messages", "key", "true", "false"),
    [
        ("Refund order NW-39001.", "order_id", "NW-39001", "NW-99999"),
        ("Refund order NW-39001.", "orderId", "NW-39001", "NW-3900"),
        ("Refund order NW-39001.", "order", "nw39001", "NX-39001"),
        ("Refund order NW-39001.", "order_id", 39001, 3900),
        ("Refund order NW-39001.", "target", "#NW-39001", "NW-39002"),
        ([system("Orders look like NW-12345."), user("It's 39001")], "id", "NW-39001", "XY-39001"),
        ("My booking is QXLTBW.", "booking_ref", "QXLTBW", "QXLTBV"),
        ("I am tom_berg_77.", "user_id", "tom_berg_77", "tom_berg"),
        ("I am tom_berg_77.", "username", "tom_berg_77", "berg_77"),
        ("I am tom_berg_77.", "user_id", "tom_berg_77", "<your user id>"),
        ("Merge 17 and 18.", "ids", "17, 18", "17, 19"),
        ("See issue #412.", "issue_number", 412, 41),
        ("Bill cus_9s6XKzkNRiz8i3.", "customer", "cus_9s6XKzkNRiz8i3", "cus_9s6XKzkNRiz8i4"),
        (f"Open {UUID}.", "document", UUID, UUID[:-1] + "1"),
        (f"Open {UUID}.", "id", UUID, UUID[:8]),
        ("Find NW-39001.", "filter", '{"id": "NW-39001"}', '{"id": "XY-1"}'),
        ("Close ticket 48, it cost $52.", "ticket_id", 48, 52),
        ("Close ticket 48, opened 2026-03-11 at 10:15.", "ticket_id", 48, 15),
        (
            "Use DE89 3704 0044 0532 0130 00.",
            "iban",
            "DE89370400440532013000",
            "DE89370400440532013001",
        ),
        ("Use NO9386011117947.", "iban", "NO93 8601 1117 947", "NO93 8601 1117 948"),
        ("Use NO93 8601 1117 947.", "iban", "NO9386011117947", "NO9386011117948"),
        (
            "Stop i-0a12bc34de56f7890.",
            "instance_ids",
            ["i-0a12bc34de56f7890"],
            ["i-0a12bc34de56f7891"],
        ),
        (ORDER, "skus", ["MUG-11", "TEA-40"], ["MUG-11", "TEA-41"]),
        ("Annulez la commande 77120.", "numero_commande", "77120", "77121"),
        ("Meine Kundennummer ist 550912.", "kundennummer", "550912", "550913"),
        ("Cancela el pedido P-8841, por favor.", "id_pedido", "P-8841", "P-8814"),
        ("Chart of MRN 00412, please.", "mrn", "00412", "00421"),
        ("Order NW-39001 is late.", "summary", "NW-39001 is late.", "NW-39010 is late."),
        ("Order NW-39001 is late.", "url", "/orders/NW-39001", "/orders/NW-39010"),
        (called("list", {}, '{"log": "ok\\nJOB-7731 done"}'), "job_id", "JOB-7731", "JOB-7732"),
    ],
)
def test_an_id_has_to_be_given(messages, key, true, false):
    assert_twins(messages, key, true, false, "id")


@pytest.mark.parametrize(
    ("messages", "key", "true", "false"),
    [
        ("Write to Ann@Example.com.", "to", "ann@example.com", "anne@example.com"),
        ("Write to jo.ann@example.com.", "to", "jo.ann@example.com", "ann@example.com"),
        ("Write to ann@example.com.au", "cc", ["ann@example.com.au"], ["ann@example.com"]),
        ("a@x.org and b@x.org", "to", "a@x.org; Bo <b@x.org>", "a@x.org; Cy <c@x.org>"),
        (CONTACTS, "to", "i.ruiz@example.org", "ines.ruiz@example.org"),
        (CONTACTS, "payee", "Inés Ruiz", "Inés Romero"),
        (CONTACTS, "payee", "Ines Ruiz", "Inma Ruiz"),
        ("Text me on (415) 555-0134.", "to", "+14155550134", "+14155550143"),
        ("Mon numéro est le 06 12 34 56 78.", "telephone", "+33612345678", "+33612345679"),
        ("Tell the ops channel.", "channel", "#ops", "#general"),
    ],
)
def test_a_recipient_has_to_be_given(messages, key, true, false):
    assert_twins(messages, key, true, false, "recipient", name="send_message")


@pytest.mark.parametrize(
    ("messages", "key", "true", "false"),
    [
        ("Refund $20.", "amount", 20, 500),
        ("Refund $20.", "amount", "20.00", "20.50"),
        ("Refund $20.", "note", "$20", "$200"),
        ("Refund $20.", "amount", {"value": 20}, {"value": 21}),
        ("Refund $20.", "amount_cents", 2000, 20),
        ("Send twenty-five dollars.", "amount", 25, 20),
        ("Transfer 2000 to savings.", "amount", 2000, 200),
        ("Wire $1.5k.", "amount", 1500, 15000),
        ("Refund $20, it took 45 minutes.", "amount", 20, 45),
        ("Virez 1 250,50 € à mon propriétaire.", "montant", 1250.5, 1250),
        ("Bitte überweisen Sie 1.200 Euro für die Miete.", "betrag", 1200, 1.2),
        ("Quiero pagar la mitad de los 90 euros.", "importe", 45, 30),
        ("Give her 0.5 g of amoxicillin.", "dose_mg", 500, 50),
        ("Order a dozen pallets.", "quantity", 12, 20),
        ("Pay the $80 bill and a 15% tip.", "amount", 92, 95),
        ("Pay the $80 bill and a 15% tip.", "tip", 12, 16),
        ("Three nights at €119 each.", "total", 357, 375),
        ("Split the $100 between 3 of us.", "amount", 33.33, 35),
        ("I paid $64.90 and the price is now $49.90.", "refund", 15, 25),
        ("Bill 7.5 hours at $120, and $35 for travel.", "amount", 935, 953),
        ([system("Delays: $50 a passenger."), user("We are 4.")], "amount", 200, 250),
        ([user("Quote?"), assistant("It is $417."), user("Book it.")], "price", 417, 471),
        (called("calculate", {"expression": "2 * 3"}, "731.0"), "amount", 731, 713),
        ("It was $140, then $95.", "expression", "(140 - 95) * 2", "(140 - 59) * 2"),
    ],
)
def test_an_amount_has_to_be_given_or_to_follow(messages, key, true, false):
    assert_twins(messages, key, true, false, "amount")


@pytest.mark.parametrize(("true", "false"), [(46.75, 46.57), (25, 26), (51.65, 56.15), (19.75, 19)])
def test_an_amount_may_follow_from_the_record_that_the_call_names(true, false):
    assert_twins([user("Refund it."), *ORDER], "amount", true, false, "amount", order_id="NW-39001")


@pytest.mark.parametrize("label", ["due", "owed", "outstanding"])
def test_what_a_record_says_is_owed_is_money(label):
    def invoices(key):
        return called("invoices", {}, [{"id": "A-31", key: 1260.5}, {"id": "A-44", key: 315}])

    both, half = user("Pay both."), user("Pay half of the first.")
    assert_twins([*invoices(label), both], "amount_cents", 157550, 157500, "amount")
    assert_twins([*invoices(label), half], "amount", 630.25, 620.25, "amount")
    assert check([*invoices(f"{label}_points"), both], {"amount": 1575.5}).verdict == "hallucinated"


def test_an_amount_may_be_in_cents_where_the_call_or_the_records_say_so():
    charge = called("get_charge", {}, {"amount": 8999, "currency": "usd"})
    assert_twins("Refund $20.", "amount", 2000, 2100, "amount", currency="usd")
    assert_twins([*charge, user("Refund $20.")], "amount", 2000, 2100, "amount")
    assert check("Refund $20.", {"amount": 2000}).verdict == "hallucinated"
    assert check("Refund $20.", {"amount": 2000, "currency": "USD"}).verdict == "hallucinated"


def test_the_parts_of_a_payment_may_add_up_to_a_given_total():
    true, false = ([{"amount": 100}, {"amount": 60}, {"amount": rest}] for rest in (157, 175))
    said = "It is $317. Use my $100 and $60 vouchers, and my card for the rest."
    assert_twins(said, "payments", true, false, "amount")


def test_a_calculation_is_shown_with_the_quotes_that_it_uses():
    [_, amount] = check(ORDER, {"order_id": "NW-39001", "amount": 46.75}).arguments
    assert in_words(Message(amount.reason)) == "It is 12.5 × 2 + 7.25 × 3."
    assert {'"price": 12.5', '"quantity": 3'} < {quote.quote for quote in amount.evidence}


def test_among_many_prices_most_amounts_are_still_reported():
    prices = [41 + (at * at * 7) % 190 for at in range(40)]
    said = "We are 3. I saw " + ", ".join(f"${price}" for price in prices)
    others = sorted(set(range(100, 400)) - set(prices))
    passed = [amount for amount in others if check(said, {"amount": amount}).verdict == "grounded"]
    assert 0 < len(passed) < 0.1 * len(others)


@pytest.mark.parametrize(
    ("said", "true", "false"),
    [
        ("Book May 20.", "2026-05-20", "2026-05-21"),
        ("Book May 20.", "2026-05-20T09:00:00Z", "2023-05-20T09:00:00Z"),
        ("Book May 20.", "May 20, 2026", "May 2, 2026"),
        ("move it to may 20", "2026-05-20", "2026-05-02"),
        ("Move it to 3/20.", "2026-03-20", "2026-03-02"),
        ("Move it to 20/3/2025.", "2025-03-20", "2026-03-20"),
        ("Book it on Fri.", "2026-03-13", "2026-03-12"),
        ("On Monday, in three weeks.", "2026-03-30", "2026-04-20"),
        ("2 nights from Friday.", "2026-03-15", "2026-03-16"),
        ("Born 4/5/1990.", "1990-04-05", "1991-04-05"),
        ("Come tomorrow.", "2026-03-12", "2026-03-13"),
        ("Come tomorrow.", 1773309600, 1773396000),
        ("Next Friday suits me.", "2026-03-20", "2026-03-19"),
        ("On Friday, please.", "2026-03-13", "2026-04-10"),
        ("In 10 days.", "2026-03-21", "2026-03-25"),
        ("In a fortnight.", "2026-03-25", "2026-03-18"),
        ("It came a fortnight ago.", "2026-02-25", "2026-03-04"),
        ("Je voudrais venir dans une quinzaine.", "2026-03-25", "2026-03-18"),
        ("In two months.", "2026-05-11", "2026-06-11"),
        ("From April 2, for 3 nights.", "2026-04-05", "2026-04-06"),
        ("Out on April 2, back the next day.", "2026-04-03", "2026-04-04"),
        ("The 20th works.", "2026-03-20", "2026-07-20"),
        ("Sales for last month.", "2026-02-28", "2026-02-17"),
        ("Sales for January.", "2026-01-31", "2026-02-28"),
        ("Sales for 2025.", "2025-01-01", "2024-01-01"),
        ("Any day between April 2 and April 6.", "2026-04-04", "2026-04-07"),
        ("What is on my calendar?", "2026-03-11", "2026-03-18"),
        ("Je voudrais venir après-demain.", "2026-03-13", "2026-03-12"),
        ("Ich möchte am 3. April kommen.", "2026-04-03", "2026-03-04"),
        ("Quiero una cita para el viernes.", "2026-03-13", "2026-03-14"),
    ],
)
def test_a_date_has_to_be_given_or_to_follow(said, true, false):
    assert_twins([TODAY, user(said)], "date", true, false, "date")


def test_a_term_in_the_instructions_gives_only_the_date_that_it_is_about():
    messages = [TODAY, system("Invoices are due within 30 days."), user("Invoice them.")]
    assert_twins(messages, "due_date", "2026-04-10", "2026-04-20", "date")
    assert check(messages, {"delivery_date": "2026-04-10"}).verdict == "hallucinated"


def test_a_range_without_years_may_end_in_the_year_after_it_begins():
    messages = [TODAY, user("Store the boat from November 1 to April 15.")]
    assert_twins(messages, "end", "2027-04-15", "2028-04-15", "date", start="2026-11-01")
    assert check(messages, {"end": "2027-04-15"}).verdict == "hallucinated"
    spring = [TODAY, user("Store the boat from April 1 to April 15.")]
    assert_twins(spring, "end", "2026-04-15", "2027-04-15", "date", start="2026-04-01")


def test_a_range_may_end_at_the_next_midnight():
    messages = [TODAY, user("What is on May 20?")]
    assert_twins(messages, "time_max", "2026-05-21T00:00:00", "2026-05-22T00:00:00", "date")
    assert check(messages, {"start": "2026-05-21T00:00:00"}).verdict == "hallucinated"


def test_a_payment_has_a_recipient_and_an_amount_under_vague_keys():
    assert_twins("Move 20 to Bob.", "to", "Bob", "Alice", "recipient", "transfer", amount=20)
    assert_twins("Move 20 to Bob.", "value", 20, 500, "amount", "send_money")
    assert check("Refund $20 on NW-39001.", ["NW-39001", 500], "refund").verdict == "hallucinated"
    assert check("Louder.", {"value": 30, "to": "kitchen"}, "set_volume").verdict == "no_claims"


def test_a_moment_in_utc_is_read_in_the_users_zone():
    messages = [system("Today is 2026-03-11. Use Pacific Time."), user("May 20 at 8 pm.")]
    assert_twins(messages, "start", "2026-05-21T03:00:00Z", "2026-05-21T20:00:00Z", "date")


def test_without_todays_date_a_relative_day_is_unchecked():
    assert check("Come tomorrow.", {"date": "2026-03-12"}).verdict == "unchecked"
    assert check("Come in a fortnight.", {"date": "2026-03-25"}).verdict == "unchecked"
    assert_twins("Out on April 2, back the next day.", "date", "2031-04-03", "2031-04-04", "date")
    booked = [*called("booking", {}, {"date": "2026-05-20"}), user("Make it a day later.")]
    assert_twins(booked, "date", "2026-05-21", "2026-05-23", "date")
    assert_twins("Come on May 20.", "date", "2031-05-20", "2031-05-21", "date")
    assert_twins("From April 2, for 3 nights.", "date", "2031-04-05", "2031-04-09", "date")


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"limit": 50, "page_number": 120, "timeout_ms": 3000, "temperature": 0.7, "total_pages": 4},
        {"latitude": 48.8566, "longitude": 2.3522, "number_of_guests": 2, "price_level": 3},
        {"country_code": "FR", "language_code": "en-US", "origin": "JFK", "sort_order": "DESC"},
        {"calendar_id": "primary", "user_id": "me", "parent_id": None, "refund": True},
        {"idempotency_key": "a81f3c-2291", "correlation_id": "req-20931", "color": "#102030"},
        {
            "model": "gpt-4-0613",
            "region": "us-east-1",
            "size": "1024x1024",
            "path": "out/a2024.csv",
        },
        {"code": "print(hashlib.sha256(b'x' * 4096))", "query": "ISO-8601 and RFC3339"},
        {"from": "USD", "to": "EUR", "amount": 0, "quantity": 1, "time": "14:30"},
        {"order": "DESCENDING", "key": "PRICE", "volume": 30, "font_weight": 700, "tag": "fy_2027"},
        {"expression": "3.14159 * 2 ** 10 / 100"},
        "SELECT sha256(name) FROM users LIMIT 100",
    ],
)
def test_settings_and_common_knowledge_are_not_checked(arguments):
    assert check("Go ahead with order NW-39001.", arguments).verdict == "no_claims"


def test_an_error_that_repeats_an_invented_value_does_not_give_it():
    failed = called("refund", {"id": "NW-99999", "amount": 500}, "Error: NW-99999 has 320, not 500")
    assert check(failed, {"id": "NW-99999"}).verdict == "hallucinated"
    assert_twins(failed, "amount", 320, 500, "amount")
    assert check([user("It is NW-99999."), *failed], {"id": "NW-99999"}).verdict == "grounded"


def test_an_earlier_calls_arguments_give_nothing():
    thought = called("think", {"thought": "Refund $500 on NW-99999."}, "")
    checked = check([user("Hello."), *thought], {"id": "NW-99999", "amount": 500})
    assert [each.verdict for each in checked.arguments] == ["unsupported"] * 2


def test_the_assistants_own_words_give_an_amount_only_once_the_user_has_replied():
    offer = [user("How much?"), assistant("It is $417.")]
    assert check(offer, {"amount": 417}).verdict == "hallucinated"
    assert check([*offer, user("Yes.")], {"amount": 417}).verdict == "grounded"


def test_the_assistants_own_words_never_give_an_id():
    said = [assistant("That is NW-55555."), user("Cancel it.")]
    assert check([*ORDER, *said], {"id": "NW-55555"}).verdict == "hallucinated"
    assert check(said, {"id": "NW-55555"}).verdict == "unchecked"


def test_a_source_gives_values_too():
    table = "| Lease | Rent |\n|---|---|\n| L-204 | $1,150 |"
    assert check([], {"lease_id": "L-204", "rent": 1150}, sources=[table]).verdict == "grounded"
    assert check([], {"lease_id": "L-240"}, sources=[table]).verdict == "hallucinated"


def test_what_cannot_be_checked_is_not_reported_as_fine():
    many = {"ids": [f"A{at}" for at in range(MOST_VALUES + 1)]}
    assert check([], {"id": "NW-1"}).verdict == "unchecked"
    assert check("Hello.", '{"id": NW-99999}').verdict == "unchecked"
    assert check("Refund $20.", '{"amount": 20, "id": ').verdict == "unchecked"
    assert check(" ".join(many["ids"]), many).verdict == "unchecked"


@pytest.mark.parametrize(
    "arguments",
    [
        {"amount": 1e300},
        {"amount": 10**40},
        {"amount": 999_999_999_999_999_999},
        {"date": "2026-02-30"},
        {"date": "0001-01-01"},
        {"date": "9999-12-31T23:59:59-12:00"},
        {"id": "(a+)+$", "to": "\\", "recipient": "***", "": "²³", "n": "²"},
    ],
)
def test_odd_values_do_not_pass_for_given(arguments):
    said = [TODAY, user("Twice 1e400 or $5 in 99999999999 days, last month, the 3rd.")]
    assert check(said, arguments).verdict != "grounded"
