"""Servers on loopback: NATS, a trace collector, and ones that refuse or stall."""

import json
import signal
import socket
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from groundwire.nats_server import find_program
from support.waiting import until

PASSWORD = "hunter2secret"


def closed_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def silent_port() -> Iterator[int]:
    """Takes connections, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


class NatsServer:
    """A process. After `kill`, `start` brings it back on the same port with the same data."""

    def __init__(self, folder: Path, *, jetstream: bool = True, **config: Any) -> None:
        """`config` takes the place of the password."""
        self._folder, self._jetstream, self.port = folder, jetstream, closed_port()
        self.config = config or {"authorization": {"user": "tester", "password": PASSWORD}}
        self.url = f"nats://{'' if config else f'tester:{PASSWORD}@'}127.0.0.1:{self.port}"

    def configuration(self, listen: str, store: str) -> str:
        # Left out, the limit follows the free disk, and a small one fails the streams' reservation.
        storage = {"jetstream": {"store_dir": store, "max_file_store": 2**40}}
        config = {"listen": listen} | (storage if self._jetstream else {}) | self.config
        return json.dumps(config, indent=2, ensure_ascii=False)

    def start(self) -> None:
        program = find_program()
        assert program, "nats-server is missing: run `infra/just nats-server`"
        self._folder.mkdir(exist_ok=True)
        log, config = self._folder / "log", self._folder / "server.conf"
        log.write_text("")
        config.write_text(self.configuration(f"127.0.0.1:{self.port}", str(self._folder)))
        self._process = subprocess.Popen([program, "-c", config, "-l", log])
        until(lambda: "Server is ready" in log.read_text() or self._process.poll() is not None)
        assert self._process.poll() is None, log.read_text()

    @property
    def pid(self) -> int:
        return self._process.pid

    def stop(self) -> None:
        """Unlike `kill`, lets it save everything."""
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class _Quiet(BaseHTTPRequestHandler):
    def answer(self, status: int) -> None:
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(handler: type[BaseHTTPRequestHandler]) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def forbidding_server() -> Iterator[str]:
    class Forbid(_Quiet):
        def do_HEAD(self) -> None:
            self.answer(403)

        do_GET = do_HEAD

    with serving(Forbid) as url:
        yield url


class Collector:
    """What an OTLP/HTTP receiver has been sent."""

    def __init__(self) -> None:
        self.url = ""
        self.bodies: list[bytes] = []
        self.metric_bodies: list[bytes] = []
        self.log_bodies: list[bytes] = []

    def evaluations(self, trace_id: str) -> list[dict[str, str | float]]:
        """The attributes of each `gen_ai.evaluation.result` in the trace."""
        return [
            {a.key: getattr(a.value, a.value.WhichOneof("value")) for a in record.attributes}
            for body in list(self.log_bodies)
            for sent in ExportLogsServiceRequest.FromString(body).resource_logs
            for scope in sent.scope_logs
            for record in scope.log_records
            if (record.event_name, record.trace_id.hex()) == ("gen_ai.evaluation.result", trace_id)
        ]

    def metrics(self) -> dict[tuple[str, ...], float]:
        """The latest value, or a histogram's count, by name and attribute values."""
        return {
            (metric.name, *(pair.value.string_value for pair in point.attributes)): (
                point.count if metric.HasField("histogram") else point.as_int or point.as_double
            )
            for body in list(self.metric_bodies)
            for sent in ExportMetricsServiceRequest.FromString(body).resource_metrics
            for scope in sent.scope_metrics
            for metric in scope.metrics
            for point in getattr(metric, metric.WhichOneof("data")).data_points
        }

    def trace(self, trace_id: str) -> list[tuple[str, Span]]:
        """Each span, with the name of the service that sent it."""
        return [
            (attribute.value.string_value, span)
            for body in list(self.bodies)
            for sent in ExportTraceServiceRequest.FromString(body).resource_spans
            for attribute in sent.resource.attributes
            if attribute.key == "service.name"
            for scope in sent.scope_spans
            for span in scope.spans
            if span.trace_id.hex() == trace_id
        ]


@contextmanager
def collecting() -> Iterator[Collector]:
    collector = Collector()

    class Receive(_Quiet):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if self.path == "/v1/traces":
                collector.bodies.append(body)
            elif self.path == "/v1/metrics":
                collector.metric_bodies.append(body)
            elif self.path == "/v1/logs":
                collector.log_bodies.append(body)
            self.answer(200)

    with serving(Receive) as collector.url:
        yield collector
