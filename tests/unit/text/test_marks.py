"""Superscripts, struck text, tick boxes and merged cells in Markdown, which is never rewritten."""

import pytest
from support.meaning import assert_twins, premises, quoted
from support.verifying import StandIn, by_rules, evidence, repaired

from groundwire_contracts.internal.chunks import Citation, ungraded
from groundwire_services.extractor.citations import with_cited_passages
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.generator.extractive.render import _body
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.verify import verify_on_chunks
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.quotable import quotables


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("The fee is $85² a year.", "The fee is $85 a year."),
        ("The fee is $85<sup>2</sup> a year.", "The fee is $85 a year."),
        ("The fee is $85^2^ a year.", "The fee is $85 a year."),
        ("The fee is $85[^fee] a year.", "The fee is $85 a year."),
        ("It opened in 1998¹,³ in May.", "It opened in 1998 in May."),
        ("It takes 14<sup>a</sup> days.", "It takes 14 days."),
        ("It takes 10² days.\n\n² Working days.", "It takes 10 days."),
        ("It holds 10⁶ cells.", "It holds 10^6 cells."),
        ("It is 3 × 10<sup>-4</sup> m.", "It is 3 × 10^-4 m."),
        ("It covers 40 m² at 3 m s⁻¹.", "It covers 40 m² at 3 m s⁻¹."),
        ("It is the 4<sup>th</sup> of ¹⁴C.", "It is the 4th of ¹⁴C."),
        ("CO₂, H<sub>2</sub>O and 101₂ stay.", "CO2, H2O and 101_2 stay."),
        ("It is ~~90 days~~ 30 days.", "It is 30 days."),
        ("It is <del>90</del> <s>60</s> {--45--} 30 days.", "It is 30 days."),
        ('It is <span style="text-decoration: line-through">9</span> 3 days.', "It is 3 days."),
        ("~~Fires are fine. So are\ndogs.~~ Be quiet.", "Be quiet."),
        ("<del>\n\nFires are fine.\n\n</del>\n\nBe quiet.", "Be quiet."),
        ("It takes ~5 to ~10 days.", "It takes ~5 to ~10 days."),
    ],
)
def test_the_checker_and_the_answer_read_alike(text, meant):
    assert premises(text)[0] == quoted(text)[0] == meant


def test_a_footnote_mark_ends_its_sentence():
    assert quoted("It costs $5.² Dogs are free.") == ["It costs $5.", "Dogs are free."]


def test_code_is_not_struck_out():
    assert quoted("Type `~~a~~` here.\n\n```\n~~b~~\n```") == ["Type `~~a~~` here.", "~~b~~"]


def test_a_power_keeps_its_place_in_a_claim():
    plain = AlignedText.plain("a 10⁴ b", 0, 7)
    assert (plain.text, plain.origins) == ("a 10^4 b", (0, 1, 2, 3, 4, 4, 5, 6))


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("The fee is $85².", "The fee is $85.", "The fee is $852."),
        ("The fee is $85².", "The fee is $85².", "The fee is $852."),
        ("The limit is 10⁴ cells.", "The limit is 10^4 cells.", "The limit is 104 cells."),
        ("The limit is 10⁴ cells.", "The limit is 10,000 cells.", "The limit is 10⁵ cells."),
        ("The gap is 2.5 × 10⁻³ m.", "The gap is 0.0025 m.", "The gap is 2.5 m."),
        ("The notice is ~~90 days~~ 30 days.", "The notice is 30 days.", "The notice is 90 days."),
    ],
)
def test_values(text, true, false):
    assert by_rules(true, evidence(text)) == ["supported"]
    assert_twins(text, true, false)


@pytest.mark.parametrize(
    "form",
    [
        "Allergic to penicillin: ☐ Yes ☒ No",
        "Allergic to penicillin? Yes ☐ No ☑",
        "**Allergic to penicillin:** [ ] Yes [x] No",
        "Allergic to penicillin ( ) Yes (X) No",
        "Allergic to penicillin: ○ Yes ● No",
        "Fill this in. Smoker: ☒ Yes ☐ No Allergic to penicillin: ☐ Yes ☒ No If yes, explain.",
        "Allergic to penicillin?\n\n- [ ] Yes\n- [x] No",
        "## Allergic to penicillin\n\n☐ Yes ☒ No",
        "- [x] Smoker\n- [ ] Allergic to penicillin",
        "☐ Allergic to penicillin",
        "Allergic to penicillin: ☐",
        "Allergic to:\n□ Penicillin\n☒ Latex",
        "| Item | Yes | No |\n|---|---|---|\n| Smoker | X | |\n| Allergic to penicillin | | X |",
        "| Question | Answer |\n|---|---|\n| Allergic to penicillin | ☐ Yes ☒ No |",
        "| | | |\n|---|---|---|\n| Allergic to penicillin | ☐ Yes | ☒ No |",
        "| | |\n|---|---|\n| ☒ | Smoker |\n| ☐ | Allergic to penicillin |",
    ],
)
def test_a_box_says_no(form):
    true = "The patient is not allergic to penicillin."
    assert by_rules(true, evidence(form)) == ["supported"]
    assert_twins(form, true, "The patient is allergic to penicillin.")


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ("Smoker? ☐ Yes ☒ No", "Smoker: ☒ No"),
        ("Fumeur : ☒ Oui ☐ Non", "Fumeur: ☒ Oui"),
        ("Smoker: ☐ Yes ☐ No", "Smoker: (not ticked)"),
        ("Delivery:\n\n☐ Courier\n\n☒ Pickup", "Delivery: ☒ Pickup; ☐ Courier (not ticked)"),
        ("| Name | Paid |\n|---|---|\n| Ann | ☐ |", "Name: Ann; Paid: ☐ no"),
        ("| Bill | Yes | No |\n|---|---|---|\n| Tax | 12 | 7 |", "Bill: Tax; Yes: 12; No: 7"),
        ("- [ ] Check the oil\n- [ ] Check the belt\n- [ ] Lock up", "Check the oil"),
        ("Click ☒ to close it.", "Click ☒ to close it."),
        ("It returns [ ] if empty.", "It returns [ ] if empty."),
        ("● Pumps\n\n○ Small pumps", "● Pumps"),
    ],
)
def test_what_an_answer_shows_of_a_form(form, shown):
    assert quoted(form)[0] == shown


@pytest.mark.parametrize(
    ("form", "claim"),
    [
        ("Smoker: ☐ Yes ☐ No", "The patient is not a smoker."),
        ("Sex: ☐ Female ☐ Male", "The patient is not female."),
        ("Smoker: ☒ Yes ☒ No", "The patient is a smoker."),
        ("Smoker: ☐ Yes ☒ No", "The doctor is not a smoker."),
        ("- [ ] Check the oil\n- [ ] Check the belt\n- [ ] Lock up", "Do not check the oil."),
    ],
)
def test_a_box_does_not_settle_what_it_does_not_say(form, claim):
    assert by_rules(claim, evidence(form)) != ["supported"]


@pytest.mark.parametrize("merged", ["", "^^", "〃"])
def test_a_cell_that_continues_the_one_above(merged):
    rows = [
        "Leeds | Day | 12",
        f"{merged} | Night | 31",
        "York | Day | 14",
        f"{merged} | Night | 36",
    ]
    table = "| Site | Shift | Pay |\n|---|---|---|\n" + "".join(f"| {r} GBP |\n" for r in rows)
    true, false = (f"The night shift pay in York is {pay} GBP." for pay in (36, 31))
    assert_twins(table, true, false)
    assert repaired(false, evidence(table)) == true
    assert quoted(table + "| | Total | 93 GBP |")[-2:] == [
        "Site: York; Shift: Night; Pay: 36 GBP",
        "Shift: Total; Pay: 93 GBP",
    ]


def test_a_struck_row_is_gone():
    table = "| Plan | Fee |\n|---|---|\n| ~~Gold~~ | ~~$9~~ |\n| Blue | ~~$7~~ $5 |"
    assert quoted(table) == ["Plan: Blue; Fee: $5"]
    assert_twins(table, "The fee of plan Blue is $5.", "The fee of plan Blue is $7.")


@pytest.mark.parametrize(
    "text",
    [
        "Allergic to penicillin? ☐ Yes ☒ No",
        "Delivery method chosen:\n\n☐ Courier\n\n☒ Store pickup",
        "Extras:\n- [x] Breakfast\n- [ ] Parking",
        "The limit is 10⁴ bacteria per litre.",
        "The notice period is ~~90 days~~ 30 days.²",
        "| Site | Shift | Paid |\n|---|---|---|\n| York | Day | ☒ |\n| | Night | ☐ |",
    ],
)
def test_an_answer_that_quotes_marked_text_is_grounded_by_it(text):
    [chunk] = chunk_document(Document(None, "Title", text), "a")
    passage, part = ungraded(chunk), quotables(chunk)[-1]
    answer = _body([part], is_led_in=False) + ("\n\n[1]" if part.kind == "row" else " [1]")
    citation = Citation(passage=passage, start=part.start, end=part.end)
    claims = with_cited_passages(extract_claims(answer), answer, [citation])
    # The rules settle all but the table's box, which the model is shown in words.
    model = StandIn(lambda premise: 0.1 if "paid: no." in premise else 0.9)
    findings = [verify_on_chunks(claim, VerifyConfig(model, 0.5)) for claim in claims]
    assert {finding.verdict for finding in findings} == {"supported"}
