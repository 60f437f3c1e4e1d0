"""Settings of the local models."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, field_validator
from pydantic_settings import NoDecode

from groundwire_shared.settings.types import listed

ModelGroup = Literal["english", "multilingual", "answering"]


class ModelOptions(BaseModel):
    entailment_model: str | None = None
    adapters: Path | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    preload: Annotated[tuple[ModelGroup, ...], NoDecode, BeforeValidator(listed)] = ("english",)

    @field_validator("adapters")
    @classmethod
    def _holds_adapters(cls, folder: Path | None) -> Path | None:
        names = ("english.safetensors", "multilingual.safetensors")
        if folder and not any((folder / name).exists() for name in names):
            raise ValueError(f"the folder has neither {' nor '.join(names)}")
        return folder
