"""Runs the tuned model on evidence and a claim."""

import hashlib
import inspect
from functools import partial
from pathlib import Path

from groundwire_services.verifier.entailment.cache import ModelOutput
from groundwire_services.verifier.entailment.graph import build_graph
from groundwire_services.verifier.entailment.inputs import Tokens
from groundwire_shared.models.deberta import DebertaInputs, DebertaLayers
from groundwire_shared.models.graph import Graph, open_session
from groundwire_shared.models.graph_cache import kept_graph
from groundwire_shared.models.hub import PinnedModel
from groundwire_shared.models.layers import Layers
from groundwire_shared.models.runtime import open_tokenizer

LABELS = ("entailment", "neutral", "contradiction")


class Encoder:
    def __init__(
        self, model: PinnedModel, adapters: Path, *, on_gpu: bool = False, quantised: bool = True
    ) -> None:
        folder = model.fetch()
        quantised = quantised and not on_gpu  # CUDA has no kernel for this 8-bit product.
        self._tokenizer, self._inputs = open_tokenizer(folder), DebertaInputs(folder)
        self._label_order = [self._inputs.config["label2id"][label] for label in LABELS]
        self.version = _version(model, adapters, quantised)
        """Changes with anything that the outputs depend on."""
        build = partial(build_graph, folder, adapters, self._inputs.config, quantised=quantised)
        self._session = open_session(kept_graph(model.name, self.version, build), on_gpu=on_gpu)

    def __call__(self, evidence: str, claim: str) -> ModelOutput:
        tokens = Tokens.of(self._tokenizer, evidence, claim)
        sizes = {"evidence_end": [1 + tokens.evidence_length], "kept": [tokens.kept]}
        logits, odds, likeness, states = self._session.run(None, self._inputs(tokens.ids) | sizes)
        nearest = likeness.argmax(axis=1)
        return ModelOutput(
            logits=logits[0, self._label_order].tolist(),
            words=[float(odds[own].mean()) for own in tokens.words],
            counterparts=[tokens.evidence_offsets[nearest[own[-1]]] for own in tokens.words],
            state=states.mean(axis=0).astype("float16").tobytes(),
        )


def _version(model: PinnedModel, adapters: Path, quantised: bool) -> str:
    code = (build_graph, Tokens, DebertaLayers, Layers, Graph)
    files = [adapters, *(Path(inspect.getfile(each)) for each in code)]
    parts = [f"{model} {quantised}".encode(), *(file.read_bytes() for file in files)]
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]
