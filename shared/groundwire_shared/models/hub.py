"""Model files: from a folder, from the Hugging Face cache, or downloaded into it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import (
    constants,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    list_repo_files,
    try_to_load_from_cache,
)

from groundwire_contracts.errors import ModelUnavailableError
from groundwire_shared.telemetry import logger

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_WEIGHTS = ("model.onnx", "onnx/model.onnx", "model.safetensors")


@dataclass(frozen=True)
class PinnedModel:
    """A model on Hugging Face, at a fixed revision."""

    name: str
    revision: str
    megabytes: int

    def __str__(self) -> str:
        return f"{self.name}@{self.revision}"

    def cached(self) -> Path | None:
        """The model's folder if it is cached. This never uses the network."""
        found = [try_to_load_from_cache(self.name, f, revision=self.revision) for f in _FILES]
        return Path(str(found[0])).parent if all(isinstance(f, str) for f in found) else None

    def fetch(self) -> Path:
        """The model's folder, after downloading the model if it is not cached."""
        if folder := self.cached():
            return folder
        with _downloading(self.name, self.revision):
            logger.warning("Downloading %s (%d MB). This happens once.", self.name, self.megabytes)
            paths = [hf_hub_download(self.name, f, revision=self.revision) for f in _FILES]
        return Path(paths[0]).parent


def locate(model: str) -> tuple[Path, str]:
    """The folder of a model given as a path, `name` or `name@revision`, and how to cite it."""
    if (folder := Path(model).expanduser()).is_dir():
        newest = max((file.stat().st_mtime_ns for file in folder.rglob("*")), default=0)
        return folder, f"{folder.resolve().name}@{newest:x}"
    if not re.fullmatch(r"\w[\w.-]*(?:/[\w.-]+)?(?:@[\w./-]+)?", model):
        raise ModelUnavailableError(f"{model} is neither a folder nor the name of a model.")
    name, _, pinned = model.partition("@")
    revision = pinned or None
    cached = (try_to_load_from_cache(name, file, revision=revision) for file in _WEIGHTS)
    if not any(isinstance(path, str) for path in cached):
        with _downloading(name, revision):
            published = list_repo_files(name, revision=revision)
            weights = next((file for file in _WEIGHTS if file in published), _WEIGHTS[-1])
            for file in ("config.json", "tokenizer.json", weights):
                hf_hub_download(name, file, revision=revision)
    folder = Path(str(try_to_load_from_cache(name, "config.json", revision=revision))).parent
    return folder, f"{name}@{folder.name}"


@contextmanager
def _downloading(name: str, revision: str | None) -> Iterator[None]:
    """Checks that the hub answers, and raises any failed download as `ModelUnavailableError`."""
    try:
        # Asked once beforehand, because a download retries a silent server for six minutes.
        url = hf_hub_url(name, "config.json", revision=revision)
        get_hf_file_metadata(url, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        yield
    except Exception as error:
        raise _unavailable(name, error) from None


def _unavailable(name: str, error: BaseException) -> ModelUnavailableError:
    while error.__cause__:
        error = error.__cause__
    cause = (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
    cause = re.sub(r"//\S*@", "//", cause)  # HF_ENDPOINT may hold a password.
    return ModelUnavailableError(
        f"The model {name} is not cached and could not be downloaded: {cause}. "
        "Check that huggingface.co can be reached, or point HF_HOME at a cache that has it."
    )


ENGLISH_ENTAILMENT = PinnedModel(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb", 380
)
MULTILINGUAL_ENTAILMENT = PinnedModel(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    570,
)
EMBEDDER = PinnedModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    480,
)
GRADER = PinnedModel(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825", 490
)
READER = PinnedModel("deepset/tinyroberta-squad2", "12b287c9df677e28b07f0a023850dba68c997dbf", 330)
MODELS = {
    "English": ENGLISH_ENTAILMENT,
    "multilingual": MULTILINGUAL_ENTAILMENT,
    "embedding": EMBEDDER,
    "grading": GRADER,
    "reading": READER,
}
