"""Qdrant's REST API on loopback, over its local mode: the routes that the retriever uses."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from random import random
from urllib.parse import urlsplit

from pydantic_core import to_json
from qdrant_client import QdrantClient, models

from support.network import serving

KEY = "qdrant-secret"


@dataclass(frozen=True)
class Refusal:
    status: int
    error: str = ""
    headers: dict[str, str] = field(default_factory=dict)


Before = Callable[[BaseHTTPRequestHandler], Refusal | None]
"""Sees each request before the server does, and may hold it up or refuse it."""


def _query(client: QdrantClient, name: str, asked: models.QueryRequest) -> object:
    if not asked.prefetch:
        return client.query_batch_points(name, [asked])[0]
    # The server leaves the ties of a fusion in any order, where the local mode keeps theirs.
    fused = client.query_points(name, asked.query, prefetch=asked.prefetch, limit=10**6).points
    return {"points": sorted(fused, key=lambda point: (-point.score, random()))[: asked.limit]}


def _answer(client: QdrantClient, method: str, path: str, body: dict) -> object:
    _, _, name, *rest = path.split("/")
    match method, "/".join(rest):
        case "GET", "exists":
            return {"exists": client.collection_exists(name)}
        case "PUT", "":
            asked = models.CreateCollection(**body)
            return client.create_collection(name, asked.vectors, asked.sparse_vectors)
        case "DELETE", "":
            return client.delete_collection(name)
        case "PUT", "points":
            asked = models.PointsList(**body)
            return client.upsert(name, asked.points, update_filter=asked.update_filter)
        case "POST", "points":
            return client.retrieve(name, body["ids"], body["with_payload"])
        case "POST", "points/delete":
            return client.delete(name, models.PointIdsList(**body))
        case "POST", "points/scroll":
            points, following = client.scroll(name, limit=body["limit"], offset=body.get("offset"))
            return {"points": points, "next_page_offset": following}
        case "POST", "points/query":
            return _query(client, name, models.QueryRequest(**body))
        case "POST", "points/query/batch":
            return [_query(client, name, s) for s in models.QueryRequestBatch(**body).searches]
    raise AssertionError(f"{method} {path}")


@contextmanager
def qdrant_server(before: Before = lambda _: None) -> Iterator[str]:
    client, turn = QdrantClient(":memory:"), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            if self.headers.get("api-key") != KEY:
                return self.refuse(Refusal(401, "Invalid API key or JWT"))
            if refusal := before(self):
                return self.refuse(refusal)
            try:
                with turn:
                    result = _answer(client, self.command, urlsplit(self.path).path, body)
            except ValueError as error:
                return self.refuse(Refusal(409 if "exists" in str(error) else 404, str(error)))
            return self.send(200, {}, result=result, status="ok")

        def refuse(self, refusal: Refusal) -> None:
            self.send(refusal.status, refusal.headers, status={"error": refusal.error})

        def send(self, code: int, headers: dict[str, str], **body: object) -> None:
            self.send_response(code)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(to_json(body | {"time": 0}))

        do_GET = do_PUT = do_POST = do_DELETE = respond

        def log_message(self, *_: object) -> None:
            pass

    with closing(client), serving(Handler) as url:
        yield url
