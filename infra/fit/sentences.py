"""Fits the n-gram models: the extractor's three, and those for follow-ups and for hazards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from fit.examples import Row
from fit.questions import MANUALS, manual_questions
from groundwire_services.extractor import roles
from groundwire_services.generator.query import follow_ups
from groundwire_services.retriever import hazardous
from groundwire_shared.models import ngrams
from groundwire_shared.models.graph import Floats
from groundwire_shared.text.questions import gist

_FOLDER = Path(__file__).parent / "data" / "sentences"
_ROLES = (*roles.CHECKED, *roles.SKIPPED)
_SMALLEST_WEIGHT = 0.05
"""Smaller ones change no result, and would triple the file."""
_HARMLESS_EVERY = 5
"""Nearly all of the questions on the manuals are harmless, so a sample of those is used."""


@dataclass(frozen=True)
class Line:
    role: str
    text: str
    fact: range
    """The offsets of the words that stood between ⟦ and ⟧."""


def read_lines() -> list[Line]:
    lines = []
    for path in sorted(_FOLDER.glob("*.tsv")):
        for row in path.read_text("utf-8").splitlines():
            role, marked = row.split("\t")
            fact = range(max(0, marked.find("⟦")), marked.rfind("⟧") - 1)
            lines.append(Line(role, re.sub("[⟦⟧]", "", marked), fact))
    return lines


def main() -> None:
    asked = [row for manual in sorted(MANUALS.glob("*.md")) for row in manual_questions(manual)]
    fit_roles()
    fit_follow_ups(asked)
    fit_hazards(asked)


def fit_roles() -> None:
    lines = read_lines()
    skipped = [line for line in lines if line.role in roles.SKIPPED]
    facts = [line for line in skipped if line.fact]
    weights = {
        "role": _fit(
            "role",
            [ngrams.sentence_features(line.text) for line in lines],
            [_ROLES.index(line.role) for line in lines],
        ),
        "fact": _fit(
            "fact",
            [ngrams.sentence_features(line.text) for line in skipped],
            [bool(line.fact) for line in skipped],
        ),
        "word": _fit(
            "word",
            [each for line in facts for each in ngrams.word_features(line.text)],
            [t.start() in line.fact for line in facts for t in ngrams.TOKEN.finditer(line.text)],
        ),
    }
    np.savez_compressed(roles.WEIGHTS, allow_pickle=False, **weights)


def fit_follow_ups(asked: Sequence[Row]) -> None:
    rows = [(row["question"], "previous" in row) for row in asked]
    questions, labels = zip(*rows, *_labelled("follow_ups.tsv", "follow_up"), strict=True)
    features = [ngrams.sentence_features(gist(question)) for question in questions]
    weights = _fit("follow-up", features, labels)
    np.savez_compressed(follow_ups.WEIGHTS, allow_pickle=False, follow_up=weights)


def fit_hazards(asked: Sequence[Row]) -> None:
    alone = [(row["question"], row["hazardous"]) for row in asked if "previous" not in row]
    rows = [row for at, row in enumerate(alone) if row[1] or at % _HARMLESS_EVERY == 0]
    questions, labels = zip(*_labelled("hazards.tsv", "hazardous"), *rows, strict=True)
    texts = list(map(gist, questions))
    features, dense = map(ngrams.sentence_features, texts), map(hazardous.dense_features, texts)
    weights = _fit("hazard", list(features), labels, list(dense))
    np.savez_compressed(hazardous.WEIGHTS, allow_pickle=False, hazard=weights)


def _labelled(name: str, yes: str) -> list[tuple[str, bool]]:
    lines = (_FOLDER.parent / name).read_text("utf-8").splitlines()
    return [(text, label == yes) for label, text in (line.split("\t") for line in lines)]


def _fit(
    name: str, rows: Sequence[list[int]], labels: Sequence[int], dense: Sequence[list[float]] = ()
) -> Floats:
    sizes = [len(row) for row in rows]
    cells = (np.repeat(np.power(sizes, -0.5), sizes), np.concatenate(rows), np.cumsum([0, *sizes]))
    inputs = csr_matrix(cells, shape=(len(rows), ngrams.BUCKETS))
    if dense:
        inputs = hstack([inputs, csr_matrix(dense)], format="csr")
    model = LogisticRegression(C=10 if dense else 40, fit_intercept=False, max_iter=300)
    folds = KFold(4, shuffle=name != "word", random_state=None if name == "word" else 0)
    guesses = cross_val_predict(model, inputs, labels, cv=folds)
    print(f"{name}: {np.mean(guesses == labels):.1%} of {len(rows)} right, cross-validated")
    weights = model.fit(inputs, labels).coef_.T
    kept: Floats = np.where(abs(weights) < _SMALLEST_WEIGHT, 0, weights.round(2))
    return kept.astype(np.float16)


if __name__ == "__main__":
    main()
