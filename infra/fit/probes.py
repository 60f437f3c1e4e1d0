"""A record of what the model was given, and what it returned, for a few fixed claims.

A test compares the shipped record with today's code, so that the inputs cannot drift unnoticed.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from fit.conversations import conversation_rows
from fit.examples import Example, examples_of
from groundwire_services.verifier.entailment.calibration import claim_odds
from groundwire_services.verifier.entailment.encoder import Encoder
from groundwire_services.verifier.entailment.features import claim_features

_FILES = {
    "english": ("agents-00", "docs-00", "en-policy-a"),
    "multilingual": ("fr-00", "fr-09", "de-04", "es-05"),
}
_ONE_ROW_IN = 9


class Probe(BaseModel):
    inputs: str
    """A hash of the texts and the features."""
    odds: float


PROBES = TypeAdapter(list[Probe])


def probe_examples(model: str) -> Iterator[Example]:
    for name in _FILES[model]:
        for row in list(conversation_rows({}, name))[:90:_ONE_ROW_IN]:
            yield from examples_of(row)


def inputs_of(example: Example) -> str:
    inputs = example.texts, claim_features(example.pair)
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]


def record_probes(model: str, encoder: Encoder, folder: Path) -> None:
    probes = [
        Probe(inputs=inputs_of(example), odds=round(claim_odds(encoder(*example.texts)), 2))
        for example in probe_examples(model)
    ]
    (folder / f"{model}.probes.json").write_bytes(PROBES.dump_json(probes) + b"\n")
