"""Built graphs, kept beside the downloaded models, because building one takes seconds."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from huggingface_hub import constants

from groundwire_shared.telemetry import logger


def kept_graph(model: str, version: str, build: Callable[[], bytes]) -> bytes | str:
    """The path of the model's graph in this version, or the graph if it had to be built."""
    path = Path(constants.HF_ASSETS_CACHE, "groundwire", model, f"{version}.onnx")
    if path.exists():
        return str(path)
    graph, partial = build(), path.with_name(f"{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(graph)
        partial.replace(path)
    except OSError as error:  # A read-only or full disk only makes the next start slower.
        logger.info("The graph of %s could not be kept: %s", model, error)
        with suppress(OSError):
            partial.unlink()
    return graph
