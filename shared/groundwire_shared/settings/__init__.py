"""Settings: flags first, then `GROUNDWIRE_*` variables, then `groundwire.toml`."""

import os
import tempfile
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic_settings
from pydantic import Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from groundwire_contracts.errors import SettingsError
from groundwire_contracts.limits import Limits, describe
from groundwire_contracts.requests import Budget, Count, Dollars, ProfileName, Sensitivity
from groundwire_shared.settings.gateway import GatewayOptions
from groundwire_shared.settings.guard import GuardOptions
from groundwire_shared.settings.history import HistoryOptions
from groundwire_shared.settings.llm import LlmOptions
from groundwire_shared.settings.models import ModelOptions
from groundwire_shared.settings.review import ReviewOptions
from groundwire_shared.settings.tools import ToolOptions
from groundwire_shared.settings.types import Address, Seconds

SETTINGS_FILE = "groundwire.toml"


class Settings(
    BaseSettings,
    Limits,
    LlmOptions,
    ToolOptions,
    GatewayOptions,
    GuardOptions,
    HistoryOptions,
    ReviewOptions,
    ModelOptions,
):
    """All settings. Each field is described in `docs/settings.md`."""

    model_config = SettingsConfigDict(
        env_prefix="GROUNDWIRE_",
        env_ignore_empty=True,
        toml_file=SETTINGS_FILE,
        frozen=True,
        validate_default=True,
    )

    home: Path = Path("~/.groundwire")
    nats_url: Address | None = None
    nats_token: SecretStr | None = None
    nats_credentials: Path | None = None
    nats_tls_ca: Path | None = None
    nats_tls_cert: Path | None = None
    nats_tls_key: Path | None = None
    qdrant_url: Address | None = None
    qdrant_key: SecretStr | None = None

    sensitivity: Sensitivity = "balanced"
    profile: ProfileName | None = None
    skills: Path | None = None

    budget_deadline_s: Seconds = 3600
    budget_claims: Count = 250_000
    budget_correction_rounds: Count = 3
    budget_retries: Count = 4
    budget_query_rewrites: Count = 2
    budget_tool_calls: Count = 30_000
    budget_model_calls: Count = 500
    budget_tokens: Count = 5_000_000
    budget_cost_usd: Dollars = Decimal(20)
    budget_plan_rounds: Count = 5
    budget_agent_turns: Count = 60
    budget_review_cycles: Count = 3

    concurrency: Annotated[int, Field(ge=1, le=1000)] = 2
    batch_window: PositiveInt = 8
    service_wait_s: Seconds = 15
    ack_wait_s: Annotated[Seconds, Field(ge=1)] = 15

    stream_replicas: Annotated[int, Field(ge=1, le=5)] = 1
    max_live_runs: PositiveInt = 256
    max_queued_requests: Annotated[int, Field(ge=1, le=10**12)] = 100_000
    max_stored_bytes: Annotated[int, Field(ge=2**20, le=2**60)] = 4_000_000_000
    keep_results_s: Annotated[Seconds, Field(ge=1)] = 7 * 24 * 3600

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["text", "json"] = "text"
    trace_content: bool = False
    environment: str = "default"
    health_file: Path | None = None
    serve_silence_s: Seconds = 30
    serve_min_free_bytes: Annotated[int, Field(ge=0, le=2**60)] = 200_000_000

    def given(self) -> dict[str, Any]:
        """The settings that are not left at their defaults."""
        return {name: getattr(self, name) for name in sorted(self.model_fields_set)}

    @property
    def budget(self) -> Budget:
        """The most that a request can be granted."""
        return Budget(**{name: getattr(self, f"budget_{name}") for name in Budget.model_fields})

    @property
    def proxy_silence_s(self) -> float:
        """How long a proxied model may be silent. By default it ends before the SDKs' 600 s."""
        is_general = "llm_timeout_s" in self.model_fields_set
        return self.proxy_timeout_s or (self.llm_timeout_s if is_general else 540)

    def usable_home(self) -> Path:
        """The home folder, created if it is missing. A plain check does not need one."""
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.home).close()
        except OSError as error:
            raise SettingsError(
                f"GROUNDWIRE_HOME ({self.home}) cannot be written: {error.strerror}."
            ) from None
        return self.home

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        # Unlike Path's, this does not raise for a user without a home, as in many containers.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111

    @field_validator("sensitivity", mode="before")
    @classmethod
    def _number_from_text(cls, value: object) -> object:
        return parse_sensitivity(value) if isinstance(value, str) else value

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, TomlConfigSettingsSource(settings_cls)


def parse_sensitivity(text: str) -> str | float:
    try:
        return float(text)
    except ValueError:
        return text.lower()


def load_settings(**flags: Any) -> Settings:
    """Reads the settings, or raises `SettingsError`. A flag that is None counts as not given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        where = f"a flag, a GROUNDWIRE_* variable or {SETTINGS_FILE}"
        raise SettingsError(f"In {where}: {describe(error, unknown='setting')}.") from None
    except pydantic_settings.SettingsError as error:  # Its cause may quote a key.
        raise SettingsError(f"A GROUNDWIRE_* variable is not valid JSON: {error}.") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, OSError) as error:
        raise SettingsError(f"{SETTINGS_FILE} cannot be read: {error}.") from None
