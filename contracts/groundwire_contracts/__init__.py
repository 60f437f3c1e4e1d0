"""The public messages. These names are public; the modules of this package are not."""

from groundwire_contracts.requests import AskRequest, Budget, CheckRequest, Source
from groundwire_contracts.results import (
    AskResult,
    Claim,
    Correction,
    Edit,
    Error,
    ErrorResult,
    Evidence,
    Report,
    SecondOpinion,
    Span,
    StageUsage,
    Step,
    Usage,
)
from groundwire_contracts.tools import Tool

__all__ = [
    "AskRequest",
    "AskResult",
    "Budget",
    "CheckRequest",
    "Claim",
    "Correction",
    "Edit",
    "Error",
    "ErrorResult",
    "Evidence",
    "Report",
    "SecondOpinion",
    "Source",
    "Span",
    "StageUsage",
    "Step",
    "Tool",
    "Usage",
]
