import json
import math
from collections.abc import Callable

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire.batch_files import Row
from groundwire.batch_files.values import typed
from groundwire_contracts.requests import CheckRequest

Read = Callable[[str | bytes], list[Row]]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text() | st.text("'\"\\[], 1\n"), min_size=1, max_size=5))
def test_a_list_survives_however_it_was_printed(sources: list[str]) -> None:
    for cell in (json.dumps(sources), repr(sources), str(np.array(sources, dtype=object))):
        assert typed("sources", cell) == sources


@pytest.mark.parametrize(
    "cell", ["Plain.", "[1] Smith, 2020 [2]", "[1]", '["Hello"] is a song.', '{"temp": 3}']
)
def test_a_plain_cell_is_one_source(cell: str) -> None:
    assert typed("sources", cell) == [cell]


@pytest.mark.parametrize("cell", ["['a', 'b", "['a' ... 'z']", "['it's']", "[np.str_('a')]"])
def test_a_broken_list_is_a_problem(read: Read, cell: str) -> None:
    [row] = read(f'answer,contexts\nYes.,"{cell}"')
    assert row.problem == "'contexts' looks like a list, but is cut short or wrongly quoted"


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        ("answer", 1978, "1978"),
        ("id", 7.0, 7),
        ("group", 7, "7"),
        ("question", math.nan, None),
        ("sources", "[]", None),
        ("sources", {"ville": "Nîmes"}, ['{"ville": "Nîmes"}']),
        ("sources", [{"id": 1, "text": "a"}], [{"id": "1", "text": "a"}]),
        ("sources", [{"id": 1, "text": "a", "n": 2}], ['{"id": 1, "text": "a", "n": 2}']),
        ("sources", "[{'a': 1}\n {'b': None}]", ['{"a": 1}', '{"b": null}']),
        ("sources", [None, "b"], ["", "b"]),
        ("sensitivity", "0,25", 0.25),
        ("hallucinated", " VRAI", True),
        ("hallucinated", 0, False),
        ("hallucinated", "maybe", "maybe"),
        ("spans", "[(0, 5), (7, 9)]", [[0, 5], [7, 9]]),
        ("spans", "[[ 0  5]\n [ 7 19]]", [[0, 5], [7, 19]]),
        ("spans", [{"start": "0", "end": 5.0, "label": "x"}], [[0, 5]]),
    ],
)
def test_a_cell_gets_its_type(field: str, cell: object, value: object) -> None:
    assert repr(typed(field, cell)) == repr(value)


def test_a_row_is_a_check_request(read: Read) -> None:
    [row] = read(
        "run_id;user_input;answer;response;context;fix;sensitivity;budget;notes\n"
        "r1;When?;1978;1978;['a' 'b'];TRUE;Strict;{'deadline_s': 5};ignored"
    )
    assert CheckRequest.model_validate(row.fields).model_dump(exclude_defaults=True) == {
        "run_id": "r1",
        "question": "When?",
        "answer": "1978",
        "sources": ["a", "b"],
        "fix": True,
        "sensitivity": "strict",
        "budget": {"deadline_s": 5},
    }


def test_bad_labels_are_left_for_the_evaluation(read: Read) -> None:
    [row] = read("answer,hallucinated,spans,group,Group\nYes.,maybe,[[1,a,b")
    assert row.problem is None
    assert (row.fields["hallucinated"], row.fields["spans"]) == ("maybe", "[[1")


def test_nan_is_left_for_the_request_to_refuse(read: Read) -> None:
    [row] = read("answer,sensitivity\nYes.,NaN")
    with pytest.raises(ValueError, match="sensitivity"):
        CheckRequest.model_validate(row.fields)
