"""Trains the reranker, fits the generator's weights, and writes out the held-out questions."""

import asyncio
import json
import os
import shutil
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from fit.answer_weights import Case, fit_weights
from fit.examples import Row
from fit.questions import (
    HELD_OUT,
    MANUALS,
    as_searched,
    asked_elsewhere,
    for_weights,
    is_for_weights,
    manual_questions,
    public_halves,
)
from fit.reranking import train_reranker
from fit.training import Plan
from groundwire import Client
from groundwire.evaluation.gold import Gold
from groundwire_services.generator.extractive.candidates import candidates_in
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.reader import read
from groundwire_services.generator.extractive.weights import WEIGHTS_FILE
from groundwire_services.retriever import relevance
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.reranker import ADAPTERS, reranker
from groundwire_services.retriever.search import Search
from groundwire_shared.models.runtime import on_each
from groundwire_shared.settings import Settings
from groundwire_shared.text.questions import reading_question


def main(
    data: Annotated[Path, typer.Argument(help="Holds NAME.corpus and NAME.questions.")],
    work: Annotated[Path, typer.Argument(help="Gets the collections and the held-out questions.")],
    keep_reranker: Annotated[bool, typer.Option(help="Fit only the weights.")] = False,
    start_from: Annotated[Path | None, typer.Option(help="Adapters to go on training.")] = None,
    seed: int = 0,
    threads: Annotated[int, typer.Option(min=1)] = os.cpu_count() or 1,
) -> None:
    asked, qdrant = ingested(data, work), Qdrant(Settings(home=work))
    if not keep_reranker:
        own = {name: [r for r in rows if not is_for_weights(r)] for name, rows in asked.items()}
        plan = Plan(seed, threads, start_from=start_from)
        shutil.copy(train_reranker(own, qdrant, work, plan), ADAPTERS)
    cases = [asyncio.run(case_of(row, Search(qdrant, name))) for name, row in to_weigh(asked)]
    WEIGHTS_FILE.write_text(json.dumps(fit_weights(cases).weights, indent=2) + "\n")


def ingested(data: Path, work: Path) -> dict[str, list[Row]]:
    """Makes a collection of each manual and each public set, and returns their questions."""
    asked = {}
    with Client(home=work) as client:
        for manual in sorted(MANUALS.glob("*.md")):
            client.ingest(manual, collection=manual.stem)
            asked[manual.stem] = manual_questions(manual)
        for name in HELD_OUT:
            client.ingest(data / f"{name}.corpus.jsonl.gz", collection=name)
            asked[name], held_out = public_halves(data, name)
            lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in held_out)
            (work / f"{name}.held_out.jsonl").write_text("".join(lines), encoding="utf-8")
    return asked


def to_weigh(asked: dict[str, list[Row]]) -> list[tuple[str, Row]]:
    """The questions that the weights are fitted on, each with the collection to ask."""
    own = {name: some for name, rows in asked.items() if (some := for_weights(rows))}
    manuals = [name for name in own if name not in HELD_OUT]
    absent = {name: asked_elsewhere(own[other]) for other, name in pairwise(manuals)}
    return [(name, row) for name, rows in (*own.items(), *absent.items()) for row in rows]


async def case_of(row: Row, search: Search) -> Case:
    question = Question(as_searched(row))
    with reading_question(question.text):
        chunks = await search.candidates(question.text, question.text, [])
        kept = relevance.relevant(await relevance.graded(question.text, chunks, reranker()))
        kept = await search.with_whole_procedures(question.text, kept)
        found = await on_each(lambda p: candidates_in(p, question, kept[0].relevance, read), kept)
    return Case(question, Gold.model_validate(row), found, is_public="doc_id" in row)


if __name__ == "__main__":
    typer.run(main)
