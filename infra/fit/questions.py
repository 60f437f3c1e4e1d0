"""The questions that the reranker and the generator's weights learn from."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fit.examples import Row, group_number, read_set
from groundwire.evaluation.gold import Gold
from groundwire_contracts.internal.chunks import Chunk
from groundwire_services.generator.query.follow_ups import make_standalone
from groundwire_shared.text.codes import without_product_code
from groundwire_shared.text.questions import asked_terms, gist
from groundwire_shared.text.quotable import quotables

MANUALS = Path(__file__).parent / "data/manuals"
# For each public set, how many of its first questions of each kind are held out.
HELD_OUT = {
    "squad2": {"answerable": 420, "near_miss": 300, "absent": 200},
    "piaf": {"answerable": 500, "absent": 250},
}
_FOR_WEIGHTS_EVERY = 4
_MOST_FOR_WEIGHTS = 300
_ELSEWHERE_EVERY = 5


@dataclass(frozen=True)
class GradedPassage:
    place: str
    sentences: list[str]
    answering: list[bool]


@dataclass(frozen=True)
class GradedQuestion:
    """A training example of the reranker."""

    text: str
    passages: list[GradedPassage]


def manual_questions(manual: Path) -> list[Row]:
    lines = manual.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    return [
        {"kind": "answerable" if row["answers"] else "near_miss", "group": manual.stem}
        | {"hazardous": False}
        | row
        for row in map(json.loads, lines)
    ]


def public_halves(data: Path, name: str) -> tuple[list[Row], list[Row]]:
    """The tuning and the held-out questions. Articles go to each in turn, in alphabetical order."""
    rows, articles = read_set(data / f"{name}.questions.jsonl.gz"), defaultdict(set)
    for row in rows:
        articles[row["kind"] == "absent"].add(row["group"])
    tuning = {article for some in articles.values() for article in sorted(some)[::2]}
    rest = [row for row in rows if row["group"] not in tuning]
    held_out = [[r for r in rest if r["kind"] == kind][:n] for kind, n in HELD_OUT[name].items()]
    return [row for row in rows if row["group"] in tuning], [r for some in held_out for r in some]


def is_for_weights(row: Row) -> bool:
    """A quarter of the documents, which the reranker does not see."""
    return group_number(row) % _FOR_WEIGHTS_EVERY == 0


def for_weights(rows: Sequence[Row]) -> list[Row]:
    """An even sample of a collection's questions on those documents. The weights are few."""
    own = list(filter(is_for_weights, rows))
    return own[:: 1 + len(own) // _MOST_FOR_WEIGHTS]


def asked_elsewhere(rows: Sequence[Row]) -> list[Row]:
    """A sample of a manual's questions, labelled as absent for the manual of another product."""
    specific = [r for r in rows if "previous" not in r and len(asked_terms(r["question"])) > 2]
    return [row | {"kind": "absent", "answers": []} for row in specific[::_ELSEWHERE_EVERY]]


def as_searched(row: Row) -> str:
    """The question as the retriever gets it."""
    previous = row.get("previous")
    return gist(make_standalone(row["question"], previous) if previous else row["question"])


def graded_passages(row: Row, chunks: Sequence[Chunk]) -> Iterator[GradedPassage]:
    gold = Gold.model_validate(row)
    for chunk in chunks:
        parts = quotables(chunk)
        # In a public set, an answer such as "1990" counts only in the question's own paragraph.
        is_own = "doc_id" not in row or chunk.source.endswith(f"#{row['doc_id']}")
        answering = [
            is_own and (gold.is_in(part.text) or gold.is_in(chunk.text[part.start : part.end]))
            for part in parts
        ]
        if parts:
            sentences = [without_product_code(part.text, chunk.title) for part in parts]
            yield GradedPassage(chunk.place, sentences, answering)
