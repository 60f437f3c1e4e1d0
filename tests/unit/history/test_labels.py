"""Which labelled rows a run's feedback gives, and that their files are read back unchanged."""

import csv
import io

import pytest
from support.history import ago, ended

from groundwire.batch_files import read_labelled
from groundwire.evaluation.labels import Label, label_of
from groundwire_contracts import CheckedCall, Source
from groundwire_contracts.history import GivenFeedback
from groundwire_contracts.internal.conversation import Turn
from groundwire_services.history.labels import labelled_rows
from groundwire_shared.history.label_files import label_lines
from groundwire_shared.settings import Settings

RED, BIG = "It is red.", "It is big."
BOTH = f"{RED} {BIG}"
AWKWARD = [
    "=1+1",
    "+33 1",
    "- a\r\n- b",
    "@x",
    " =1",
    "\t=1",
    "\r=1",
    "＝1",
    "'=1",
    "'tis",
    'a;=1,"b"',
]


def rows(run, *labels, with_decisions=True):
    feedback = [
        GivenFeedback(claim=claim, hallucinated=label, author="ann", given_at=ago())
        for claim, label in labels
    ]
    return labelled_rows(run, "id", feedback, with_decisions=with_decisions)


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([(None, True), (None, False)], [(BOTH, False)]),
        ([(0, False)], [(RED, False)]),
        ([(1, True), (None, True)], [(BOTH, True), (BIG, True)]),
        ([(0, False), (1, True), (None, False)], [(BOTH, False), (RED, False)]),
        ([(None, False), (1, True)], [(BIG, True)]),
        ([(None, False), (1, False)], [(BOTH, False), (BIG, False)]),
    ],
)
def test_the_last_label_counts_and_rows_never_contradict(labels, expected):
    found = rows(ended("r", RED, BIG), *labels)
    assert [(row["answer"], row["hallucinated"]) for row in found] == expected


@pytest.mark.parametrize("form", ["jsonl", "csv"])
async def test_the_claims_that_are_marked_false_are_the_spans(form, tmp_path):
    async def labelled():
        for labels in ([(0, False), (1, True), (None, True)], [(None, True)]):
            for row in rows(ended("r", RED, BIG, kinds=("outdated",)), *labels):
                yield row

    written = "".join([line async for line in label_lines(labelled(), form)])
    (file := tmp_path / "labels").write_bytes(written.encode())
    labels = [label_of(row, Label) for row in read_labelled(file, Settings())[0]]
    assert [(x.answer, x.spans and [x.answer[a:b] for a, b in x.spans]) for x in labels] == [
        (BOTH, [BIG]),
        (RED, None),
        (BIG, [BIG]),
        (BOTH, None),
    ]


def test_an_answer_of_one_claim_is_one_row():
    assert len(rows(ended("r", RED), (0, True), (None, True))) == 1


def test_a_question_that_a_request_could_not_have_is_left_out():
    short, long = (rows(ended("r", question="?" * n), (None, True))[0] for n in (10_000, 10_001))
    assert ("question" in short, "question" in long) == (True, False)


def test_a_fault_that_may_be_a_tool_calls_labels_no_text():
    run = ended("r", RED)
    calls = {"tool_calls": [CheckedCall(name="refund", verdict="hallucinated")]}
    run = run.model_copy(update={"result": run.result.model_copy(update=calls)})
    assert rows(run, (None, True)) == []
    assert len(rows(run, (None, False))) == len(rows(run, (0, True))) == 1


def test_the_evidence_goes_with_the_row_and_names_its_group():
    turn = Turn(id="message 1 (system)", role="system", text=BIG)
    [said] = rows(ended("r", RED, sources=[], turns=[turn]), (None, True))
    assert (said["messages"], "sources" in said) == ([{"role": "system", "content": BIG}], False)
    [cited] = rows(ended("r", RED, sources=[], cited=[BIG]), (None, True))
    [other] = rows(ended("q", BIG, sources=[Source(id="manual", text=BIG)]), (None, False))
    assert cited["sources"] == [{"id": "1", "text": BIG}]
    assert cited["group"] == other["group"] != said["group"]
    assert rows(ended("r", RED, sources=[]), (None, False)) == []


def test_feedback_outranks_a_decision_on_the_same_answer():
    run = ended("r", RED, decisions=[{"id": "review", "answer": RED, "hallucinated": True}])
    assert [row["id"] for row in rows(run)] == ["review"]
    assert [row["id"] for row in rows(run, (None, False))] == ["id"]
    assert rows(run, with_decisions=False) == []


@pytest.mark.parametrize("form", ["jsonl", "csv"])
async def test_a_file_holds_no_formula_and_reads_back_unchanged(form, tmp_path):
    async def labelled():
        for text in [*AWKWARD, "a\u2028b"]:
            sources = [{"id": "1", "text": text}]
            yield {"answer": text, "hallucinated": True, "sources": sources, "note": f"{text}\0"}

    written = "".join([line async for line in label_lines(labelled(), form)])
    (file := tmp_path / "labels").write_bytes(written.encode())
    read, _ = read_labelled(file, Settings())
    assert [(r.fields["answer"], r.fields["sources"][0]["text"]) for r in read] == [
        (text, text) for text in [*AWKWARD, "a\u2028b"]
    ]
    if form == "csv":
        cells = [cell for row in csv.reader(io.StringIO(written, newline="")) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
