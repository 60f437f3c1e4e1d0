"""Near-identical codes, and versions of one manual."""

import pytest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_services.retriever import bm25
from groundwire_shared.text.codes import has_only_other_codes, without_product_code
from groundwire_shared.text.versions import is_of_another_version, with_version


@pytest.mark.parametrize(
    ("question", "other", "same"),
    [
        ("What is F12?", "F1: empty. F2: full.", "F1: empty. F12: full."),
        ("what is f2", "F1: empty. F20: full.", "F1: empty. F02: full."),
        ("What is F4?", "F5 to F9 are sensor faults.", "F1 to F9 are sensor faults."),
        ("power of the lx723", "LX-732 draws 5 W.", "LX-732 and LX-723 draw 5 W."),
        ("Is the DW-45 quiet?", "The DW-45B is.", "The DW-45s are, and the DW-60."),
        ("Is the dw45b quiet?", "The DW-45 is.", "The DW-45-B is, and the DW-45."),
        ("What does alarm 4.10 mean?", "Alarm 4.1: door", "Alarm 4.1: door. Alarm 4.10: pump"),
        ("Que signifie l’erreur 21 ?", "Code: 12; Cause: sonde", "Erreur 12\n| 21 | sonde |"),
    ],
)
def test_a_code_is_told_from_its_neighbours(question, other, same):
    assert has_only_other_codes(question, other)
    assert not has_only_other_codes(question, same)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What is F4?", "Use an M3 screw."),
        ("Does the X5 blade fit the X7?", "The X5 blade fits all."),
        ("Is a pressure of 3.5 bar safe?", "Pressure: 4.1 bar at most."),
    ],
)
def test_a_text_with_no_rival_code_is_kept(question, text):
    assert not has_only_other_codes(question, text)


@pytest.mark.parametrize(("asked", "written"), [("lx723", "LX-723"), ("LX-723", "LX723")])
def test_the_search_finds_a_code_in_its_other_spelling(asked, written):
    def shared(text):
        return len(set(bm25.of_query(asked).indices) & set(bm25.of_chunk(text).indices))

    assert shared(written) > shared(written.replace("723", "732"))


@pytest.mark.parametrize(
    ("title", "path", "shown"),
    [
        ("Quill guide", "docs/v2/guide.md", "Quill guide (v2)"),
        ("Quill guide", "3.1/guide.md", "Quill guide (v3.1)"),
        ("Quill guide", "guide_version-4.pdf", "Quill guide (v4)"),
        ("Quill guide", "quill-2.5.html", "Quill guide (v2.5)"),
        ("Quill 3 guide", "v2/guide.md", "Quill 3 guide"),
        ("Quill guide", "2024/chapter-2.md", "Quill guide"),
        ("Quill guide", "2.1 Sessions.md", "Quill guide"),
    ],
)
def test_a_version_in_the_path_joins_the_title(title, path, shown):
    assert with_version(title, path) == shown


@pytest.mark.parametrize(
    ("question", "title", "text", "is_other"),
    [
        ("Limit in Nimbus 1?", "Nimbus 2 guide", "1. Sign in.", True),
        ("Limit in Nimbus 2?", "Nimbus 2 guide", "1. Sign in.", False),
        ("Limit in version 1?", "Nimbus guide (v2)", "Sign in.", True),
        ("Limit in v2?", "Nimbus guide (v2.1)", "Sign in.", False),
        ("Limit in v2.1?", "Nimbus guide (v2.10)", "Sign in.", True),
        ("Limit in Nimbus 1?", "Nimbus 2 guide", "It was 5 in Nimbus 1.", False),
        ("Limit in Nimbus 1?", "Nimbus guide", "Sign in.", False),
        ("Is 12 V 3 A enough?", "Nimbus guide (v2)", "Sign in.", False),
    ],
)
def test_a_chunk_of_another_version(question, title, text, is_other):
    chunk = Chunk(source="a.md", title=title, text=text, start=0)
    assert is_of_another_version(question, chunk) == is_other


@pytest.mark.parametrize(
    ("title", "text", "left"),
    [
        ("P40 pump", "Mount the P40 indoors.", "Mount the indoors."),
        ("P40 pump", "The P40 takes filter F2.", "The P40 takes filter F2."),
        ("P40 and P90 pumps", "The P40 is smaller.", "The P40 is smaller."),
    ],
)
def test_only_the_one_product_of_a_manual_goes_without_saying(title, text, left):
    assert without_product_code(text, title) == left
