"""The files in `deepeval` were written by `EvaluationDataset.save_as` of DeepEval 4.3.1."""

import json
from pathlib import Path

import pytest

from groundwire.batch_files.reader import read_labelled
from groundwire.evaluation.labels import Label, label_of
from groundwire_contracts import CheckRequest
from groundwire_contracts.limits import Limits
from groundwire_contracts.requests import turns_of

SAVED = Path(__file__).with_name("deepeval")


@pytest.mark.parametrize("name", ["saved.json", "saved.jsonl", "saved.csv"])
def test_a_saved_dataset_is_a_batch(read, name):
    retrieved, ideal, called = (row.fields for row in read((SAVED / name).read_bytes()))
    assert retrieved == {
        "question": "How large is the hotel?",
        "answer": "The hotel has 400 rooms.",
        "reference": "The hotel has 40 rooms.",
        "sources": [
            "The hotel has 40 rooms.",
            {"id": "2 (guide.pdf)", "text": "It opened in 1978."},
        ],
    }
    assert ideal["sources"] == ["It opened in 1978.", "It has a pool."]
    assert [(turn.tool, turn.text) for turn in turns_of(CheckRequest(**called))] == [
        ("order", '{"id": "NW-1"}'),
        ("order", '{"status": "shipped"}'),
    ]


def test_a_labelled_dataset_is_an_evaluation():
    rows = json.loads((SAVED / "saved.json").read_text())
    Path("labelled").write_text(json.dumps([row | {"hallucinated": True} for row in rows]))
    (first, *_), kind = read_labelled(Path("labelled"), Limits())
    assert (kind, label_of(first, Label).reference) == ("answer", "The hotel has 40 rooms.")


def test_every_other_column_outranks_deepevals(read):
    ours = {"question": "Q?", "answer": "A.", "sources": ["a|b"], "reference": "R."}
    theirs = dict.fromkeys(("input", "actual_output", "retrieval_context", "expected_output"), "x")
    assert read(json.dumps(theirs | ours))[0].fields == ours


def test_a_file_that_is_not_deepevals_is_read_as_before(read):
    row = {"answer": "A.", "context": "a|b", "retrieval_context": "c", "input": [{"role": "user"}]}
    assert read(json.dumps(row))[0].fields == {"answer": "A.", "sources": ["a|b"]}


@pytest.mark.parametrize(
    "cell", ["|a|b|\n|-|-|\n|1|2|", "Rooms | 40", "a|b\n---|---\n1|2", '{"a": "b|c"}']
)
def test_a_table_or_a_record_is_not_split(read, cell):
    [row] = read(json.dumps({"actual_output": "A.", "retrieval_context": cell}))
    assert row.fields["sources"] == [cell]
