"""Qdrant's REST API on loopback, over its local mode: the routes that the retriever uses."""

import json
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from pydantic_core import to_json
from qdrant_client import QdrantClient, models

from support.network import serving

KEY = "qdrant-secret"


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
            return client.upsert(name, models.PointsList(**body).points)
        case "POST", "points":
            return client.retrieve(name, body["ids"], body["with_payload"])
        case "POST", "points/delete":
            return client.delete(name, models.PointIdsList(**body))
        case "POST", "points/scroll":
            points, following = client.scroll(name, limit=body["limit"], offset=body.get("offset"))
            return {"points": points, "next_page_offset": following}
        case "POST", "points/query":
            asked = models.QueryRequest(**body)
            return client.query_points(
                name, asked.query, prefetch=asked.prefetch, limit=asked.limit
            )
    raise AssertionError(f"{method} {path}")


@contextmanager
def qdrant_server() -> Iterator[str]:
    client, turn = QdrantClient(":memory:"), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            status, result = 401, None
            if self.headers.get("api-key") == KEY:
                with turn:
                    status, result = (
                        200,
                        _answer(client, self.command, urlsplit(self.path).path, body),
                    )
            self.send_response(status)
            self.end_headers()
            self.wfile.write(to_json({"result": result, "status": "ok", "time": 0}))

        do_GET = do_PUT = do_POST = do_DELETE = respond

        def log_message(self, *_: object) -> None:
            pass

    with closing(client), serving(Handler) as url:
        yield url
