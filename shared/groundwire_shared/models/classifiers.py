"""Opens any sequence classifier, on ONNX Runtime if possible and otherwise on PyTorch."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np

from groundwire_contracts.errors import ModelUnavailableError
from groundwire_shared.models.deberta import Deberta, is_deberta_v3
from groundwire_shared.models.graph import Floats, open_session

Classify = Callable[[list[int], list[int]], Floats]
"""From token ids and their segment ids to logits."""


def open_classifier(folder: Path) -> tuple[Classify, int | None]:
    """The classifier, and the most tokens that it can read."""
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    longest = None if config.get("relative_attention") else config.get("max_position_embeddings")
    for graph in (folder / "model.onnx", folder / "onnx" / "model.onnx"):
        if graph.exists():
            return _from_onnx(graph), longest
    if is_deberta_v3(config) and (folder / "model.safetensors").exists() and not _has_gpu():
        # Not quantised: nobody has measured what that does to this model's verdicts.
        model = Deberta(folder)
        return (lambda ids, _: model(ids)), longest
    return _from_torch(folder, config.get("type_vocab_size", 0) > 1), longest


def _from_onnx(graph: Path) -> Classify:
    session = open_session(str(graph))
    wanted = [given.name for given in session.get_inputs()]

    def classify(ids: list[int], segments: list[int]) -> Floats:
        inputs = {"input_ids": ids, "attention_mask": [1] * len(ids), "token_type_ids": segments}
        batch = {name: np.array([inputs[name]], np.int64) for name in wanted}
        logits: Floats = session.run(None, batch)[0][0]
        return logits

    return classify


def _from_torch(folder: Path, has_segments: bool) -> Classify:
    try:
        import torch
        from transformers import AutoModelForSequenceClassification
    except ImportError:
        raise ModelUnavailableError(
            "This model has no model.onnx, so it needs PyTorch. Install Groundwire's `torch` extra."
        ) from None
    device = "cuda" if _has_gpu() else "cpu"
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype="float32").to(device)

    def classify(ids: list[int], segments: list[int]) -> Floats:
        inputs = {"input_ids": ids} | ({"token_type_ids": segments} if has_segments else {})
        with torch.inference_mode():
            output = model(**{n: torch.tensor([v], device=device) for n, v in inputs.items()})
        return np.asarray(output.logits[0].cpu(), np.float32)

    return classify


def _has_gpu() -> bool:
    try:
        import torch
    except ImportError:
        return False
    return bool(torch.cuda.is_available())
