"""What is refused whatever the models think, and what is not held against a right quote."""

import pytest

from groundwire_contracts.internal.chunks import Chunk, Citation, Passage
from groundwire_services.generator.extractive.asked_dimension import (
    asked_dimensions,
    has_limit_for,
)
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.relevance import answers_question
from groundwire_services.generator.extractive.weights import fitted_model
from groundwire_services.retriever.relevance import graded
from groundwire_shared.text.quotable import quotables

PRICES = "| Part | Price |\n|---|---|\n| Belt | $42 |\n| Blade | $18 |"


def is_accepted(question: str, text: str) -> bool:
    passage = Passage(source="a.md", title="Mower X5", text=text, start=0, relevance=8)
    first = quotables(passage)[0]
    cited = Citation(passage=passage, start=0, end=first.end, deciding=first.text, confidence=5)
    return answers_question(Question(question), first.text, cited, fitted_model())


@pytest.mark.parametrize(
    ("question", "text", "accepted"),
    [
        ("How heavy is the X5?", "It is 14 kg.", True),
        ("How heavy is the X5?", "It cuts 40 cm.", False),
        ("What does the X5 weigh?", "It cuts 40 cm.", False),
        ("How noisy is the X5?", "It reaches 92 dB(A).", True),
        ("How noisy is the X5?", "It cuts 40 cm.", False),
        ("What size is the bolt?", "The bolt is M8.", True),
        ("How wide does the X7 cut?", "It cuts 40 cm.", False),
        ("What is the price of a belt?", PRICES, True),
        ("What is the price of the mower?", PRICES, False),
    ],
)
def test_confidence_is_not_enough(question: str, text: str, accepted: bool) -> None:
    assert is_accepted(question, text) == accepted


@pytest.mark.parametrize(("relevance", "accepted"), [(8, True), (2, False)])
def test_across_languages_the_reranker_outweighs_a_low_confidence(relevance, accepted) -> None:
    text = "The warranty lasts two years and covers the blade."
    passage = Passage(source="a.md", title="Mower", text=text, start=0, relevance=relevance)
    cited = Citation(passage=passage, start=0, end=len(text), deciding=text, confidence=-3)
    question = Question("Combien de temps dure la garantie ?")
    assert answers_question(question, text, cited, fitted_model()) == accepted


@pytest.mark.parametrize(
    ("question", "dimensions"),
    [
        ("Which battery voltage do I need?", {"voltage"}),
        ("Quelle est la contenance du bac ?", {"volume"}),
        ("Quelle est la tension de la batterie ?", {"voltage"}),
        ("Where is the pressure switch?", set()),
        ("What is the colour of the pressure switch?", set()),
    ],
)
def test_the_dimension_asked_for(question: str, dimensions: set[str]) -> None:
    assert set(asked_dimensions(question).values()) == dimensions


def test_a_measurement_calls_for_a_limit() -> None:
    assert has_limit_for("Is 11 V enough?", "It needs at least 12 V.")
    assert not has_limit_for("Is 11 V enough?", "The lamp is 12 V.")
    assert not Question("Is 11 V enough?").names


def test_an_everyday_word_finds_the_manuals() -> None:
    assert Question("What are the steps to change the belt?").coverage("Replacing the belt") == 1


@pytest.mark.parametrize(
    ("question", "better", "other"),
    [
        ("Que fait le mode Turbo ?", "Le mode Turbo coupe plus vite.", "The Turbo mode is loud."),
        ("Que fait le mode Turbo ?", "The Turbo mode is loud.", "Le mode Nuit est lent."),
    ],
    ids=["own language", "foreign and closer"],
)
async def test_between_passages_that_the_model_finds_alike(question, better, other) -> None:
    chunks = [Chunk(source="a.md", title="X5", text=text, start=0) for text in (other, better)]
    passages = await graded(question, chunks, lambda _, text: 0.5 * ("The Turbo" in text))
    assert passages[0].text == better
