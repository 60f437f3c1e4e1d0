"""The settings of the history. Each is described in `docs/settings.md`."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr
from pydantic_settings import NoDecode

from groundwire_contracts.requests import TagName
from groundwire_shared.settings.types import Address, Seconds, listed

_SWITCH = dict.fromkeys(("true", "1"), "on") | dict.fromkeys(("false", "0"), "off")


def _as_mode(given: object) -> object:
    word = str(given).lower().replace("-", "_")
    return _SWITCH.get(word, word)


def _is_database(url: SecretStr) -> SecretStr:
    if not re.match(
        r"postgres(ql)?(\+psycopg)?://|sqlite:///(?!:memory:)[^?]+$", url.get_secret_value()
    ):
        raise ValueError("it must start with postgresql://, or be sqlite:/// and a file's path")
    return url


class HistoryOptions(BaseModel):
    """What is recorded of ended runs, where, and for how long."""

    history: Annotated[Literal["on", "no_text", "off"], BeforeValidator(_as_mode)] = "on"
    history_url: Annotated[Address, AfterValidator(_is_database)] | None = None
    keep_history_s: Annotated[Seconds, Field(ge=1)] = 30 * 24 * 3600
    metric_tags: Annotated[tuple[TagName, ...], NoDecode, BeforeValidator(listed)] = ()
