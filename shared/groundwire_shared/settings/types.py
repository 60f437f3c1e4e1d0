"""Kinds of value that several settings take."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, SecretStr

Seconds = Annotated[float, Field(gt=0, le=10**9)]


def listed(value: object) -> object:
    """Splits a variable's text into words, at commas and spaces."""
    return re.findall(r"[^,\s]+", value) if isinstance(value, str) else value


def phrases(value: object) -> object:
    """Splits a variable's text at commas only, so that an item may have several words."""
    return re.findall(r"[^,\s](?:[^,]*[^,\s])?", value) if isinstance(value, str) else value


def _stripped(secret: SecretStr) -> SecretStr:
    return SecretStr(secret.get_secret_value().strip())


def _is_http(url: SecretStr) -> SecretStr:
    if not re.match(r"https?://\S+$", url.get_secret_value()):
        raise ValueError("it must start with http:// or https://")
    return url


Address = Annotated[SecretStr, AfterValidator(_stripped)]
"""A server's address, without the line break that ends a secret made from a file."""

SecretUrl = Annotated[Address, AfterValidator(_is_http)]
"""An HTTP URL. It is kept secret, since it may hold a password."""
