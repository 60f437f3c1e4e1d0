"""Each verdict as `gen_ai.evaluation.result`, as a collector or an application receives it."""

import asyncio
import json
import sys

import pytest
from support.bus import Bus
from support.hotel import FALSE, TRUE, example
from support.network import collecting
from support.processes import run
from support.replicas import replica
from support.stand_ins import LITERAL_VERIFIER
from support.waiting import until

LABEL, VALUE = "gen_ai.evaluation.score.label", "gen_ai.evaluation.score.value"
OWN_PROVIDER = """
from opentelemetry.logs import set_logger_provider
from opentelemetry.sdk.logs import LoggerProvider, export

(provider := LoggerProvider()).add_log_record_processor(
    export.SimpleLogRecordProcessor(export.ConsoleLogRecordExporter())
)
set_logger_provider(provider)
"""


async def test_a_router_emits_one_event_for_each_run_in_its_callers_trace(bus: Bus) -> None:
    await asyncio.gather(bus.start("extractor"), bus.start("verifier", LITERAL_VERIFIER))
    requests = {
        "a" * 32: {"answer": TRUE, "sources": [TRUE]},
        "b" * 32: {"answer": FALSE, "sources": [TRUE]},
        "c" * 32: {"answer": TRUE, "budget": {"claims": 0}},
    }
    with collecting() as collector:
        otel = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "OTEL_BLRP_SCHEDULE_DELAY": 50}
        with replica("router", bus.url, otel=otel):
            for name, request in requests.items():
                parent = f"00-{name}-{'cd' * 8}-01"
                await bus.publish({"run_id": name, **request}, traceparent=parent)
            await asyncio.to_thread(until, lambda: all(map(collector.evaluations, requests)))

    [true], [false], [unchecked] = map(collector.evaluations, requests)
    assert true == {
        "gen_ai.evaluation.name": "groundedness",
        LABEL: "grounded",
        VALUE: pytest.approx(0.99),
        "groundwire.run_id": "a" * 32,
    }
    assert (false[LABEL], false[VALUE]) == ("hallucinated", pytest.approx(0.01))
    assert "gen_ai.evaluation.explanation" not in false
    assert (unchecked[LABEL], unchecked.get(VALUE)) == ("unchecked", None)


def test_the_example_exports_its_verdict_and_with_content_its_reason() -> None:
    code = example("OpenTelemetry") + "print(report.trace_id)"
    with collecting() as collector:
        variables = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "GROUNDWIRE_TRACE_CONTENT": True}
        done = run(sys.executable, "-c", code, **variables)
    assert done.stderr == ""
    [event] = collector.evaluations(done.stdout.strip())
    assert event["gen_ai.evaluation.explanation"] == "The source says 40."


def test_an_applications_own_provider_gets_the_event() -> None:
    done = run(sys.executable, "-c", OWN_PROVIDER + example("OpenTelemetry"))
    event = json.loads(done.stdout)
    assert event["event_name"] == "gen_ai.evaluation.result"
    assert event["attributes"][LABEL] == "hallucinated"
