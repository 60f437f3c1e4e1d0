"""Groundwire checks what a language model says against evidence, and repairs what is wrong.

The names exported here are public, and so are those that `testing` and the modules of
`integrations` export. Every other module of this package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from groundwire.async_client import AsyncClient
    from groundwire.client import Client
    from groundwire_contracts import (
        AskRequest,
        AskResult,
        Budget,
        CheckRequest,
        ErrorResult,
        Report,
        Source,
    )
    from groundwire_contracts.collections import CollectionInfo, DocumentInfo, IngestReport
    from groundwire_contracts.errors import (
        BusyError,
        ConflictError,
        GroundwireError,
        InvalidRequestError,
        LimitExceededError,
        ModelUnavailableError,
        NotFoundError,
        SettingsError,
        UnavailableError,
        UnknownCollectionError,
        UnknownProfileError,
    )
    from groundwire_contracts.history import (
        GivenFeedback,
        HistoryStats,
        RunPage,
        RunRecord,
        RunSummary,
    )

__all__ = [
    "AskRequest",
    "AskResult",
    "AsyncClient",
    "Budget",
    "BusyError",
    "CheckRequest",
    "Client",
    "CollectionInfo",
    "ConflictError",
    "DocumentInfo",
    "ErrorResult",
    "GivenFeedback",
    "GroundwireError",
    "HistoryStats",
    "IngestReport",
    "InvalidRequestError",
    "LimitExceededError",
    "ModelUnavailableError",
    "NotFoundError",
    "Report",
    "RunPage",
    "RunRecord",
    "RunSummary",
    "SettingsError",
    "Source",
    "UnavailableError",
    "UnknownCollectionError",
    "UnknownProfileError",
]
_MODULES = {
    "AsyncClient": "groundwire.async_client",
    "Client": "groundwire.client",
    "Error": "groundwire_contracts.errors",
    "Info": "groundwire_contracts.collections",
    "IngestReport": "groundwire_contracts.collections",
} | dict.fromkeys(
    ("GivenFeedback", "HistoryStats", "RunPage", "RunRecord", "RunSummary"),
    "groundwire_contracts.history",
)


def __getattr__(name: str) -> object:
    """Imports on first use, so that `groundwire --help` loads none of it."""
    if name not in __all__:
        raise AttributeError(f"module 'groundwire' has no attribute {name!r}")
    modules = (module for ending, module in _MODULES.items() if name.endswith(ending))
    return getattr(import_module(next(modules, "groundwire_contracts")), name)


def __dir__() -> list[str]:
    return __all__
