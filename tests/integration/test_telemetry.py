"""Metrics, span attributes and JSON logs of a replica, as a collector and a log reader get them."""

import asyncio
import json
from collections import Counter
from importlib.metadata import version

from support.bus import Bus
from support.network import collecting
from support.replicas import replica
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE
from support.waiting import until


def attributes(holder) -> dict[str, str]:
    return {pair.key: pair.value.string_value for pair in holder.attributes}


async def test_what_a_router_exports(bus: Bus) -> None:
    await asyncio.gather(bus.start("extractor"), bus.start("verifier", LITERAL_VERIFIER))
    with collecting() as collector:
        otel = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "OTEL_METRIC_EXPORT_INTERVAL": 100}
        settings = {"log_format": "json", "environment": "qa", "metric_tags": "app"}
        with replica("router", bus.url, otel=otel, **settings) as router:
            await bus.publish({"run_id": "a", "answer": TRUE, "sources": [TRUE], "thread_id": "t7"})
            tags = {"app": "shop", "user": "ann"}
            await bus.publish(
                {"run_id": "b", "answer": TRUE, "budget": {"claims": 0}, "tags": tags}
            )
            await bus.publish(b"{", traceparent=f"00-{'ab' * 16}-{'cd' * 8}-01")
            trace_id = (await bus.result("a"))["trace_id"]
            await bus.settled()
            await bus.publish({"run_id": "no-corrector", "answer": FALSE, "fix": True})
            backlog = ("groundwire.backlog", "corrector")
            await asyncio.to_thread(until, lambda: collector.metrics().get(backlog))

    assert Counter(collector.metrics()) >= Counter(
        {
            ("groundwire.verdicts", "grounded"): 1,
            ("groundwire.verdicts", "unchecked", "shop"): 1,
            ("groundwire.backlog", "history"): 2,
            ("groundwire.budgets.spent", "claims"): 1,
            ("groundwire.dead_letters", "router"): 1,
            ("groundwire.run.duration",): 2,
            ("groundwire.stage.duration", "check_requests"): 4,
            ("groundwire.runs.live",): 1,
        }
    )
    carried = {
        "groundwire.service": "router",
        "groundwire.environment": "qa",
        "groundwire.release": version("groundwire"),
        "groundwire.thread_id": "t7",
        "messaging.operation.type": "process",
    }
    spans = [attributes(span) for _, span in collector.trace(trace_id)]
    assert len(spans) == 3, "the request, and the two replies that came back through the workers"
    assert all(carried.items() <= span.items() for span in spans)
    lines = [json.loads(line) for line in router.log.splitlines()]
    [letter] = [line for line in lines if "dead letter" in line["message"]]
    assert (letter["level"], letter["service"], letter["trace_id"]) == (
        "warning",
        "router",
        "ab" * 16,
    )
