"""Groundwire checks what a language model says against evidence, and repairs what is wrong.

The names exported here are public. Every module of this package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from groundwire.client import AsyncClient, Client
    from groundwire_contracts import (
        AskRequest,
        AskResult,
        Budget,
        CheckRequest,
        ErrorResult,
        Report,
        Source,
    )
    from groundwire_contracts.errors import (
        BusyError,
        ConflictError,
        GroundwireError,
        InvalidRequestError,
        LimitExceededError,
        ModelUnavailableError,
        SettingsError,
        UnavailableError,
        UnknownCollectionError,
    )

__all__ = [
    "AskRequest",
    "AskResult",
    "AsyncClient",
    "Budget",
    "BusyError",
    "CheckRequest",
    "Client",
    "ConflictError",
    "ErrorResult",
    "GroundwireError",
    "InvalidRequestError",
    "LimitExceededError",
    "ModelUnavailableError",
    "Report",
    "SettingsError",
    "Source",
    "UnavailableError",
    "UnknownCollectionError",
]


def __getattr__(name: str) -> object:
    """Imports on first use, so that `groundwire --help` loads none of it."""
    if name not in __all__:
        raise AttributeError(f"module 'groundwire' has no attribute {name!r}")
    if name.endswith("Client"):
        return getattr(import_module("groundwire.client"), name)
    module = "groundwire_contracts.errors" if name.endswith("Error") else "groundwire_contracts"
    return getattr(import_module(module), name)


def __dir__() -> list[str]:
    return __all__
