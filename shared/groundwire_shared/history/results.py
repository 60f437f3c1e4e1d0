"""What the history reads from a result, whatever its kind."""

from typing import get_args

from groundwire_contracts import AskResult, ErrorResult, Report
from groundwire_contracts.history import PublicResult, RunVerdict
from groundwire_contracts.results import Annotation, ChatResult, FaultKind, Result


def public_part(result: Result) -> PublicResult:
    return result.annotation if isinstance(result, ChatResult) else result


def verdict_of(result: PublicResult) -> RunVerdict:
    if isinstance(result, ErrorResult):
        return "error"
    return result.outcome if isinstance(result, AskResult) else result.verdict


def report_of(result: PublicResult) -> Report | None:
    match result:
        case AskResult():
            return result.check
        case Annotation():
            return result.report
    return result if isinstance(result, Report) else None


def kinds_of(result: PublicResult) -> list[FaultKind]:
    """The kinds of fault in the claims. That of a tool call's argument is its verdict."""
    if not (report := report_of(result)):
        return []
    found: set[str | None] = {claim.kind for claim in report.claims}
    found |= {argument.verdict for call in report.tool_calls for argument in call.arguments}
    return [kind for kind in get_args(FaultKind) if kind in found]


def with_run_id(result: PublicResult, run_id: str) -> PublicResult:
    """The result, and the report within it, under another id."""
    named = {"run_id": run_id}
    inner = {name: it.model_copy(update=named) for name, it in result if isinstance(it, Report)}
    return result.model_copy(update=named | inner)
