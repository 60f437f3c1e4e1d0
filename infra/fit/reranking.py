"""Trains the reranker's adapters on questions, each with passages that the search finds for it."""

import asyncio
import random
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter
from safetensors.numpy import save_file

from fit.examples import Row
from fit.questions import GradedQuestion, as_searched, graded_passages
from fit.reranker_network import RerankerNetwork
from fit.training import Plan, train
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.search import Search
from groundwire_shared.models.hub import GRADER

_EXAMPLES = TypeAdapter(list[GradedQuestion])
_TEMPTING = 2
_FURTHER_DOWN = 1
"""Passages that do not answer: the first that the search finds, and a sample of the others."""


def train_reranker(
    asked: Mapping[str, Sequence[Row]], qdrant: Qdrant, work: Path, plan: Plan
) -> Path:
    """The file of the adapters. `asked` has the questions of each collection."""
    chosen, adapters = work / "examples.json", work / "reranker.safetensors"
    if not chosen.exists():
        draw = random.Random(plan.seed)
        found = (_example(row, Search(qdrant, name), draw) for name in asked for row in asked[name])
        chosen.write_bytes(_EXAMPLES.dump_json(list(filter(None, found))))
    examples = _EXAMPLES.validate_json(chosen.read_bytes())
    build = partial(RerankerNetwork, GRADER.fetch())
    save_file(train(build, examples, work / "checkpoint.pt", plan), adapters)
    return adapters


def _example(row: Row, search: Search, draw: random.Random) -> GradedQuestion | None:
    """The question with some of its passages, or None if the search misses its answer."""
    question = as_searched(row)
    found = list(graded_passages(row, asyncio.run(search.candidates(question, question, []))))
    right = [passage for passage in found if any(passage.answering)]
    wrong = [passage for passage in found if not any(passage.answering)]
    if not found or (row["answers"] and not right):
        return None
    rest = wrong[_TEMPTING:] if right and "doc_id" not in row else []
    tempting = wrong[: 1 if row["kind"] == "near_miss" and "doc_id" in row else _TEMPTING]
    passages = [*right[:1], *tempting, *draw.sample(rest, min(len(rest), _FURTHER_DOWN))]
    return GradedQuestion(question, passages)
