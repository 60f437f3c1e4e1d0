"""Spans as a collector receives them."""

import json
from pathlib import Path

import pytest
from support.network import collecting
from support.processes import Served, groundwire
from support.waiting import until

PRIVATE = "Zanzibar"
EVERYONE = {f"groundwire-{n}" for n in ("client", "router", "extractor", "verifier", "corrector")}


def test_one_trace_goes_through_every_service_and_holds_no_text(served: Served) -> None:
    Path("source.txt").write_text(f"The {PRIVATE} hotel has 40 rooms.")
    done = groundwire(
        *("check", "--text", f"The {PRIVATE} hotel has 400 rooms.", "--source", "source.txt"),
        *("--question", f"How large is the {PRIVATE} hotel?", "--fix", "--json"),
        OTEL_EXPORTER_OTLP_ENDPOINT=served.collector.url,
        GROUNDWIRE_LOG_LEVEL="debug",
    )
    trace_id = json.loads(done.stdout)["trace_id"]

    def is_one_whole_tree() -> bool:
        spans = served.collector.trace(trace_id)
        ids = {span.span_id for _, span in spans}
        roots = [service for service, span in spans if span.parent_span_id not in ids]
        services = {service for service, _ in spans}
        return services == EVERYONE | {"groundwire-history"} and roots == ["groundwire-client"]

    until(is_one_whole_tree)
    assert not any(PRIVATE.encode() in body for body in served.collector.bodies)
    assert PRIVATE not in served.serve.log + done.stderr


@pytest.mark.parametrize("with_content", [False, True])
def test_embedded_spans_hold_text_only_when_that_is_switched_on(with_content: bool) -> None:
    with collecting() as collector:
        done = groundwire(
            *("check", "--text", f"{PRIVATE} is an island.", "--json"),
            OTEL_EXPORTER_OTLP_ENDPOINT=collector.url,
            GROUNDWIRE_TRACE_CONTENT=with_content,
        )
    services = {service for service, _ in collector.trace(json.loads(done.stdout)["trace_id"])}
    assert (services, done.stderr) == (EVERYONE - {"groundwire-corrector"}, "")
    assert any(PRIVATE.encode() in body for body in collector.bodies) == with_content
