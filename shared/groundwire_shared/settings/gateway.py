"""The settings of the gateway and the proxy. Each is described in `docs/settings.md`."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, NonNegativeInt, PositiveInt, SecretStr
from pydantic_settings import NoDecode

from groundwire_contracts.requests import OnUnchecked, Policy
from groundwire_shared.settings.types import Seconds, SecretUrl, listed

Key = Annotated[SecretStr, Field(min_length=1)]
Keys = Annotated[tuple[Key, ...], NoDecode, BeforeValidator(listed)]


class GatewayOptions(BaseModel):
    """The HTTP server, its keys, and the proxy."""

    http_host: str = "127.0.0.1"
    http_port: Annotated[int, Field(ge=0, le=65535)] = 8080
    http_per_minute: PositiveInt = 6000
    http_max_bytes: PositiveInt = 16_000_000
    http_drain_s: Annotated[int, Field(ge=0, le=86_400)] = 25
    http_upload_parsers: PositiveInt = 2
    http_queued_uploads: NonNegativeInt = 8
    api_keys: Keys = ()
    review_keys: Keys = ()
    document_keys: Keys = ()

    proxy_policy: Policy = "annotate"
    proxy_on_unchecked: OnUnchecked | None = None
    proxy_policy_locked: bool = False
    proxy_block_calls: bool = False
    proxy_check_s: Seconds = 30
    proxy_timeout_s: Annotated[float, Field(gt=0, le=86_400)] | None = None
    anthropic_url: SecretUrl | None = None
    anthropic_key: SecretStr | None = None
