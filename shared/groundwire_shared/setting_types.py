"""Kinds of value that several settings take."""

import re
from typing import Annotated

from pydantic import AfterValidator, SecretStr


def listed(value: object) -> object:
    """A variable holds a list as words between commas."""
    return re.findall(r"[^,\s]+", value) if isinstance(value, str) else value


def _is_http(url: SecretStr) -> SecretStr:
    if not re.match(r"https?://\S+$", url.get_secret_value()):
        raise ValueError("it must start with http:// or https://")
    return url


Address = Annotated[SecretStr, AfterValidator(_is_http)]
"""Secret, since it may hold a password."""
