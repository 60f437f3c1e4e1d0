"""The settings for tools. Each is described in `docs/settings.md`."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from groundwire_contracts.base import Strict
from groundwire_contracts.internal.chunks import CALCULATOR
from groundwire_contracts.requests import ToolName
from groundwire_shared.settings.types import SecretUrl, listed

LONGEST_CACHE_S = 30 * 24 * 3600


def _fits_a_header(contact: str) -> str:
    if not (contact.isascii() and contact.isprintable()) or {"(", ")"} & set(contact):
        raise ValueError("it must be an e-mail address or a URL, in ASCII")
    return contact.strip()


class ToolTuning(Strict):
    """Overrides of one tool's limits. A field that is left out keeps the tool's default."""

    per_minute: Annotated[float, Field(gt=0, le=10**9)] | None = None
    at_once: Annotated[int, Field(ge=1, le=1000)] | None = None
    cache_s: Annotated[float, Field(ge=0, le=LONGEST_CACHE_S)] | None = None
    weight: Annotated[float, Field(gt=0, le=1000)] | None = None
    timeout_s: Annotated[float, Field(gt=0, le=3600)] | None = None
    max_bytes: PositiveInt | None = None


class ToolOptions(BaseModel):
    """The enabled tools, and their addresses and keys."""

    tools: Annotated[tuple[ToolName, ...], NoDecode, BeforeValidator(listed)] = ()
    tool_tuning: dict[ToolName, ToolTuning] = {}
    consensus: Annotated[float, Field(gt=0, le=1)] = 0.6

    contact: Annotated[str, AfterValidator(_fits_a_header)] | None = None
    wikipedia_url: SecretUrl | None = None
    wolfram_url: SecretUrl | None = None
    wolfram_key: SecretStr | None = None
    search_provider: Literal["serpapi", "searxng", "brave"] | None = None
    search_url: SecretUrl | None = None
    search_key: SecretStr | None = None

    @property
    def enabled_tools(self) -> list[str]:
        """The operator's tools and the calculator, which is local and so always on."""
        return list(dict.fromkeys([*self.tools, CALCULATOR]))
