from itertools import pairwise

import pytest
from hypothesis import given, settings
from support.answers import answers

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_services.extractor.claims import extract_claims, read_answer
from groundwire_shared.lang import NOTICES


def standalone_texts(answer, question=None):
    return [claim.statement.standalone for claim in extract_claims(answer, question)]


@pytest.mark.parametrize(
    "answer",
    [
        "🙂 Hello there!",
        "Could you send me your order number?",
        "I'm so sorry for the trouble.",
        "Let me know if you have any questions, concerns or feedback.",
        "If you need anything else, feel free to ask.",
        "I couldn't find order 123, the invoice or the receipt.",
        "Unfortunately, the provided passages do not mention a price.",
        "It does not provide any information on prices. Parking is not specified.",
        "Thanks for waiting while I looked into this. Sorry for any confusion caused by my reply.",
        "The passages only talk about grilling, so I can't answer for a slow cooker.",
        "These steps are based on the provided passages.",
        "Bonjour ! Je ne sais pas. N'hésitez pas à me recontacter.",
        "## Step 2: Cleaning\n\n---\n\n**Summary**\n\nHere is what I found:",
        *sorted(NOTICES),
    ],
)
def test_what_asserts_nothing_is_skipped(answer):
    assert standalone_texts(answer) == []


@pytest.mark.parametrize(
    ("answer", "claim"),
    [
        ("Sorry for the wait, your refund was sent.", "your refund was sent"),
        ("I can't tell you the price, but it ships today.", "it ships today."),
        ("Thanks for waiting while I issued your full refund.", "I issued your full refund"),
        ("Sorry for the delay caused by the warehouse fire.", "the warehouse fire."),
        ("I could not find the invoice, so I cancelled your order.", "I cancelled your order."),
        ("Thanks to its filter, it never clogs.", "Thanks to its filter, it never clogs."),
        ("Feel free to contact us on 555-0100.", "contact us on 555-0100"),
        ("We can't refund opened items.", "We can't refund opened items."),
        ("Did you know that it floats?", "it floats"),
        ("The answer to your question is: it floats (Ref: Passage 2).", "it floats."),
        ("# Take 500 mg daily", "Take 500 mg daily"),
        ("## Returns are free", "Returns are free"),
        ("According to passage 2, it weighs **3 kg** [1].", "it weighs 3 kg."),
    ],
)
def test_a_claim_is_not_hidden_by_what_surrounds_it(answer, claim):
    assert standalone_texts(answer) == [claim]


@pytest.mark.parametrize(
    ("answer", "count"),
    [
        ("Items can be returned, and we pay for shipping.", 2),
        ("The lid is red; the base is blue.", 2),
        ("The kit has a pump, a hose, and a spare clamp.", 1),
        ("If the lamp is red, and the fan is off, call us.", 1),
        ('He wrote "the lid is red, and we love it" today.', 1),
    ],
)
def test_only_independent_clauses_are_split(answer, count):
    assert len(standalone_texts(answer)) == count


@pytest.mark.parametrize(
    ("question", "answer", "standalone"),
    [
        ("When did the bridge open?", "1978", "The bridge open in 1978."),
        ("Quand le pont a-t-il ouvert ?", "1978", "Le pont a ouvert en 1978."),
        ("Who built the ferry?", "Ada Reyes.", "Ada Reyes built the ferry."),
        ("What is the capital of Peru?", "Lima", "The capital of Peru is Lima."),
        ("How many cars does the ferry carry?", "40", "The ferry carry 40 cars."),
        ("Are dogs allowed?", "No.", "Dogs are not allowed."),
        ("Returns last 90 days, right?", "Yes, that's right.", "Returns last 90 days."),
        ("Les chiens sont-ils admis ?", "Non.", "Les chiens ne sont pas admis."),
        ("Is the van red?", "No, the van is blue.", "the van is blue."),
        ("Can I return it?", "Yes.", "I can return it."),
        ("Do you deliver to Toronto?", "We ship to Canada.", "We ship to Canada."),
        ("Are dogs allowed?", "Of course!", "Dogs are allowed."),
        ("Are dogs allowed?", "No, sorry.", "Dogs are not allowed."),
        ("Are dogs allowed?", "Yes, on a lead.", "Dogs are allowed on a lead."),
        ("How much does the A10 weigh?", "It weighs 4 kg.", "the A10 weighs 4 kg."),
        ("Pleut-il ?", "Non.", "Il ne pleut pas."),
        ("Est-ce que le musée ouvre ?", "Non.", "Il n'est pas vrai que le musée ouvre."),
        ("The add-on is free with the plan?", "Yes.", "The add-on is free with the plan."),
    ],
)
def test_a_short_answer_is_read_with_its_question(question, answer, standalone):
    assert standalone_texts(answer, question) == [standalone]


@pytest.mark.parametrize(
    ("answer", "second"),
    [
        ("Mira Kovac founded the studio. She left in 2015.", "Mira Kovac left in 2015."),
        ("The van is red. It seats six.", "The van seats six."),
        ("The pump has a filter. It lasts a year.", "It lasts a year."),
        ("Ann Lee met Eva Roy. She left.", "She left."),
        ("Le colis est lourd. Il arrive mardi.", "Le colis arrive mardi."),
        ("The van is red. It is easy to drive.", "It is easy to drive."),
    ],
)
def test_a_pronoun_is_resolved_only_where_it_can_mean_one_thing(answer, second):
    assert standalone_texts(answer)[1] == second


def test_cells_and_items_are_read_with_their_headers():
    answer = "| Plan | Price |\n|---|---|\n| Team | $40 |\n\nThe box contains:\n- a cable\n- a map"
    assert standalone_texts(answer) == [
        "Plan Team: Price is $40.",
        "The box contains: a cable",
        "The box contains: a map",
    ]


def test_a_list_is_read_under_its_heading_and_under_any_negation():
    answer = (
        "## Covered\n- Theft\n\nNever do the following:\n- Run the pump for more than a minute."
    )
    assert standalone_texts(answer) == [
        "Covered: Theft",
        "Never do the following: Run the pump for more than a minute.",
    ]


def test_a_block_of_code_is_one_claim():
    [claim] = extract_claims("```sh\nrm -r a. B\nls\n```")
    assert (claim.statement.text, claim.statement.is_code) == ("rm -r a. B\nls", True)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(answers, answers)
def test_claims_are_slices_of_the_answer_in_order(answer, question):
    claims = extract_claims(answer, question)
    assert all(first.end <= second.start for first, second in pairwise(claims))
    for claim in claims:
        statement = claim.statement
        assert statement.text.strip()
        assert answer[claim.start : claim.end] == statement.text
        for at, origin, length in statement.anchors:
            assert at + length <= len(statement.standalone)
            assert 0 <= origin < origin + length <= len(statement.text)


def skipped(answer, **options):
    parts = read_answer(answer, "", **options)
    return [(p.finding.skipped_as, p.statement.text) for p in parts if isinstance(p, JudgedClaim)]


def test_what_is_skipped_is_listed_as_what_it_is():
    answer = "<think>Maybe $12.</think>Enjoy your dinner! What is your order number?"
    assert skipped(answer) == [
        ("thinking", "<think>Maybe $12.</think>"),
        ("courtesy", "Enjoy your dinner!"),
        ("question", "What is your order number?"),
    ]


@pytest.mark.parametrize(
    ("empty", "loaded", "fact"),
    [
        ("Enjoy your stay!", "Enjoy the free parking!", "free parking"),
        (
            "I understand your frustration.",
            "I understand your plan includes unlimited roaming.",
            "unlimited roaming",
        ),
        ("Please confirm if you'd like me to proceed.", "Shall I book it for $141?", "$141"),
        ("Bonne journée !", "Profitez bien du petit-déjeuner offert !", "offert"),
    ],
)
def test_a_fact_inside_a_courtesy_is_a_claim(empty, loaded, fact):
    assert standalone_texts(empty) == []
    assert fact in standalone_texts(loaded)[0]


def test_the_writers_own_failure_is_a_claim_only_after_calls():
    answer = "The payment failed because the card was declined."
    assert [c.statement.role for c in extract_claims(answer, follows_calls=True)] == ["failure"]
    assert [kind for kind, _ in skipped("I couldn't find that order.")] == ["refusal"]


@pytest.mark.parametrize(
    "answer",
    [
        "The boiler failed the safety test.",
        "The upload failed partway through.",
        "The patient could not walk.",
        "La chaudière a échoué au test.",
        "El pago no se pudo procesar.",
    ],
)
def test_the_failure_of_something_else_is_always_a_claim(answer):
    assert standalone_texts(answer) == [answer]


@pytest.mark.parametrize(
    "answer", ["Je n'ai pas trouvé cette commande.", "No pude abrir el enlace."]
)
def test_the_writers_own_failure_is_a_refusal_in_any_language(answer):
    assert [kind for kind, _ in skipped(answer)] == ["refusal"]


def test_an_item_knows_what_it_stands_under():
    answer = "### Outbound\n1. **Flight QF88**\n   - Departs: 7:00\n   - Price: $141"
    statement = extract_claims(answer)[-1].statement
    assert statement.scope == ["Departs: 7:00", "Flight QF88", "Outbound"]
    assert statement.standalone[statement.prefix_length :] == "Price: $141"


def test_keycap_emoji_and_the_numbers_of_options_are_no_values():
    assert standalone_texts("1️⃣ The box is red.\n2️⃣ Option 2: The lid is blue.") == [
        "The box is red.",
        "The lid is blue.",
    ]


def test_a_json_answer_is_read_value_by_value():
    answer = '{"pool": true, "fee": 12, "note": null, '
    answer += '"answer": "The spa opens at 9. Dogs may not enter it."}'
    assert standalone_texts(answer) == [
        "pool: yes.",
        "fee: 12.",
        "The spa opens at 9.",
        "Dogs may not enter it.",
    ]


@pytest.mark.parametrize(
    ("lead_in", "claim"),
    [
        ("The following items can be returned:", "The following items can be returned: Books"),
        ("Here are the details:", "Books"),
    ],
)
def test_an_item_is_read_with_a_lead_in_that_says_something_of_it(lead_in, claim):
    assert standalone_texts(f"{lead_in}\n- Books") == [claim]


def test_a_sentence_after_a_plain_no_is_not_the_short_answer():
    claims = extract_claims("No, I'm afraid not. Refunds take a week.", "Can I return it?")
    assert claims[-1].statement.standalone == "Refunds take a week."


@pytest.mark.parametrize(
    ("apology", "role"),
    [("I'm sorry the package was damaged.", "aside"), ("Sorry, the fee is $30.", "statement")],
)
def test_an_apology_may_repeat_the_user_unless_it_has_a_figure(apology, role):
    assert [claim.statement.role for claim in extract_claims(apology)] == [role]
