import gzip
import subprocess
import sys

import pytest

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents import Document, is_supported, read_documents, source_text

OLE = b"\xd0\xcf\x11\xe0"
TABLE = "| Model | Load |\n| --- | --- |\n| A10 | 2,5 |\n| Bé | 3,5 |\n"


def test_parsers_are_not_imported_until_needed() -> None:
    script = (
        "import sys, groundwire_shared.documents;"
        "assert not {'bs4', 'docutils', 'lxml', 'openpyxl', 'pptx', 'pdfminer'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_support_goes_by_extension() -> None:
    assert all(map(is_supported, ["a.MD", "b/a.jsonl.GZ", "a.tsv"]))
    assert not any(map(is_supported, ["LICENSE", "a.gz", "a.xls"]))


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('---\r\ntitle: "Pump: care"\r\n---\r\n# Other\r\n', "Pump: care"),
        ("![a](a.png)\n\nPump\n====\nText.", "Pump"),
        ('<h1 align="center">Pump &amp; hose</h1>\nText.', "Pump & hose"),
        ("Text.\n\n## Section\nMore.", "guide"),
    ],
)
def test_markdown_is_titled_and_unchanged(read, text: str, title: str) -> None:
    assert read(gzip.compress(text.encode()), "docs/guide.md.gz") == Document(None, title, text)


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b" \n", "a.md", "is empty"),
        (b"", "a.csv", "is empty"),
        (b"", "a.rst", "is empty"),
        (b"", "a.jsonl", "is empty"),
        (b"<script>a()</script>", "a.html", "is empty"),
        pytest.param(b"<div>" * 3000 + b"a", "a.html", "is nested too deeply", id="deep"),
        (b"print()", "a.py", "is unsupported: it ends in .py"),
        (b"\x89PNG", "a.txt", "is unsupported: it looks like an image"),
        (b"<h1>404</h1>", "a.pdf", "is corrupt"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "a.docx", "is locked"),
        (OLE + "WordDocument".encode("utf-16-le"), "a.docx", "old .doc"),
        (b'[{"id": 1, "text": "a"}]', "a.jsonl", "is JSON, not JSON Lines"),
        (b'a,b\n1,"2\n3,4\n', "a.csv", "line 2: a quote is not closed"),
        (b"a,b\n1,2\n3,4\n5,6,7\n", "a.csv", "line 4: the row has 3 cells"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, data: bytes, name: str, cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=f"^{name}.*{cause}"):
        read(data, name)


def test_a_bad_row_is_named_and_the_rest_go_on() -> None:
    data = (
        b'{"id": 7, "title": "<i>Pump</i>", "text": "One."}\n\n{"id": "7", "text": "Again."}\n'
        b'{"id": 8,\n{"id": 9}\n{"_id": "x", "text": "Two."}'
    )
    first, repeated, broken, empty, last = read_documents(data, "a.jsonl", max_bytes=1000)
    assert (first, last) == (Document("7", "Pump", "One."), Document("x", "a", "Two."))
    assert str(repeated) == "a.jsonl, line 3: the id '7' is repeated from line 1"
    assert "line 4: invalid JSON" in str(broken)
    assert "line 5: 'text' is missing" in str(empty)
    with pytest.raises(InvalidRequestError, match="line 3"):
        source_text(data, "a.jsonl", max_bytes=1000)


@pytest.mark.parametrize("name", ["a.md", "a.log", "a.json", "a.jsonl", "standard input"])
@pytest.mark.parametrize("text", ["", '{"id": 1, "text": "Good.", "stars": 5}\r\n'])
def test_a_source_that_needs_no_parser_stays_as_it_is(name: str, text: str) -> None:
    assert [d.text for d in source_text(text.encode(), name, max_bytes=1000)] == [text]


@pytest.mark.parametrize(
    "text",
    [
        'Model,Load\nA10,"2,5"\nBé,"3,5"',
        'Model, Load\nA10, "2,5"\n\nBé, "3,5"',
        "Model;Load;\r\nA10;2,5;\r\n;;\r\nBé;3,5;\r\n",
        "Model\tLoad\rA10\t2,5\rModel\tLoad\rBé\t3,5",
        "Model|Load\nA10|2,5\nBé|3,5",
        "```csv\nModel;Load\nA10;2,5\nBé;3,5\n```\n",
        "sep=^\nModel^Load\nA10^2,5\nBé^3,5",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_csv_becomes_a_table(read, text: str, encoding: str) -> None:
    assert read(text.encode(encoding), "a.csv").text == TABLE


def test_csv_keeps_titles_and_awkward_cells(read) -> None:
    document = read('Price list,,\nDate,2024,\n\na,b,c\n"x\ny",p|q,"5"" pipe"\n1,2,3\n', "a.csv")
    assert document.title == "Price list"
    assert document.text.startswith("Price list\n\nDate 2024\n\n| a | b | c |\n")
    assert '| x y | p\\|q | 5" pipe |' in document.text


def test_a_line_of_metadata_is_no_title(read) -> None:
    assert read("Exported: 2024\na,b\n1,2\n", "parts.csv").title == "parts"
