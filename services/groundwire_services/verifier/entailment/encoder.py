"""Runs an entailment model on a window and a claim, and keeps what it made of each word."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from groundwire_shared.models.deberta import Deberta
from groundwire_shared.models.graph import Floats
from groundwire_shared.models.runtime import open_tokenizer
from groundwire_shared.text.words import WORD

LABELS = ("entailment", "neutral", "contradiction")
_MATCHING_LAYERS = (0, 4, 8)
_MEANING_LAYERS = (6, 8, 10, 12)
_LAYERS = sorted({*_MATCHING_LAYERS, *_MEANING_LAYERS})


@dataclass(frozen=True)
class Encoded:
    logits: Floats
    """In the order of `LABELS`."""
    pair: NDArray[np.float16]
    """The hidden states for the pair as a whole."""
    words: NDArray[np.float16]
    """The hidden states for each word of the claim."""
    likeness: Floats
    """For each word and each matching layer, the cosine to its nearest source token."""
    echoes: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    """For each word of the claim, the offset in the window of the token most like it."""


class Encoder:
    def __init__(self, folder: Path, *, quantised: bool = True) -> None:
        self._tokenizer = open_tokenizer(folder)
        self._model = Deberta(folder, layers=_LAYERS, quantised=quantised)
        labels = json.loads((folder / "config.json").read_text(encoding="utf-8"))["id2label"]
        position = {label: int(index) for index, label in labels.items()}
        self._label_order = [position[label] for label in LABELS]

    def __call__(self, window: str, claim: str) -> Encoded:
        tokens = self._tokenizer.encode(window, claim)
        logits, states = self._model(tokens.ids)
        by_layer = dict(zip(_LAYERS, states, strict=True))
        offsets, pooling = tokens.offsets, _word_pooling(tokens, claim)
        claim_start = tokens.sequence_ids.count(0) + 1
        meaning = np.hstack([by_layer[layer] for layer in _MEANING_LAYERS])
        cosines = np.stack([_cosines(by_layer[layer], claim_start) for layer in _MATCHING_LAYERS])
        nearest = cosines.sum(axis=0).argmax(axis=1)
        return Encoded(
            logits=logits[self._label_order],
            pair=meaning[0].astype(np.float16),
            words=_mean_per_word(pooling, meaning).astype(np.float16),
            likeness=_mean_per_word(pooling, cosines.max(axis=2).T),
            echoes=np.array([offsets[nearest[word[-1]]][0] for word in pooling], np.int64),
        )


def _word_pooling(tokens: Encoding, claim: str) -> list[list[int]]:
    """For each word of the claim, the tokens that spell it."""
    spans = zip(tokens.offsets, tokens.sequence_ids, strict=True)
    own = [(at, start, end) for at, ((start, end), part) in enumerate(spans) if part == 1]
    return [
        [at for at, start, end in own if start < word.end() and word.start() < end] or [0]
        for word in WORD.finditer(claim)
    ]


def _mean_per_word(pooling: list[list[int]], per_token: Floats) -> Floats:
    means = [per_token[tokens].mean(axis=0) for tokens in pooling]
    return np.array(means, dtype=np.float32).reshape(len(pooling), per_token.shape[1])


def _cosines(states: Floats, claim_start: int) -> Floats:
    """From each token of the claim to each token of the window. Other rows are zero."""
    directions = states / np.linalg.norm(states, axis=1, keepdims=True)
    # Not `@`: BLAS would start threads of its own, which compete with the model's.
    cosines = np.einsum("id,jd->ij", directions[claim_start:], directions[:claim_start])
    return np.concatenate([np.zeros((claim_start, claim_start), np.float32), cosines])
