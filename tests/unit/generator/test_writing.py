"""What is quoted and how, given which sentence the models prefer."""

import pytest

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.generator.extractive.answer import write
from groundwire_services.generator.extractive.candidates import candidates_in
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.relevance import is_intact
from groundwire_services.generator.extractive.weights import fitted_model
from groundwire_services.generator.query.rewrite import reword
from groundwire_shared.lang import template
from groundwire_shared.text.questions import gist, language_of_question, wants
from groundwire_shared.text.quotable import quotables


def passage(text: str, best: str, **fields) -> Passage:
    found = Passage(
        **{"source": "a.md", "title": "Pump", **fields}, text=text, start=0, relevance=8
    )
    grades = tuple((p.start, p.end, 9 if best in p.text else -9) for p in quotables(found))
    return found.model_copy(update={"sentences": grades})


def written(question: str, *passages: Passage, rejected=()):
    asked = Question(question)
    candidates = [candidates_in(found, asked, 8, read=lambda *_: []) for found in passages]
    return write(asked, candidates, rejected, fitted_model())


STEPS = "To drain it:\n\n1. Stop it.\n2. Wait 5 minutes or so.\n   - Longer in summer\n3. Open it."
TABLE = "| Part | Price |\n|---|---|\n| Seal | $42 |\n| Filter | $18 |"


@pytest.mark.parametrize(
    ("question", "text", "best", "answer"),
    [
        ("colour", "![x](x.png) The **lid** is [red](a.html). [2]", "lid", "The lid is red. [1]"),
        (
            "weight",
            "The lid is steel. It weighs 4 kg.",
            "4 kg",
            "The lid is steel. It weighs 4 kg. [1]",
        ),
        ("How do I drain it?", STEPS, "Wait", STEPS + " [1]"),
        (
            "delay",
            STEPS,
            "Wait",
            "To drain it:\n\n2. Wait 5 minutes or so.\n   - Longer in summer [1]",
        ),
        ("oil", "Never:\n\n- Run it dry\n- Use olive oil", "oil", "Never:\n\n- Use olive oil [1]"),
        (
            "tools",
            "You need:\n\n- A key\n- A rag\n\nDone.",
            "need",
            "You need:\n\n- A key\n- A rag [1]",
        ),
        ("cost", TABLE, "Filter", "| Part | Price |\n| --- | --- |\n| Filter | $18 |\n\n[1]"),
        ("command", "Run:\n\n```\nflash -x\n```", "Run", "Run:\n\n```\nflash -x\n```\n\n[1]"),
        ("loud", "Is it loud?\n\nOnly at start.", "loud", "Is it loud?\n\nOnly at start. [1]"),
    ],
    ids=["markup", "pronoun", "procedure", "step", "lead-in", "list", "row", "code", "faq"],
)
def test_what_goes_with_the_best_sentence(question, text, best, answer) -> None:
    assert written(question, passage(text, best))[0] == answer


def test_an_item_keeps_its_first_sentence() -> None:
    found = passage("- The belt is slack. Turn the screw.\n- The tank is dry. Fill up.", "screw")
    assert written("Which screw?", found)[0] == "The belt is slack. Turn the screw. [1]"


def test_a_heading_that_forbids_is_quoted_too() -> None:
    found = passage("- Use olive oil", "oil", headings=("What not to do",))
    assert written("oil", found)[0] == "What not to do:\n\n- Use olive oil [1]"


@pytest.mark.parametrize("ending", [".", ":"])
def test_prose_never_passes_600_characters(ending: str) -> None:
    sentence = "It goes on, " * 49 + "to the lid" + ending
    for best in ("goes", "lid"):
        assert len(written("lid", passage(f"{sentence} {sentence}", best))[0]) <= 600


@pytest.mark.parametrize(
    ("other", "question", "cited"),
    [
        ("Fill the gearbox with 3 litres of mineral oil.", "gearbox oil", 2),
        ("Fill the gearbox with 2 litres of synthetic oil.", "gearbox oil", 2),
        ("Never fill the gearbox with 2 litres of mineral oil.", "gearbox oil", 2),
        ("Fill the gearbox slowly with 2 litres of mineral oil.", "gearbox oil", 1),
        ("Fill the gearbox with 3 litres of mineral oil.", "P40 gearbox oil", 1),
    ],
)
def test_documents_that_differ_are_each_shown(other: str, question: str, cited: int) -> None:
    ours = passage("Fill the gearbox with 2 litres of mineral oil.", "oil", title="P40")
    answer, citations = written(question, ours, passage(other, "oil", title="P90", source="b.md"))
    assert len(citations) == cited
    assert answer.startswith("Several passages") == (cited == 2)


def test_what_failed_its_check_is_not_written_again() -> None:
    found = passage("The lid is red.", "lid")
    assert written("lid colour", found, rejected=written("lid colour", found)[1]) is None


def test_a_correction_that_takes_out_the_point_or_a_step_leaves_no_answer() -> None:
    question = "How do I drain the pump?"
    answer, citations = written(question, passage(STEPS, "Wait"))
    edits = [
        ("", ""),
        ("Wait 5 minutes or so.", ""),
        ("Open it.", template("notices.step_removed", "en")),
    ]
    assert [is_intact(answer.replace(*edit), citations) for edit in edits] == [True, False, False]


def test_rewording_corrects_spelling_then_seeks_what_was_not_found_then_stops() -> None:
    tried, nearest = ["What is the presure of the blue pump?"], [passage("Pump pressure.", "")]
    while query := reword(tried, nearest):
        tried.append(query)
    assert tried[1:3] == ["pressure blue pump", "blue"]
    assert len(tried) < 6


@pytest.mark.parametrize(
    ("question", "core", "kind", "language"),
    [
        ("Hi there! Could you tell me who made it? Thanks", "who made it?", "fact", "en"),
        (
            "Bonjour, comment changer le filtre ? Merci",
            "comment changer le filtre ?",
            "procedure",
            "fr",
        ),
        ("Is that what I need?", "Is that what I need?", "other", "en"),
        ("Who was Maria de la Quellerie?", "Who was Maria de la Quellerie?", "fact", "en"),
        ("Combien ?", "Combien ?", "other", "fr"),
        ("Hello!", "Hello!", "other", "en"),
    ],
)
def test_reading_a_question(question: str, core: str, kind: str, language: str) -> None:
    assert (gist(question), wants(core), language_of_question(question)) == (core, kind, language)


def test_of_a_long_message_the_part_that_asks_is_kept() -> None:
    core = gist("It was a long day. " * 100 + "Where is the fuse? " + "That is all. " * 100)
    assert core.endswith("Where is the fuse?")
    assert len(core) <= 400


def test_a_second_choice_is_never_in_another_language() -> None:
    found = passage("The lid of the pump is red and the base of it is blue.", "red")
    rejected = written("lid", passage("The lid is heavy.", "lid", source="b.md"))[1]
    question = "De quelle couleur est le couvercle de la pompe ?"
    assert written(question, found)
    assert written("What is the colour of the lid?", found, rejected=rejected)
    assert written(question, found, rejected=rejected) is None


def test_a_row_answers_only_for_the_name_that_it_has() -> None:
    table = "| Orchard | Pear trees |\n|---|---|\n| Ashton | 61 |\n| Coldton | 73 |"
    assert written("How many pear trees has Glenton?", passage(table, "Ashton")) is None
    assert "61" in written("How many pear trees has Ashton?", passage(table, "Ashton"))[0]
