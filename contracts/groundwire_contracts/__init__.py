"""The public messages. These names are public; the modules of this package are not."""

from groundwire_contracts.requests import Budget, CheckRequest, Source
from groundwire_contracts.results import (
    Claim,
    Correction,
    Edit,
    Error,
    ErrorResult,
    Evidence,
    Report,
    Span,
    Usage,
)

__all__ = [
    "Budget",
    "CheckRequest",
    "Claim",
    "Correction",
    "Edit",
    "Error",
    "ErrorResult",
    "Evidence",
    "Report",
    "Source",
    "Span",
    "Usage",
]
