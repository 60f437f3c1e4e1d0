from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire_contracts.languages import Language
from groundwire_shared.quantities import (
    agrees,
    comparable,
    derivable,
    find_values,
    in_text,
    rewrite,
)


@pytest.mark.parametrize(
    ("language", "text", "kind", "expected"),
    [
        (
            "en",
            "About $3.4 million, 45 lb-ft, 12 %.",
            "number",
            ["$3.4 million", "45 lb-ft", "12 %"],
        ),
        ("en", "It takes 10-15 min.", "number", ["10", "15 min"]),
        ("en", "A 19-year-old won a 30-day pass.", "number", ["19-year", "30-day"]),
        ("en", "It has **400** rooms [1].", "number", ["400"]),
        ("en", "1. Add two eggs.\n2. Wait one hour.", "number", ["two", "one hour"]),
        ("en", "5 in the box, 3 a day, 2 bars", "number", ["5", "3", "2"]),
        ("en", "Her third win, his 3rd.", "number", ["third", "3rd"]),
        ("en", "It has 1500 rooms.", "number", ["1500"]),
        ("en", 'A 12" record and a 7" single.', "number", ["12", "7"]),
        ("fr", "Soit −2,5 % de 3\u202f400,5 €.", "number", ["−2,5 %", "3\u202f400,5 €"]),
        ("fr", "Neuf salariés depuis un an.", "number", ["Neuf", "un an"]),
        ("fr", "Comptez 2 à 3 heures.", "number", ["2", "3 heures"]),
        ("en", "On Monday, March 5, 2024.", "date", ["Monday", "March 5, 2024"]),
        ("en", "In May, in the 1990s, in 1932.", "date", ["May", "1990s", "1932"]),
        ("en", "March 5-7, 2024", "date", ["March 5", "7, 2024"]),
        ("fr", "Du 1er au 5 mars 2024.", "date", ["1er", "5 mars 2024"]),
        ("en", "Open 9-5 pm, shut at noon.", "time", ["9", "5 pm", "noon"]),
        ("en", "9:0-17:30", "time", ["9:0", "17:30"]),
        ("fr", "De 9h à 17h30, sauf à midi.", "time", ["9h", "17h30", "midi"]),
        ("en", "FX-2041, A10-based, v2.5.1.", "identifier", ["FX-2041", "A10", "v2.5.1"]),
        ("en", "Call (415) 555-0132.", "identifier", ["(415) 555-0132"]),
        ("en", "Write to ann.lee@example.com.", "email", ["ann.lee@example.com"]),
        ("en", "(See https://example.org/a_(b)).", "link", ["https://example.org/a_(b)"]),
        ("en", "![x](img/a.png), www.example.org.", "link", ["img/a.png", "www.example.org"]),
        ("en", 'He said "well done" and “thanks”.', "quotation", ["well done", "thanks"]),
        ("fr", "Il dit «\u00a0merci\u00a0».", "quotation", ["merci"]),
    ],
)
def test_finds(language: Language, text: str, kind: str, expected: list[str]) -> None:
    found = [(value.kind, value.text) for value in find_values(text, language)]
    assert found == [(kind, written) for written in expected]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "No one knows which one is best."),
        ("en", "First, wait a second for the third-party tool."),
        ("en", "Theresa May said they may march."),
        ("en", "It's Ann's Node.js app, open 24/7."),
        ("en", "Step 2: stir (passages 1 and 3)."),
        ("en", "Hundreds came, in their 20s."),
        ("fr", "Un vélo neuf dans une rue, cet après-midi."),
        ("fr", "Une seconde chance sur Mars."),
    ],
)
def test_finds_nothing_in_ordinary_words(language: Language, text: str) -> None:
    assert find_values(text, language) == []


@pytest.mark.parametrize(
    "text", ["2022-01-05 17:26:19", "2022-01-05T17:26:19Z", "2022-01-05T17:26:19+02:00"]
)
def test_a_timestamp_is_a_date_and_a_time(text: str) -> None:
    found = [(value.kind, value.text) for value in find_values(text)]
    assert found == [("date", "2022-01-05"), ("time", "17:26:19")]


def test_a_quotation_may_hold_values() -> None:
    assert [value.text for value in find_values('"40 cars a day"')] == ["40 cars a day", "40"]


@pytest.mark.parametrize(
    "piece", ["9", "1,", "1 ", "1-", "a.", "a-", "A1-", '"', "«", "](", "a@", "one ", "$", "1:"]
)
def test_survives_long_repetition(piece: str) -> None:
    text = piece * 5000
    assert all(text[value.start : value.end] == value.text for value in find_values(text))


PIECES = [
    *'0159 ,.-−/:%$€"“”«»()[]\n\0½İſ😀\u202fhkmT',
    *("  ", "12", "000", "2024", "March ", " mars", " million", " km", " °F", " pm", "half "),
    *("twenty", " one", "deux ", " and ", " to ", "FX-", "www.", "a@b.org", "](", "rd", " ans"),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join), st.sampled_from(["en", "fr"]))
def test_values_are_ordered_slices_of_the_text(text: str, language: Language) -> None:
    values = find_values(text, language)

    assert all(value.text and text[value.start : value.end] == value.text for value in values)
    assert all(a.start <= b.start for a, b in pairwise(values))
    assert all(a.end <= b.start for a, b in pairwise(v for v in values if v.kind != "quotation"))
    for claimed in values:
        assert comparable(claimed, claimed)
        assert agrees(claimed, claimed) or claimed.kind == "quotation"
        assert all(rewrite(claimed, stated) for stated in values)
        assert not derivable(claimed, [])
        assert not in_text(claimed, "")
