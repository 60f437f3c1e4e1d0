"""Fits the extractor's three sentence models on the model-labelled lines of `data/sentences`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from groundwire_services.extractor import roles
from groundwire_shared.models.graph import Floats

_FOLDER = Path(__file__).parent / "data" / "sentences"
_ROLES = (*roles.CHECKED, *roles.SKIPPED)
_SMALLEST_WEIGHT = 0.05
"""Smaller ones change no result, and would triple the file."""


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
    lines = read_lines()
    skipped = [line for line in lines if line.role in roles.SKIPPED]
    facts = [line for line in skipped if line.fact]
    weights = {
        "role": _fit(
            "role",
            [roles.sentence_features(line.text) for line in lines],
            [_ROLES.index(line.role) for line in lines],
        ),
        "fact": _fit(
            "fact",
            [roles.sentence_features(line.text) for line in skipped],
            [bool(line.fact) for line in skipped],
        ),
        "word": _fit(
            "word",
            [each for line in facts for each in roles.word_features(line.text)],
            [t.start() in line.fact for line in facts for t in roles.TOKEN.finditer(line.text)],
        ),
    }
    np.savez_compressed(roles.WEIGHTS, allow_pickle=False, **weights)


def _fit(name: str, rows: Sequence[list[int]], labels: Sequence[int]) -> Floats:
    sizes = [len(row) for row in rows]
    cells = (np.repeat(np.power(sizes, -0.5), sizes), np.concatenate(rows), np.cumsum([0, *sizes]))
    inputs = csr_matrix(cells, shape=(len(rows), roles.BUCKETS))
    model = LogisticRegression(C=40, fit_intercept=False, max_iter=300)
    folds = KFold(4, shuffle=name != "word", random_state=None if name == "word" else 0)
    guesses = cross_val_predict(model, inputs, labels, cv=folds)
    print(f"{name}: {np.mean(guesses == labels):.1%} of {len(rows)} right, cross-validated")
    weights = model.fit(inputs, labels).coef_.T
    kept: Floats = np.where(abs(weights) < _SMALLEST_WEIGHT, 0, weights.round(2))
    return kept.astype(np.float16)


if __name__ == "__main__":
    main()
