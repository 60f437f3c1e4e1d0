"""An assertion for the tests of an application that uses a language model."""

from contextlib import nullcontext
from typing import Unpack

from groundwire.client import Client
from groundwire.failed_claims import failed_claims
from groundwire.options import CheckOptions, Sources
from groundwire_contracts import Report

__all__ = ["assert_grounded"]


def assert_grounded(
    answer: str | None,
    sources: Sources = (),
    *,
    client: Client | None = None,
    **options: Unpack[CheckOptions],
) -> Report:
    """Fails if a claim of the answer is false or could not be checked. Returns the report."""
    __tracebackhide__ = True  # pytest then points at the caller's line.
    with nullcontext(client) if client else Client() as checking:
        report = checking.check(answer, sources, **options)
    if report.verdict not in ("grounded", "no_claims"):
        raise AssertionError(f"The answer is {report.verdict}.\n{failed_claims(report)}")
    return report
