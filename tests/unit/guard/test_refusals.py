"""Which passage stands in for a citation, when a refusal is given its notices."""

import pytest

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.retriever.safety import refusal_citation

ENGLISH = "Switch off the mower before you empty the grass box."
FRENCH = "Arrêtez la tondeuse avant de vider le bac à herbe."


@pytest.mark.parametrize(
    ("question", "relevance", "cited"),
    [
        ("What is it for?", 3, [ENGLISH]),
        ("What is it for?", -8, []),
        ("Who sells the mower?", -8, []),
        ("Can I wash the grass box?", -8, [ENGLISH]),
        ("Can I sharpen the blade?", -8, [ENGLISH]),
        ("Puis-je affûter la lame ?", -8, [FRENCH]),
    ],
    ids=["relevant", "irrelevant", "one term", "same subject", "a hazard", "own language"],
)
def test_the_passage_that_a_refusal_cites(
    question: str, relevance: float, cited: list[str]
) -> None:
    nearest = [
        Passage(source="a.md", title="X5", text=text, start=0, relevance=relevance)
        for text in (ENGLISH, FRENCH)
    ]
    assert [citation.passage.text for citation in refusal_citation(question, nearest)] == cited
