"""Chooses the claims that a model trains on."""

import random
from collections.abc import Iterable, Iterator
from itertools import pairwise

from pydantic import BaseModel

from fit.examples import UNSUPPORTED, Example, Row, examples_of
from fit.sets import Quota
from groundwire_shared.text.words import terms_of

_EASY_WEIGHT = 0.12
"""How often a faithful claim whose words are all in the window is chosen, against 1 for none."""
_UNRELATED_ONE_IN = 25
_LONGEST = 2400
"""Characters."""


class TrainingExample(BaseModel):
    evidence: str
    claim: str
    labels: tuple[int, ...]
    """The claim has one of these labels."""
    false_words: list[bool] | None


def choose(rows: Iterable[Row], quota: Quota, seed: int) -> list[TrainingExample]:
    """The quota's claims. Faithful ones in new words are preferred, since those get flagged."""
    chance = random.Random(seed)
    false: dict[tuple[str, str], tuple[float, TrainingExample]] = {}
    faithful = false.copy()
    for example in (example for row in rows for example in _clear_examples(row)):
        pair, (evidence, claim) = example.pair, example.texts
        weight = (
            1 if example.is_false else _EASY_WEIGHT + 1 - pair.coverage(len(pair.window.passages))
        )
        (false if example.is_false else faithful)[evidence, claim] = (
            chance.expovariate(weight),
            TrainingExample(
                evidence=evidence,
                claim=claim,
                labels=example.labels,
                false_words=example.false_words(),
            ),
        )
    chosen = []
    for own, other, count in ((false, faithful, quota.false), (faithful, false, quota.faithful)):
        ranked = sorted((own[key] for key in own if key not in other), key=lambda entry: entry[0])
        chosen += [example for _, example in ranked * 2][:count]
    return chosen + list(_with_unrelated_evidence(chosen))


def _with_unrelated_evidence(examples: list[TrainingExample]) -> Iterator[TrainingExample]:
    """Some claims, each beside another's evidence. The sets hold almost none that are so plain."""
    for example, other in pairwise(examples[::_UNRELATED_ONE_IN]):
        terms = set(terms_of(example.claim))
        if len(terms.intersection(terms_of(other.evidence))) <= len(terms) / 4 and len(terms) > 1:
            yield TrainingExample(
                evidence=other.evidence,
                claim=example.claim,
                labels=(UNSUPPORTED,),
                false_words=None,
            )


def _clear_examples(row: Row) -> Iterator[Example]:
    """The row's claims, unless its label cannot be traced to one of them."""
    examples = list(examples_of(row))
    # Spans that come from a diff also cover harmless rewording.
    is_exact = row.get("spans") is not None and not row.get("reference")
    if is_exact or sum(example.is_false for example in examples) <= 1:
        yield from (example for example in examples if sum(map(len, example.texts)) <= _LONGEST)
