from pathlib import Path

import pytest
from support.office_files import workbook

from groundwire.batch_files.reader import read_labelled, read_rows
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import Limits


def written(*rows, **options):
    Path("rows").write_bytes(workbook(*rows, **options))
    return Path("rows")


def test_labelled_rows_under_a_title():
    path = written(
        ["Answer"],
        ["id", "Response", "context", "hallucinated"],
        [1, "It is $5.", "It is $5.\nReally.", False],
        [2, 9, None, True],
        [],
        [3, "=B3", "Text.", True],
        merged=["A1:D1", "C3:C4"],
    )
    (true, false, formula), needed = read_labelled(path, Limits())
    shared = {"sources": ["It is $5.\nReally."]}
    assert needed == "answer"
    assert true.fields == {"id": "1", "answer": "It is $5.", "hallucinated": False} | shared
    assert false.fields == {"id": "2", "answer": "9", "hallucinated": True} | shared
    assert (formula.number, formula.line) == (3, 6)
    assert "'Response' is a formula with no saved result" in formula.problem


def test_questions():
    rows, needed = read_labelled(written(["question", "answers"], ["Fee?", "$5"]), Limits())
    assert (needed, rows[0].fields) == ("question", {"question": "Fee?", "answers": ["$5"]})


def test_a_missing_column_is_named():
    with pytest.raises(InvalidRequestError, match=r"no column is named 'answer'.*'text'"):
        read_rows(written(["id", "text"], [1, "a"]), Limits(), needs="answer")
