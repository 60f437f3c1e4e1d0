"""The small model that joins the entailment model's states with the wording and exact checks.

    hidden states ─▶ linear probes ─┐
                         features ──┴─▶ a risk for each word ─▶ the risk of the claim

`infra/fit` fits it, through these same functions.
"""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from groundwire_services.verifier.entailment.boosted_trees import BoostedTrees, sigmoid
from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.encoder import Encoded
from groundwire_shared.models.graph import Floats

PRESETS = ("cautious", "balanced", "strict")


@dataclass(frozen=True)
class Probes:
    """One column of weights for each thing that is read off, with its bias last."""

    word: Floats
    claim: Floats

    def read(self, encoded: Encoded) -> ModelOutput:
        words = _apply(self.word, encoded.words.astype(np.float32))
        return ModelOutput(
            logits=encoded.logits.tolist(),
            claim=_apply(self.claim, claim_state(encoded)[None])[0].tolist(),
            words=np.hstack([words, encoded.likeness]).tolist(),
            echoes=encoded.echoes.tolist(),
        )


@dataclass(frozen=True)
class Head:
    probes: Probes
    word_stage: BoostedTrees
    claim_stage: BoostedTrees
    thresholds: Floats
    """For each of the presets."""

    def risks(
        self, output: ModelOutput, word_features: Floats, claim_features: Floats, prior: float = 0
    ) -> tuple[float, Floats]:
        """The risk of the claim, with `prior` added to its log odds, and that of each word."""
        word_odds = self.word_stage.log_odds(word_inputs(output, word_features, claim_features))
        inputs = claim_inputs(output, word_features, claim_features, word_odds)
        claim_odds = self.claim_stage.log_odds(inputs[None]) + prior
        return float(sigmoid(claim_odds)[0]), sigmoid(word_odds)

    def save(self, path: Path) -> None:
        parts = asdict(self)
        arrays = {"thresholds": parts.pop("thresholds")}
        arrays |= {
            f"{name}.{key}": value for name, part in parts.items() for key, value in part.items()
        }
        np.savez_compressed(path, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            probes, word_stage, claim_stage = (
                {key.name: arrays[f"{name}.{key.name}"] for key in fields(kind)}
                for name, kind in (
                    ("probes", Probes),
                    ("word_stage", BoostedTrees),
                    ("claim_stage", BoostedTrees),
                )
            )
            return cls(
                Probes(**probes),
                BoostedTrees(**word_stage),
                BoostedTrees(**claim_stage),
                arrays["thresholds"],
            )


def claim_state(encoded: Encoded) -> Floats:
    return np.concatenate(
        [encoded.pair, encoded.words.mean(axis=0, dtype=np.float32)], dtype=np.float32
    )


def word_inputs(output: ModelOutput, word_features: Floats, claim_features: Floats) -> Floats:
    """Each word's own features, its neighbours', and the claim's."""
    read = np.array(output.words, np.float32)
    telling = np.hstack([read, word_features[:, 1:2]])
    padded = np.pad(telling, ((2, 2), (0, 0)), mode="edge")
    around = sum(padded[at : at + len(read)] for at in (0, 1, 3, 4)) / 4
    whole = np.concatenate(
        [_verdict(output), claim_features, read[:, :1].max(0), read[:, :1].mean(0)]
    )
    return np.hstack(
        [word_features, read, around, np.tile(whole, (len(read), 1))], dtype=np.float32
    )


def claim_inputs(
    output: ModelOutput, word_features: Floats, claim_features: Floats, word_odds: Floats
) -> Floats:
    read, worst = np.array(output.words, np.float32), np.sort(word_odds)[::-1]
    pooled = np.array(
        [worst[0], worst[:3].mean(), worst.mean(), read[:, 0].max(), read[:, 0].mean()]
    )
    parts = [
        pooled,
        _verdict(output),
        claim_features,
        word_features.max(axis=0),
        read[:, -3:].mean(axis=0),
    ]
    return np.concatenate(parts, dtype=np.float32)


def _verdict(output: ModelOutput) -> Floats:
    entailment, neutral, contradiction = output.logits
    doubt = np.logaddexp(neutral, contradiction) - entailment
    return np.array(
        [doubt, neutral - entailment, contradiction - entailment, *output.claim], np.float32
    )


def _apply(probe: Floats, states: Floats) -> Floats:
    scores: Floats = np.einsum("id,dk->ik", states, probe[:-1]) + probe[-1]
    return scores
