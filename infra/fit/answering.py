"""Fits the generator's logistic models, and writes out the held-out questions."""

import asyncio
import json
import pickle
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import typer

from fit.answer_weights import Case, fit_weights
from fit.examples import read_set
from groundwire import Client
from groundwire.evaluation.gold import Gold
from groundwire_services.generator.extractive.candidates import candidates_in
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.reader import read
from groundwire_services.generator.extractive.weights import WEIGHTS_FILE
from groundwire_services.retriever import relevance
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.reranker import reranker
from groundwire_services.retriever.search import Search
from groundwire_shared.models.runtime import on_each
from groundwire_shared.settings import Settings
from groundwire_shared.text.questions import gist

Output = TypeVar("Output")
Row = dict[str, Any]

MANUAL_QUESTIONS = Path(__file__).parents[2] / "tests/benchmarks/questions/manuals_tuning.jsonl"
# For each set, how many of its first questions of each kind are used, in each half.
SETS = {
    "squad2": {"answerable": 420, "near_miss": 300, "absent": 200},
    "piaf": {"answerable": 500, "absent": 250},
}
_MANUAL_WEIGHT = 3
# SQuAD's near misses were written to deceive. Those over manuals are what people really ask.
_WRONG_ANSWER_COST = {"answerable": 0.7, "absent": 3.0, "near_miss": 0.8}
_SQUAD_NEAR_MISS_COST = 0.25


@dataclass
class CachedModel(Generic[Output]):
    """A model's outputs, kept in a file, so that a second fit takes seconds."""

    model: Callable[[str, str], Output]
    file: Path

    def __post_init__(self) -> None:
        self._outputs = pickle.loads(self.file.read_bytes()) if self.file.exists() else {}

    def __call__(self, question: str, text: str) -> Output:
        if (question, text) not in self._outputs:
            self._outputs[question, text] = self.model(question, text)
        output: Output = self._outputs[question, text]
        return output

    def save(self) -> None:
        self.file.write_bytes(pickle.dumps(self._outputs))


def halves(rows: list[Row], sizes: dict[str, int]) -> tuple[list[Row], list[Row]]:
    """The tuning and the held-out questions. Articles go to each in turn, in alphabetical order."""
    articles = defaultdict(set)
    for row in rows:
        articles[row["kind"] == "absent"].add(row["group"])
    tuning = {article for some in articles.values() for article in sorted(some)[::2]}

    def half(is_tuning: bool) -> list[Row]:
        own = [row for row in rows if (row["group"] in tuning) == is_tuning]
        return [row for k, n in sizes.items() for row in [r for r in own if r["kind"] == k][:n]]

    return half(True), half(False)


def main(
    questions: Annotated[Path, typer.Argument(help="Holds NAME.corpus and NAME.questions.")],
    manuals: Annotated[list[Path], typer.Argument(help="The manuals, as files or folders.")],
    work: Annotated[Path, typer.Option(help="Gets the collections and the held-out questions.")],
) -> None:
    work.mkdir(parents=True, exist_ok=True)
    asked = {"manuals": [json.loads(line) for line in MANUAL_QUESTIONS.read_text().splitlines()]}
    with Client(home=work) as client:
        client.ingest(manuals, collection="manuals")
        for name, sizes in SETS.items():
            client.ingest(questions / f"{name}.corpus.jsonl.gz", collection=name)
            labelled = read_set(questions / f"{name}.questions.jsonl.gz")
            asked[name], held_out = halves(labelled, sizes)
            lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in held_out)
            (work / f"{name}.held_out.jsonl").write_text("".join(lines), encoding="utf-8")
    grade, find = CachedModel(reranker(), work / "grades"), CachedModel(read, work / "spans")

    async def case_of(row: Row, search: Search, name: str) -> Case:
        question = Question(gist(row["question"]))
        chunks = await search.candidates(question.text, [])
        kept = relevance.relevant(await relevance.graded(question.text, chunks, grade))
        kept = [await relevance.with_sentences(question.text, passage, grade) for passage in kept]
        kept = await search.with_whole_procedures(question.text, kept)
        found = await on_each(lambda p: candidates_in(p, question, kept[0].relevance, find), kept)
        is_adversarial = (name, row["kind"]) == ("squad2", "near_miss")
        cost = _SQUAD_NEAR_MISS_COST if is_adversarial else _WRONG_ANSWER_COST[row["kind"]]
        weight = _MANUAL_WEIGHT if name == "manuals" else 1
        return Case(question, Gold.model_validate(row), found, weight, cost)

    qdrant, cases = Qdrant(Settings(home=work)), []
    for name, rows in asked.items():
        cases += [asyncio.run(case_of(row, Search(qdrant, name), name)) for row in rows]
        grade.save()
    WEIGHTS_FILE.write_text(json.dumps(fit_weights(cases).weights, indent=2) + "\n")
    find.save()


if __name__ == "__main__":
    typer.run(main)
