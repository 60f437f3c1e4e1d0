import json
from collections.abc import Callable

import pytest

from groundwire.batch_files import Row
from groundwire_contracts.errors import InvalidRequestError

Read = Callable[[str | bytes], list[Row]]

ROWS = [{"answer": "One\u2028line.", "sources": ["a", "b"]}, {"answer": "Two.", "sources": ["c"]}]
LINES = [json.dumps(row, ensure_ascii=False) for row in ROWS]
COLUMNS = {"response": [r["answer"] for r in ROWS], "contexts": [r["sources"] for r in ROWS]}
SAVED_AS = {
    "lines": "\n".join(LINES),
    "crlf, blank lines": "\r\n\r\n".join(LINES) + "\r\n",
    "joined files": "".join(f"\ufeff{line}\n" for line in LINES),
    "jq": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "array": json.dumps(ROWS, indent=2),
    "wrapped": json.dumps({"version": 2, "tags": ["x"], "samples": ROWS}),
    "ragas columns": json.dumps(COLUMNS),
    "pandas columns": json.dumps({name: dict(enumerate(c)) for name, c in COLUMNS.items()}),
    "comment": "// exported in May\n" + json.dumps(ROWS, indent=2),
    "code fence": f"```json\n{json.dumps(ROWS, indent=2)}\n```",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_shape_gives_the_same_rows(read: Read, form: str) -> None:
    rows = read(SAVED_AS[form])
    assert [row.fields for row in rows] == ROWS
    assert [(row.number, row.problem) for row in rows] == [(1, None), (2, None)]


def test_one_object_is_one_row(read: Read) -> None:
    assert read(json.dumps(ROWS[0], indent=2)) == [Row(1, 1, dict(ROWS[0]), None)]


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"answer": "cut', "invalid JSON at line"),
        ('{"answer": "cut",', "invalid JSON at line"),
        ("oops", "invalid JSON at line"),
        ("[1, 2]", "must be a JSON object"),
        ('{"id": 7}', "answer is missing"),
        ('{"answer": "\\ud83d"}', "surrogate"),
        ('{"answer": "A", "x": ' + "[" * 8 + "]" * 8 + "}", "9 levels deep, and the limit is 8"),
        ("[" * 100_000, "nested too deeply"),
        ('{"answer": ' + "9" * 5000 + "}", "too many digits"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_spares_the_others(read: Read, bad: str, cause: str, position: int) -> None:
    rows = read("\n\n".join([*LINES[:position], bad, *LINES[position:]]))
    assert [row.line for row in rows] == [1, 3, 5]
    assert cause in str(rows.pop(position).problem)
    assert [(row.fields, row.problem) for row in rows] == [(fields, None) for fields in ROWS]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(ROWS, indent=2)[:-1], "invalid JSON at line 15"),
        (f"[\n{LINES[0]},\n{LINES[1]}\n", "invalid JSON at line 4"),
        ("[]", "no rows"),
        ('{"answer": []}', "no rows"),
        ('{"output": "A"}\n{"id": 2}', "found 'output', 'id'"),
        ('{"answer": "A", "answer": "B"}', "both mean 'answer'"),
        (json.dumps({"train": ROWS, "test": ROWS}), "'train' and 'test' each hold rows"),
        ('{"answer": ["A", "B"], "contexts": [["a"]]}', "'contexts' has no value for each"),
    ],
)
def test_a_problem_with_the_whole_file(read: Read, content: str, cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=cause):
        read(content)
