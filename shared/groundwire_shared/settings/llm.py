"""The settings for language models. Each is described in `docs/settings.md`."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from groundwire_contracts.base import Strict
from groundwire_contracts.internal.stages import Stage
from groundwire_shared.settings.types import SecretUrl, listed

TaskClass = Literal["strong", "fast", "safeguard", "vision"]


def _has_no_secret(model: str) -> str:
    if re.search(r"://[^/]*@|://.*\?", model):
        raise ValueError("a model's address may hold no password or query; use llm_keys")
    return model


def _is_a_range(risks: tuple[float, float]) -> tuple[float, float]:
    if not 0 <= risks[0] <= risks[1] <= 1:
        raise ValueError("it must be two risks from 0 to 1, the lower first")
    return risks


Model = Annotated[str, Field(min_length=1), AfterValidator(_has_no_secret)] | None
PerMillion = Annotated[Decimal, Field(ge=0)]


class Price(Strict):
    """Dollars for a million tokens."""

    input: PerMillion
    output: PerMillion
    cached: PerMillion | None = None


class LlmOptions(BaseModel):
    """The language models, the stages that use them, and their limits."""

    llm_model: Model = None
    llm_url: SecretUrl | None = None
    llm_key: SecretStr | None = None
    llm_keys: dict[str, SecretStr] = {}

    llm_strong: Model = None
    llm_fast: Model = None
    llm_safeguard: Model = None
    llm_vision: Model = None
    llm_fallback: Model = None
    llm_strong_fallback: Model = None
    llm_fast_fallback: Model = None
    llm_safeguard_fallback: Model = None
    llm_vision_fallback: Model = None

    llm_stages: Annotated[tuple[Stage, ...], NoDecode, BeforeValidator(listed)] = tuple(
        stage for stage in get_args(Stage) if stage != "recall"
    )
    llm_unsure: Annotated[
        tuple[float, float], NoDecode, BeforeValidator(listed), AfterValidator(_is_a_range)
    ] = (0.12, 1.0)

    llm_timeout_s: Annotated[float, Field(gt=0, le=86_400)] = 60
    llm_context_tokens: Annotated[int, Field(ge=2048)] | None = None
    llm_output_tokens: PositiveInt = 4096
    llm_cap_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    llm_temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    llm_cache_from_tokens: PositiveInt | None = None
    llm_prices: dict[str, Price] = {}
    prompts: Path | None = None

    def models_for(self, task: TaskClass) -> list[str]:
        """The task class's model and its fallback. A class with no model uses a general one."""
        first = getattr(self, f"llm_{task}") or self.llm_model or self.llm_strong or self.llm_fast
        second = getattr(self, f"llm_{task}_fallback") or self.llm_fallback
        return list(dict.fromkeys(filter(None, (first, second)))) if first else []

    @property
    def model_stages(self) -> list[Stage]:
        """The enabled stages that have a model. The guard's stages need `llm_safeguard`."""
        guards, others = bool(self.llm_safeguard), bool(self.models_for("fast"))
        return [s for s in self.llm_stages if (guards if s in ("screen", "inspect") else others)]
