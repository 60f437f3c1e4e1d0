"""How sure an answer is, and which passages are kept, given the reranker's grades."""

import pytest

from groundwire_contracts.internal.chunks import Chunk, Citation, Passage
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.relevance import LEAST_CONFIDENCE, confidence_in
from groundwire_services.generator.extractive.weights import fitted_model
from groundwire_services.retriever.relevance import graded
from groundwire_services.retriever.reranker import Grades


def is_accepted(question, text, grade):
    sentences = ((0, len(text), grade),)
    passage = Passage(
        source="a.md", title="Mower X5", text=text, start=0, relevance=grade, sentences=sentences
    )
    cited = Citation(passage=passage, start=0, end=len(text), deciding=text, confidence=grade)
    return confidence_in(Question(question), text, cited, fitted_model()) >= LEAST_CONFIDENCE


@pytest.mark.parametrize(
    ("question", "grade", "accepted"),
    [
        ("How wide does the X5 cut?", 3, True),
        ("How wide does the X5 cut?", -3, False),
        ("How wide does the X7 cut?", 3, False),
        ("Quelle est la largeur de coupe de la X5 ?", 3, True),
    ],
)
def test_the_grade_decides_unless_the_passage_is_on_another_model(question, grade, accepted):
    assert is_accepted(question, "It cuts 40 cm.", grade) == accepted


@pytest.mark.parametrize(
    ("text", "grade", "accepted"),
    [
        ("If the breaker trips again, never hold it up with tape.", 0.5, True),
        ("If the drill catches, the part can spin and hurt you.", 0.5, False),
        ("Never force a fuse switch to stay on.", 3, True),
    ],
)
def test_a_passage_without_the_questions_words_needs_a_higher_grade(text, grade, accepted):
    question = "The breaker trips again, can I hold it up with tape?"
    assert is_accepted(question, text, grade) == accepted


@pytest.mark.parametrize(("text", "coverage"), [("It is 14 kg.", 1), ("It cuts 40 cm.", 0)])
def test_a_quantity_stands_for_its_dimension(text, coverage):
    assert Question("What is the weight?").coverage(text) == coverage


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

    def grade(_question, _place, sentences):
        return Grades(0.5 * ("The Turbo" in sentences[0]), [0])

    passages = await graded(question, chunks, grade)
    assert passages[0].text == better
