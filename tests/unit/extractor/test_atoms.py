"""Which of a language model's splits count."""

import pytest

from groundwire_services.extractor.atoms import BadSplitError, split
from groundwire_services.extractor.claims import extract_claims
from groundwire_shared.prompts.checking import Atom
from groundwire_shared.text.words import terms_of


def parts_of(sentence: str, *pairs: tuple[str, str]):
    [claim] = extract_claims(sentence)
    atoms = [Atom(sentence=1, words=words, claim=standalone) for words, standalone in pairs]
    return split(claim, atoms, set(terms_of(sentence)))


def test_a_natural_split_counts_and_its_words_can_be_located() -> None:
    sentence = "However, R&D has **4** labs, plus a 2.5 km track."
    first, second = parts_of(
        sentence,
        ("However, R&amp;D has **4** labs", "R&amp;D has 4 labs."),
        ("a 2.5 km track", "R&amp;D has a 2.5 km track."),
    )
    assert [sentence[p.start : p.end] for p in (first, second)] == [
        p.statement.text for p in (first, second)
    ]
    at = second.statement.standalone.index("2.5 km")
    assert second.statement.text[slice(*second.statement.locate(at, at + 6))] == "2.5 km"


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("Lyon beat Nice.", [("Lyon beat Nice.", "Nice beat Lyon.")]),
        ("The lab is at -20 °C.", [("The lab is at -20 °C.", "The lab is at 20 °C.")]),
        (
            "The inn has no pool or spa.",
            [("The inn has no pool", "The inn has no pool."), ("spa", "The inn has a spa.")],
        ),
        (
            "The inn has a pool and no gym.",
            [("The inn has a pool", "The inn has no pool."), ("no gym", "The inn has no gym.")],
        ),
        ("Foo was bought by Bar.", [("Foo was bought by Bar.", "Foo bought Bar.")]),
        (
            "Lee founded the firm in 1990.",
            [("Lee founded the firm", "Lee founded the firm."), ("in 1990", "The firm in 1990.")],
        ),
    ],
    ids=["order", "sign", "lost negation", "added negation", "voice", "loose modifier"],
)
def test_a_split_that_changes_the_meaning_does_not(sentence: str, pairs) -> None:
    with pytest.raises(BadSplitError):
        parts_of(sentence, *pairs)


def test_a_negation_reaches_past_or_and_stops_at_but() -> None:
    parts = parts_of(
        "The inn has no gym or spa but has a pool.",
        ("The inn has no gym", "The inn has no gym."),
        ("spa", "The inn has no spa."),
        ("has a pool", "The inn has a pool."),
    )
    assert len(parts) == 3
