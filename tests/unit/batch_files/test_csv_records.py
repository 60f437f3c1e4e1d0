import gzip
from collections.abc import Callable

import pytest

from groundwire.batch_files import Row
from groundwire_contracts.errors import InvalidRequestError

Read = Callable[[str | bytes], list[Row]]

CLEAN = 'id,answer,sources\na,"Fermé, hélas.\nDésolé.",Ouvert.\nb,1978,\n'
FIELDS = [
    {"id": "a", "answer": "Fermé, hélas.\nDésolé.", "sources": ["Ouvert."]},
    {"id": "b", "answer": "1978"},
]
SEMICOLONS = 'id;answer;sources\na;"Fermé, hélas.\nDésolé.";Ouvert.\nb;1978;\n'
SAVED_AS: dict[str, str | bytes] = {
    "clean": CLEAN,
    "gzip": gzip.compress(CLEAN.encode()),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows-1252": SEMICOLONS.encode("cp1252"),
    "utf-16 tabs": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "hint": "sep=;\n" + SEMICOLONS,
    "blank rows": "\n" + CLEAN.replace("\nb", "\n,,\n\n  \nb") + "\n\n",
    "title": "[Draft] Answers, May\nExported by Zoé;;\n\n" + SEMICOLONS,
    "title like a header": "Answer,,\n" + CLEAN,
    "ragas names": CLEAN.replace("id,answer,sources", " ID ,Response,Retrieved Contexts"),
    "short row": CLEAN.replace("1978,", "1978"),
    "trailing delimiters": CLEAN.replace("Ouvert.", "Ouvert.,").replace("1978,", "1978,,"),
    "joined files": CLEAN.replace("\nb", "\nid,answer,sources\nb"),
    "spaced": 'id, "answer", sources\na, "Fermé, hélas.\nDésolé.", Ouvert.\nb, 1978,',
    "pandas index": ',id,answer,sources\n0,a,"Fermé, hélas.\nDésolé.",Ouvert.\n1,b,1978,\n',
    "code fence": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_reads_like_the_clean_file(read: Read, form: str) -> None:
    rows = read(SAVED_AS[form])
    assert [row.fields for row in rows] == FIELDS
    assert [(row.number, row.problem) for row in rows] == [(1, None), (2, None)]


def test_a_row_knows_its_first_line(read: Read) -> None:
    assert [row.line for row in read("Title\n\n" + CLEAN)] == [4, 6]


def test_a_cell_may_be_long(read: Read) -> None:
    assert read("answer,source\nYes.," + "x" * 200_000)[0].fields["sources"] == ["x" * 200_000]


def test_a_table_inside_a_cell_is_not_the_header(read: Read) -> None:
    table = "Table:\nid;question;answer\n1;Why?;Because."
    [row] = read(f'answer,source\nYes.,"{table}"\n')
    assert row.fields == {"answer": "Yes.", "sources": [table]}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("Yes, it is.,Open.", "3 cells, but the header names 2"),
        ("Yes, it is.,", "3 cells, but the header names 2"),
        ('"Yes" he said,Open.', "text follows a closing quote"),
        (",Open.", "answer is missing or empty"),
    ],
)
def test_a_bad_row_spares_the_others(read: Read, bad: str, cause: str) -> None:
    first, second, third = read(f"answer,source\nA,a\n{bad}\nC,c\n")
    assert cause in str(second.problem)
    assert (first.problem, third.problem, third.number, third.line) == (None, None, 3, 4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('answer,source\nA,a\n"B,b\nC,c\n', "line 3 has a quote that is not closed"),
        ('answer,source\n"A,a\n"B",b\nC,c\n', "line 2 has a quote that is not closed"),
        ("id;output\n1;Yes.\n", "no column is named 'answer' or 'response'; found 'id', 'output'"),
        ("kind,text\nresponse,Yes.\nnote,No.\n", "found 'kind', 'text'"),
        ('id,output\n1,"See\n[1] Smith"\n', "found 'id', 'output'"),
        ("answer,Response\nYes.,No.\n", "'answer' and 'Response' both mean 'answer'"),
        ("answer,answer\nYes.,No.\n", "differ in row 1"),
        ("id,answer\n", "no rows"),
        (" \n", "no rows"),
    ],
)
def test_a_problem_with_the_whole_file(read: Read, content: str, cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=f"batch: .*{cause}"):
        read(content)
