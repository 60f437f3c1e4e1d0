from pathlib import Path

import pytest
from support.docx_files import cell, docx, item, p, run, table

from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_shared.documents import source_text


def test_lists_have_the_numbers_that_word_shows(read) -> None:
    body = p("Pump", '<w:pStyle w:val="Titre1"/>') + item("A") + item("B", level=1) + p("Note.")
    document = read(docx(body + item("C") + item("D", 2) + item("E", 2)), "a.docx")
    assert document.title == "Pump"
    assert document.text == "# Pump\n\n3. A\n   - a) B\n\nNote.\n\n4. C\n1. D\n2. E\n"


def test_merged_and_nested_cells(read) -> None:
    body = table(
        cell(p("Model")) + cell(p("Load")),
        cell(p("A10"), '<w:vMerge w:val="restart"/>') + cell(p("5")),
        cell(p(""), "<w:vMerge/>") + cell(table(cell(p("max")) + cell(p("6")))),
    )
    assert read(docx(body), "a.docx").text.endswith("| A10 | 5 |\n| A10 | max, 6 |\n")


def test_the_text_is_what_the_page_shows() -> None:
    box = f"<w:txbxContent>{p('Boxed.')}</w:txbxContent>"
    body = (
        f"<w:p><w:del>{run('Old')}</w:del><w:ins>{run('See ')}</w:ins>"
        f"<w:hyperlink>{run('this.')}</w:hyperlink><w:r>{box}<w:Fallback>{box}</w:Fallback></w:r></w:p>"
    )
    (document,) = source_text(docx(body), "standard input", max_bytes=10_000)
    assert document.text == "See this.\n\nBoxed.\n"


def test_an_entity_opens_no_file(read, tmp_path: Path) -> None:
    (tmp_path / "other").write_text("private")
    prologue = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">]>'
    assert read(docx(p("Text.&e;"), prologue), "a.docx").text == "Text.\n"


def test_refusals(read) -> None:
    with pytest.raises(LimitExceededError, match=r"a\.docx unpacks to 2,000,\d+ bytes"):
        read(docx(p("a" * 2_000_000)), "a.docx")
    with pytest.raises(InvalidRequestError, match=r"a\.docx is a corrupt DOCX"):
        read(docx(p("a"))[:-40], "a.docx")
