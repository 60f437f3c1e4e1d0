"""Trains the reranker's adapters on questions, each with passages that the search finds for it."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter
from safetensors.numpy import save_file

from fit.examples import Row
from fit.questions import GradedPassage, as_searched, graded_passages
from fit.reranker_network import RerankerNetwork
from fit.training import Plan, train
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.search import Search
from groundwire_shared.models.hub import GRADER

_EXAMPLES = TypeAdapter(list[GradedPassage])
_PASSES = 2
_FROM_A_MANUAL, _FROM_AN_ARTICLE = 3, 2
"""Passages for each question, in each pass."""


def train_reranker(
    asked: Mapping[str, Sequence[Row]], qdrant: Qdrant, work: Path, plan: Plan
) -> Path:
    """The file of the adapters. `asked` has the questions of each collection."""
    chosen, adapters = work / "passages.json", work / "reranker.safetensors"
    if not chosen.exists():
        found = (_chosen(row, Search(qdrant, name)) for name in asked for row in asked[name])
        chosen.write_bytes(_EXAMPLES.dump_json([each for some in found for each in some]))
    examples = _EXAMPLES.validate_json(chosen.read_bytes())
    build = partial(RerankerNetwork, GRADER.fetch())
    save_file(train(build, examples, work / "checkpoint.pt", plan), adapters)
    return adapters


def _chosen(row: Row, search: Search) -> Iterator[GradedPassage]:
    """For each pass, the passage that answers, the most tempting other, and some further down."""
    question = as_searched(row)
    found = list(graded_passages(row, asyncio.run(search.candidates(question, question, []))))
    right = [passage for passage in found if any(passage.answering)]
    wrong = [passage for passage in found if not any(passage.answering)]
    if row["answers"] and not right:
        return
    wanted = _FROM_AN_ARTICLE if "doc_id" in row else _FROM_A_MANUAL
    for turn in range(_PASSES):
        answering = [right[turn % len(right)]] if right else []
        yield from [*answering, *wrong[:1], *wrong[1 + turn :: _PASSES]][:wanted]
