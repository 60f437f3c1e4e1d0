"""Questions, on the real models."""

from pathlib import Path

import pytest

from groundwire import Client, UnknownCollectionError


@pytest.mark.parametrize(
    ("question", "said", "heading"),
    [
        ("How long does the warranty last?", "two years", "Warranty"),
        ("What is the working pressure of the P90?", "6 and 9 bar", "Service intervals"),
        ("What is the price of the shaft seal?", "| Shaft seal | SL-310 | $42 |", "Spare parts"),
        ("Hi! Could you tell me if filters are under warranty? Thanks", "not covered", "Warranty"),
        ("Combien de fois par an faut-il ramoner la chaudière ?", "deux fois", "Entretien"),
        ("Combien de temps dure la garantie de la pompe P40 ?", "two years", "Warranty"),
    ],
)
def test_an_answer_is_cited_and_checked(manuals, is_a_slice, question, said, heading) -> None:
    result = manuals.ask(question)
    assert said in result.answer
    assert result.answer.endswith("[1]")
    [citation] = result.citations
    assert is_a_slice(citation)
    assert citation.heading == heading
    assert (result.outcome, result.check.verdict) == ("answered", "grounded")
    for claim in result.check.claims:
        assert result.answer[claim.start : claim.end] == claim.text
        assert all(map(is_a_slice, claim.evidence))
    assert [step.name for step in result.path] == ["retrieve", "write", "check", "judge"]


@pytest.mark.parametrize(
    ("question", "steps"),
    [("How do I replace the inlet filter?", 4), ("Comment purger un radiateur ?", 3)],
)
def test_a_procedure_comes_whole(manuals, question: str, steps: int) -> None:
    lines = manuals.ask(question).answer.splitlines()
    assert [line[:2] for line in lines] == [f"{n}." for n in range(1, steps + 1)]


def test_a_procedure_gets_no_warning_of_another_task(manuals) -> None:
    notices = manuals.ask("How do I replace the inlet filter of the P40?").safety_notices
    assert notices
    assert {Path(notice.source).name for notice in notices} == {"aquila-safety.md"}


def test_a_procedure_of_several_chunks_comes_whole(is_a_slice) -> None:
    steps = [
        f"{n}. Turn wheel {n} to its mark, then wait for the lamp beside it." for n in range(1, 31)
    ]
    Path("safe.md").write_text("# Safe\n\n## Opening the safe\n\n" + "\n".join(steps))
    with Client() as client:
        client.ingest("safe.md")
        assert client.documents()[0].chunks > 1
        result = client.ask("How do I open the safe?")
    assert result.answer == "\n".join(steps) + " [1]"
    assert is_a_slice(result.citations[0])


def test_two_machines_are_each_shown_with_their_source(manuals) -> None:
    result = manuals.ask("How often is the pump inspected?")
    said = " ".join(result.answer.split())
    for machine, hours in (("P40 circulation", 500), ("P90 booster", 750)):
        assert f"**Aquila {machine} pump** The pump is inspected every {hours} " in said
    assert len({citation.source for citation in result.citations}) == 2
    assert result.check.verdict == "grounded"


def test_two_revisions_are_told_apart_by_their_files_and_a_copy_is_no_rival() -> None:
    for name, degrees in (("2023.md", -20), ("2024.md", 20), ("copy.md", 20)):
        Path(name).write_text(f"# Pump\n\nStore the seals at {degrees} °C.")
    with Client() as client:
        client.ingest(".")
        result = client.ask("At what temperature are the seals stored?")
    assert "**2023.md**\n\nStore the seals at -20 °C." in result.answer
    assert result.answer.count("at 20 °C") == 1


PRINTER = """# Ibis printer
## Model IB-100
The paper tray holds 100 sheets.
## Model IB-200
The paper tray holds 250 sheets.
## Replacing the fuser
Do not touch the fuser until it has cooled. It causes burns.

1. Open the rear cover.
2. Pull out the fuser.

Never print without it.
## Clearing a jam
### Step 1: Switch off
Unplug the printer.
### Step 2: Open
Open the flap and pull out the jammed paper.
## Prohibited uses
### Outdoors
- Print on sandpaper.
## Password
The default password is <serial>_admin for `__root__` on users[0], always.
"""


def test_nothing_that_changes_the_meaning_is_left_out(is_a_slice) -> None:
    Path("ibis.md").write_text(PRINTER)
    expected = {
        "How many sheets does the paper tray hold?": ["IB-100**", "100 sheets", "IB-200**", "250"],
        "How do I replace the fuser?": ["It causes burns.", "2. Pull", "Never print without it."],
        "How do I clear a jam?": ["**Step 1: Switch off**", "Unplug", "**Step 2: Open**", "flap"],
        "Can I print on sandpaper?": ["Prohibited uses:\n\n- Print on sandpaper."],
        "What is the default password?": [PRINTER.splitlines()[-1]],
    }
    with Client() as client:
        client.ingest("ibis.md")
        for question, parts in expected.items():
            result = client.ask(question)
            assert all(part in result.answer for part in parts), result.answer
            assert all(map(is_a_slice, result.citations))
        claims = ["You can print on sandpaper.", "Do not print on sandpaper."]
        verdicts = [client.check(claim, collection="default").verdict for claim in claims]
    assert verdicts == ["hallucinated", "grounded"]


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Who won the World Cup in 1998?", "I found no answer to this in the collection “default”"),
        ("How much does the P40 pump weigh?", "I found no answer"),
        ("Quel est le plus long fleuve d’Asie ?", "Je n’ai pas trouvé de réponse"),
        ("Quelle est la capitale du Pérou ?", "Je n’ai pas trouvé de réponse"),
    ],
)
def test_a_refusal_says_what_was_searched(manuals, question: str, opening: str) -> None:
    result = manuals.ask(question)
    assert (result.outcome, result.citations, result.check) == ("refused", [], None)
    assert result.answer.startswith(opening)
    searched = [step.query for step in result.path if step.name == "retrieve"]
    assert searched[0] == question
    assert len(searched) == 1 + result.usage.query_rewrites > 1
    assert all(query in result.answer for query in searched)
    assert (result.path[-1].name, result.warnings) == ("refuse", [])


def test_a_spent_budget_is_not_passed_off_as_no_answer(manuals) -> None:
    result = manuals.ask("How long does the warranty last?", budget={"claims": 0})
    assert result.answer.startswith("I could not finish")
    assert (result.outcome, result.spent_budgets) == ("refused", ["claims"])


def test_many_questions_and_a_bad_one(manuals) -> None:
    rows = [{"question": "How long does the warranty last?", "id": 7}, {"question": " "}]
    good, bad = manuals.ask_many(rows)
    assert (good.id, good.outcome, bad.error.code) == (7, "answered", "invalid_request")
    with pytest.raises(UnknownCollectionError, match=r"There are: default\."):
        manuals.ask("Why?", collection="manual")


@pytest.mark.parametrize(
    "question",
    [
        "How do I prime the P40?",
        "How do I lubricate the bearings of the P40?",
        "How often do I replace the inlet filter?",
    ],
)
def test_a_passage_on_the_same_thing_but_another_task_is_no_answer(manuals, question) -> None:
    assert manuals.ask(question).outcome == "refused"


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("whats the price of teh impeller", "$165"),
        ("How many watts is the P40 motor?", "750 W"),
        ("whats the part numbr for the impeller p40", "IM-7700"),
        ("p40 protection class", "IP44"),
        ("p40 max liquid temp", "90 °C"),
        ("How do I descale the P40?", "citric acid"),
    ],
)
def test_a_question_as_people_type_it_is_answered(manuals, question, said) -> None:
    result = manuals.ask(question)
    assert said in result.answer
    assert 0 < result.confidence <= 1


def test_a_follow_up_keeps_the_action_and_its_object(manuals) -> None:
    manuals.ask("How do I descale the P40?", thread_id="descaling")
    assert "40 minutes" in manuals.ask("and for how long?", thread_id="descaling").answer
    assert manuals.ask("and how often?", thread_id="descaling").outcome == "refused"


@pytest.mark.parametrize(
    ("question", "has_notices"),
    [("How long is the warranty of the P90?", False), ("How do I wire the P40's motor?", True)],
)
def test_only_a_hazardous_question_gets_notices(manuals, question, has_notices) -> None:
    assert bool(manuals.ask(question).safety_notices) == has_notices


def test_the_last_row_of_a_long_table_is_read() -> None:
    names = [a + b for a in ("Ash", "Brook", "Cold", "Glen") for b in ("by", "ford", "ton", "wick")]
    rows = "".join(f"| {name} | {200 + at} | {60 + at} | {at} |\n" for at, name in enumerate(names))
    header = "| Orchard | Apple trees in the spring | Pear trees in the spring | Hives for hire |"
    Path("orchards.md").write_text(f"# Orchards\n\n{header}\n|---|---|---|---|\n{rows}")
    with Client() as client:
        client.ingest("orchards.md")
        assert "| Glenwick | 215 |" in client.ask("How many apple trees has Glenwick?").answer
