"""Which results have a `gen_ai.evaluation.result`, and what it says."""

import pytest
from opentelemetry.sdk.logs import LoggerProvider, export

from groundwire_contracts import AskResult, Error, ErrorResult, Report
from groundwire_contracts.results import Annotation, ChatResult
from groundwire_shared.settings import load_settings
from groundwire_shared.telemetry.evaluations import record_evaluation

LABEL, VALUE = "gen_ai.evaluation.score.label", "gen_ai.evaluation.score.value"
REPORT = Report(run_id="r", verdict="grounded", risk=0.25, trust=None, faithfulness=1, claims=[])
GROUNDED = {LABEL: "grounded", VALUE: 0.75}


def proxied(verdict):
    said = Annotation(
        run_id="r", policy="annotate", action="passed", verdict=verdict, report=REPORT
    )
    return ChatResult(run_id="r", status=200, raw=[], answer="", annotation=said)


@pytest.mark.parametrize(
    ("result", "events"),
    [
        (AskResult(run_id="r", outcome="answered", answer="Yes.", check=REPORT), [GROUNDED]),
        (AskResult(run_id="r", outcome="refused", answer="No."), []),
        (proxied("grounded"), [GROUNDED]),
        (proxied("unchecked"), [{LABEL: "unchecked"}]),
        (
            ErrorResult(run_id="r", error=Error(code="busy", message="Hm.")),
            [{"error.type": "busy"}],
        ),
    ],
)
def test_the_event_of_a_result(monkeypatch, result, events):
    provider, exporter = LoggerProvider(shutdown_on_exit=False), export.InMemoryLogRecordExporter()
    provider.add_log_record_processor(export.SimpleLogRecordProcessor(exporter))
    monkeypatch.setattr("opentelemetry.logs.get_logger_provider", lambda: provider)
    record_evaluation(result, load_settings())
    always = {"gen_ai.evaluation.name": "groundedness", "groundwire.run_id": "r"}
    emitted = [dict(each.log_record.attributes) for each in exporter.get_finished_logs()]
    assert emitted == [always | event for event in events]
