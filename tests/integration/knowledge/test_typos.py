"""Typing errors in a question, with the real tokenizer."""

import pytest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_services.retriever.reranker import reranker
from groundwire_services.retriever.typos import without_typos

TEXT = "The filter of the Marten has a number in the contract. Vérifiez tous les panneaux solaires."


def corrected(question: str) -> str:
    chunk = Chunk(source="a.md", title="Manual", text=TEXT, start=0)
    return without_typos(question, [chunk], reranker().tokens_in)


@pytest.mark.parametrize(
    ("typed", "meant"), [("numbr", "number"), ("fitler", "filter"), ("conttract", "contract")]
)
def test_a_slip_is_spelt_as_the_documents_have_it(typed: str, meant: str) -> None:
    assert corrected(f"where is the {typed}?") == f"where is the {meant}?"


@pytest.mark.parametrize("word", ["filler", "contact", "Martens", "tours", "filters"])
def test_another_word_that_looks_alike_is_kept(word: str) -> None:
    assert corrected(f"where is the {word}?") == f"where is the {word}?"
