"""The three ways in which a message treats fields that it does not know."""

from pydantic import BaseModel, ConfigDict


class Strict(BaseModel):
    """Written by a caller: an unknown field is most likely a typing mistake, so it is refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class _Aliased(BaseModel):
    """A model whose renamed fields keep their old names, as aliases, on the wire and in storage."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class Tolerant(_Aliased):
    """Written by Groundwire: an unknown field comes from a newer release, so it is ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore", use_attribute_docstrings=True)


class Relayed(_Aliased):
    """Stored and read back by the router: what a newer replica added is kept for it."""

    model_config = ConfigDict(frozen=True, extra="allow", use_attribute_docstrings=True)


def is_unset(value: object) -> bool:
    """Whether a new field has nothing to say. It is then left out, as earlier releases expect."""
    return not value
