"""Verdicts as OpenTelemetry's `gen_ai.evaluation.result` events."""

import time
from functools import cache
from importlib import import_module
from typing import Any

from groundwire_contracts import AskResult, ErrorResult, Report
from groundwire_contracts.results import ChatResult, Result
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry.export import LOGS, RELEASE, exporter_for, resource_of

Attributes = dict[str, str | float]


def record_evaluation(result: Result, settings: Settings) -> None:
    """Emits the result's verdict under the current span. A refused question has none."""
    if outcome := _outcome(result, settings.trace_content):
        _logger(settings.environment).emit(
            timestamp=time.time_ns(),
            event_name="gen_ai.evaluation.result",
            attributes={
                "gen_ai.evaluation.name": "groundedness",
                "groundwire.run_id": result.run_id or "",
                **outcome,
            },
        )


def _outcome(result: Result, with_content: bool) -> Attributes:
    match result:
        case ErrorResult():
            return {"error.type": result.error.code}
        case Report():
            return _scores(result.verdict, result, with_content)
        case AskResult(check=Report() as report):
            return _scores(report.verdict, report, with_content)
        case ChatResult(annotation=annotation):
            return _scores(annotation.verdict, annotation.report, with_content)
    return {}


def _scores(verdict: str, report: Report | None, with_content: bool) -> Attributes:
    scores: Attributes = {"gen_ai.evaluation.score.label": verdict}
    if report and report.risk is not None and verdict in ("grounded", "hallucinated"):
        scores["gen_ai.evaluation.score.value"] = 1 - report.risk
    claims = report.claims if report and with_content else []  # A reason quotes users' text.
    if reasons := [claim.reason for claim in claims if claim.verdict != "supported"]:
        scores["gen_ai.evaluation.explanation"] = " ".join(dict.fromkeys(reasons))
    return scores


def _logger(environment: str) -> Any:
    # An application that has set up OpenTelemetry's logs gets our events in its own pipeline.
    provider = import_module(f"opentelemetry.{LOGS}").get_logger_provider()
    if type(provider).__name__ == "ProxyLoggerProvider":  # The class is not exported.
        provider = _own_provider(environment) or provider
    return provider.get_logger("groundwire", RELEASE)


@cache
def _own_provider(environment: str) -> Any:
    if not (exporter := exporter_for("logs")):
        return None
    sdk = import_module(f"opentelemetry.sdk.{LOGS}")
    export = import_module(f"opentelemetry.sdk.{LOGS}.export")
    provider = sdk.LoggerProvider(resource=resource_of("router", environment))
    provider.add_log_record_processor(export.BatchLogRecordProcessor(exporter))
    return provider
