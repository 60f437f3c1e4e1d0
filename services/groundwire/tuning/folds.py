"""Splits examples into folds, so that none is scored by a fit that saw its document."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from groundwire.tuning.examples import Example

FOLDS = 5


def splits(examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[int]]]:
    """For each fold, the examples to fit on, and the positions of those that are held out."""
    members: dict[str, list[int]] = defaultdict(list)
    for at, example in enumerate(examples):
        members[example.document].append(at)

    def rank(document: str) -> tuple[float, bytes]:
        share_false = fmean(examples[at].is_false for at in members[document])
        return share_false, hashlib.sha256(document.encode()).digest()

    # Dealt in this order, the folds get about the same share of false answers.
    documents = sorted(members, key=rank)
    for fold in range(min(FOLDS, len(documents))):
        held_out = set(documents[fold::FOLDS])
        yield (
            [example for example in examples if example.document not in held_out],
            [at for document in documents[fold::FOLDS] for at in members[document]],
        )
