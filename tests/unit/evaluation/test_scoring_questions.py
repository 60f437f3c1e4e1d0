import pytest
from pydantic import ValidationError

from groundwire.evaluation.gold import Gold
from groundwire.evaluation.questions import AskedQuestion, summarise_questions
from groundwire_contracts import AskResult


@pytest.mark.parametrize(
    ("gold", "answer", "is_right"),
    [
        ("l’eau  froide", "Avec **L'EAU**\u00a0froide. [1]", True),
        ("1", "In May. [1]", False),
        ("3", "In 1933.", False),
        ("5 bar", "At 2.5 bar.", False),
        (45, "To 45 Nm.", True),
    ],
)
def test_an_answer_is_right_if_it_contains_a_gold_one(gold, answer, is_right) -> None:
    assert Gold(question="?", answers=["no", gold]).is_in(answer) == is_right


@pytest.mark.parametrize(
    "fields", [{"kind": "answerable"}, {"kind": "absent", "answers": ["a"]}, {"answers": [" "]}]
)
def test_a_label_that_could_not_fail_is_refused(fields) -> None:
    with pytest.raises(ValidationError):
        Gold(question="?", **fields)


def test_the_measures() -> None:
    def asked(kind: str, answer: str | None, *warnings: str) -> AskedQuestion:
        gold = Gold(question="gold?", kind=kind, answers=["gold"] * (kind == "answerable"))
        outcome = "answered" if answer else "refused"
        result = AskResult(
            run_id="r", outcome=outcome, answer=answer or "No gold.", warnings=warnings
        )
        return AskedQuestion("Row", gold, result, 1)

    rows = [asked("answerable", answer) for answer in ("gold", "gold", "lead", None)]
    rows += [asked("absent", "lead"), asked("absent", None), asked("absent", None, "It broke.")]
    rows += [asked("near_miss", "lead"), asked("near_miss", None)]
    evaluation = summarise_questions(rows, worst=9)
    [scores] = evaluation.slices
    assert {name: figure.value for name, figure in scores.figures.items()} == {
        "right": 2 / 4,
        "answers_right": 2 / 4,
        "absent_refused": 1 / 3,
        "near_miss_refused": 1 / 2,
    }
    assert (scores.cut_short, scores.mean_answer_chars) == (1, 4)
    assert [miss.answer for miss in evaluation.worst] == ["lead"] * 3 + [None] * 2
