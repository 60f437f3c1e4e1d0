"""The settings of the guard. Each is described in `docs/settings.md`."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator
from pydantic_settings import NoDecode

from groundwire_shared.settings.types import phrases


class GuardOptions(BaseModel):
    """What the guard screens for, and with what."""

    forbidden_topics: Annotated[tuple[str, ...], NoDecode, BeforeValidator(phrases)] = ()
    guard_classifier: bool = True
