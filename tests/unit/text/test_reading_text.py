import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.language import language_of
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.sentences import LONGEST, split_sentences
from groundwire_shared.text.words import terms_of


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Wu paid $3.50 for it.", "She left at 5 p.m.", "Nobody saw her."],
        ["The U.S. Army bought No. 5.", "J. K. Rowling did not."],
        ['He said "stop."', "It stopped.[1]", "Really?", "Yes!"],
        ["M. Dupont a dit : « Non. »", "Il est parti."],
        ["Store it at 4 °C.", "Shake well."],
        ["See https://example.org/a.b for more."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@settings(derandomize=True, database=None, deadline=None)
@given(st.text('aB .!?\n,。😀"', max_size=60), st.integers(1, 60))
def test_sentences_lose_no_character_and_are_never_too_long(piece, repeats):
    text = piece * repeats
    parts = [text[start:end] for start, end in split_sentences(text)]
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part) <= LONGEST for part in parts)


def test_blocks():
    text = (
        "# Title\r\n\r\nA line that\r\nwraps.\r\n- item\r\n2. step\r\n"
        "```sh\r\nls -l\r\n```\r\n| a | b |\r\n|---|---|\r\n| 1 | 2 |\r\n> quoted"
    )
    assert [(block.kind, text[block.start : block.end]) for block in read_blocks(text)] == [
        ("heading", "Title"),
        ("paragraph", "A line that\r\nwraps."),
        ("item", "item"),
        ("step", "step"),
        ("code", "ls -l"),
        ("row", "| 1 | 2 |"),
        ("paragraph", "quoted"),
    ]


def test_plain_text_remembers_where_it_came_from():
    text = "A **bold** [link](http://x.org/a_(b)) to `snake_case`, 2 * 3 [1]."
    plain = AlignedText.plain(text, 0, len(text))
    assert plain.text == "A bold link to snake_case, 2 * 3."
    assert "".join(text[origin] for origin in plain.origins) == plain.text


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Café Léon opened in La Jolla.", "en"),
        ("1978", "en"),
        ("L'Oréal gave Anna a menu of soaps.", "en"),
        ("Renault a vendu Dacia.", "fr"),
        ("L'usine emploie 16 personnes.", "fr"),
        ("Il compte 120 salariés.", "fr"),
        ("Die Brücke ist nicht lang.", "de"),
        ("这座桥长900米。", "other"),
    ],
)
def test_language(text, language):
    assert language_of(text) == language


def test_terms_ignore_inflection_accents_and_separators():
    assert terms_of("The pumps inspected 3,400.00 cafés") == terms_of("pump inspection 3400 cafe")
