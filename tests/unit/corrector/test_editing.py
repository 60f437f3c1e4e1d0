"""In these answers, «…» marks a fault, and «old→new» one whose replacement is known."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.answers import answers

from groundwire_contracts import Evidence
from groundwire_contracts.internal.claims import Fault, Finding
from groundwire_services.corrector.edits import apply_edits, plan_edits
from groundwire_services.extractor.claims import extract_claims

MARK = re.compile(r"«([^»→]*)(?:→([^»]*))?»")
SUPPORTED = Finding(verdict="supported", risk=0, reason="")


def failure(faults, source_says=None):
    evidence = [Evidence(source="1", quote=source_says or "", start=0, end=0)]
    return Finding(
        verdict="unsupported",
        risk=1,
        reason="",
        faults=faults,
        evidence=evidence,
        source_says=source_says,
    )


def corrected(marked, source_says=None, only_remove=False):
    answer = MARK.sub(r"\1", marked)
    marks = [(len(MARK.sub(r"\1", marked[: m.start()])), m[1], m[2]) for m in MARK.finditer(marked)]
    claims = []
    for claim in extract_claims(answer):
        faults = [
            Fault(start=at - claim.start, end=at - claim.start + len(old), replacement=new)
            for at, old, new in marks
            if claim.start <= at < claim.end
        ]
        claims.append(claim.judged(failure(faults, source_says) if faults else SUPPORTED))
    edits = plan_edits(answer, claims, round=1, only_remove=only_remove)
    return apply_edits(answer, edits), {edit.kind for edit in edits}


def test_a_known_value_comes_before_any_other_edit():
    assert corrected("It has **«400→40»** rooms, which is «huge».", "It has 40 rooms.") == (
        "It has **40** rooms, which is huge.",
        {"replace_value"},
    )


def test_words_are_cut_where_the_source_closes_the_gap():
    source = "She had surgery in May, and is back at work."
    assert corrected("She had «routine» surgery on Monday.", source) == (
        "She had surgery on Monday.",
        {"cut_clause"},
    )


@pytest.mark.parametrize(
    ("marked", "wrong_cut"),
    [
        ("The firm will send a large car «tomorrow».", "The firm will send a large."),
        ("On sait que la salle «est» grande, mais elle est chère.", "Mais elle est chère."),
    ],
)
def test_a_word_of_another_language_opens_no_clause(marked, wrong_cut):
    assert corrected(marked)[0] != wrong_cut


def test_a_name_is_replaced_by_its_counterpart():
    assert corrected(
        "The summit met in «New York» last year.", "The summit met in Geneva last May."
    ) == (
        "The summit met in Geneva last year.",
        {"replace_value"},
    )


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("The course lasts weeks and «ends with a test».", "The course lasts weeks."),
        ("Dr Wu, who «studied at Yale», leads the clinic.", "Dr Wu leads the clinic."),
        ("The van seats six («with belts») people.", "The van seats six people."),
        ("In «2019», the firm moved away.", "The firm moved away."),
        ("The firm opened a plant in «Turin» [1].", "The firm opened a plant [1]."),
        ("The room has a desk, a lamp, and «a bar».", "The room has a desk and a lamp."),
        ("The room has a desk, «a lamp», and a bar.", "The room has a desk and a bar."),
        ("The cafe offers «parking» and wifi.", "The cafe offers wifi."),
        ("Read [the guide](«http://x.org/a»).", "Read the guide."),
        ("La salle a un bureau et «un minibar».", "La salle a un bureau."),
    ],
)
def test_a_clause_is_cut_where_the_rest_stays_a_sentence(marked, expected):
    assert corrected(marked) == (expected, {"cut_clause"})


@pytest.mark.parametrize(
    "marked",
    [
        "The head office is located in «Paris».",
        "You get a refund, but only «if you call».",
        "The pressure stays between 2 and «9 bar».",
        "The old pumps, including «the P9», are red.",
    ],
)
def test_no_cut_leaves_a_fragment_or_drops_a_condition(marked):
    assert corrected(f"It is red. {marked}") == ("It is red.", {"remove"})


def test_the_source_s_sentence_stands_in_once():
    assert corrected("«Open it hot». «Open it now».", "Do not open it hot.") == (
        "Do not open it hot.",
        {"replace_sentence", "remove"},
    )


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("It is red. «It flies». It is old.", "It is red. It is old."),
        ("«It flies». «It swims». It is old.", "It is old."),
        ("**It is red. «It flies».**", "**It is red.**"),
        ("The lid is red, and «we pay you».", "The lid is red."),
        ("«We pay you», and the lid is red.", "The lid is red."),
        ("- It is red.\n- «It flies».\n- It is old.\n", "- It is red.\n- It is old.\n"),
        ("It is red.\r\n\r\n«It flies».\r\n\r\n«It swims».\r\n", "It is red.\r\n"),
        ("|A|B|\n|-|-|\n|x|«1»|\n|y|2|", "|A|B|\n|-|-|\n|y|2|"),
        ("|A|B|C|\n|-|-|-|\n|x|«1»|2|", "|A|B|C|\n|-|-|-|\n|x|—|2|"),
        (
            "1. Stop it.\n2. «Kick it».",
            "1. Stop it.\n2. [Removed: the sources do not support this step.]",
        ),
        ("Hello! «It flies».", "The sources do not support an answer."),
        ("«Il vole dans le ciel».", "Les sources ne permettent pas de répondre."),
    ],
)
def test_removal_leaves_the_text_tidy(marked, expected):
    assert corrected(marked, only_remove=True) == (expected, {"remove"})


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(answers, st.booleans(), st.data())
def test_edits_are_exact_apart_and_spare_supported_claims(answer, only_remove, data):
    claims = []
    for claim in extract_claims(answer):
        start = data.draw(st.integers(0, len(claim.statement.text) - 1))
        end = data.draw(st.integers(start + 1, len(claim.statement.text)))
        fault = Fault(
            start=start, end=end, replacement=data.draw(st.sampled_from([None, None, "7"]))
        )
        findings = [SUPPORTED, failure([fault]), failure([fault], "It is blue.")]
        claims.append(claim.judged(data.draw(st.sampled_from(findings))))
    edits = plan_edits(answer, claims, round=1, only_remove=only_remove)
    text = apply_edits(answer, edits)

    assert bool(edits) == any(claim.failed for claim in claims)
    assert all(answer[edit.start : edit.end] == edit.old for edit in edits)
    assert all(first.end <= second.start for first, second in pairwise(edits))
    # Its first letter may become a capital.
    assert all(claim.statement.text[1:] in text for claim in claims if not claim.failed)
