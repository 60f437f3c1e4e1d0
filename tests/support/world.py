"""Outside services on loopback, each with the faults that the real one is known for."""

import json
import math
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from groundwire_shared.text.words import terms_of
from support.network import serving


@dataclass(frozen=True)
class Reply:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    path: str
    query: dict
    headers: dict
    at: float


class Service:
    """Gives its scripted replies first, and then behaves."""

    def __init__(self, behave: Callable[[Request], Reply]) -> None:
        self.url, self.behave, self.script, self.received = "", behave, [], []
        self.under_way = self.most_at_once = 0
        self.lock = threading.Lock()

    def reply_to(self, request: Request) -> Reply:
        with self.lock:
            self.received.append(request)
            self.under_way += 1
            self.most_at_once = max(self.most_at_once, self.under_way)
            scripted = self.script.pop(0) if self.script else None
        try:
            return scripted or self.behave(request)
        finally:
            with self.lock:
                self.under_way -= 1

    def asked(self, parameter: str) -> list[str]:
        return [
            received.query[parameter] for received in self.received if parameter in received.query
        ]


@contextmanager
def service(behave: Callable[[Request], Reply]) -> Iterator[Service]:
    served = Service(behave)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            address = urlsplit(self.path)
            query = dict(parse_qsl(address.query))
            reply = served.reply_to(Request(address.path, query, dict(self.headers), time.time()))
            self.send_response(reply.status)
            self.send_header("Set-Cookie", "visitor=1; Path=/")  # As Wikipedia does.
            for name, value in reply.headers.items():
                self.send_header(name, value)
            body = reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
            with suppress(ConnectionError):
                self.end_headers()
                self.wfile.write(body.encode())

        def log_message(self, *_: object) -> None:
            pass

    with serving(Handler) as served.url:
        yield served


class Wikipedia:
    """The Action API. A text that has "may refer to" is a disambiguation page."""

    def __init__(self, pages: dict[str, str], redirects: dict[str, str] | None = None) -> None:
        self.pages, self.redirects = pages, redirects or {}
        self._ids = {title: number for number, title in enumerate(pages, start=1)}
        self._terms = {title: Counter(terms_of(f"{title} {text}")) for title, text in pages.items()}

    def __call__(self, request: Request) -> Reply:
        query = request.query
        if not re.match(r"\S+/\S+ \(.+\) \S+", request.headers.get("User-Agent", "")):
            return Reply("Please set a user-agent", 403)
        if len(query.get("gsrsearch", "")) > 300:
            return Reply({"error": {"code": "cirrussearch-query-too-long", "info": "Too long."}})
        if "titles" in query:
            title = query["titles"]
            titles = [self.redirects.get(title, title) if "redirects" in query else title]
        else:
            titles = self._search(query["gsrsearch"], "gsrqdprofile" in query)
            titles = titles[: int(query["gsrlimit"])]
        pages = [self._page(title, rank, query) for rank, title in enumerate(titles, start=1)]
        pages.sort(key=lambda page: page.get("pageid", 0))
        return Reply({"batchcomplete": True} | ({"query": {"pages": pages}} if pages else {}))

    def _search(self, words: str, is_relaxed: bool) -> list[str]:
        excluded = set(terms_of(" ".join(re.findall(r"(?<!\S)[-!](\w+)", words))))
        terms = set(terms_of(words)) - excluded
        needed = len(terms)
        if is_relaxed and needed > 3:
            needed = needed - 1 if needed <= 5 else needed // 2
        holders = {term: sum(term in own for own in self._terms.values()) for term in terms}

        def score(title: str) -> float:
            own, named = self._terms[title], set(terms_of(title))
            return sum(
                math.log(1 + len(self.pages) / holders[term])
                * (own[term] / (own[term] + 1.2) + (term in named))
                for term in terms & own.keys()
            )

        hits = [
            title
            for title, own in self._terms.items()
            if terms and len(terms & own.keys()) >= needed and not excluded & own.keys()
        ]
        return sorted(hits, key=score, reverse=True)

    def _page(self, title: str, rank: int, query: dict) -> dict:
        if title not in self.pages:
            return {"ns": 0, "title": title, "missing": True}
        text, number = self.pages[title], self._ids[title]
        page = {
            "pageid": number,
            "ns": 0,
            "title": title,
            "index": rank,
            "lastrevid": 1000 + number,
        }
        if "exintro" in query or rank == 1:
            page["extract"] = text.partition("\n==")[0].strip() if "exintro" in query else text
        return page | ({"pageprops": {"disambiguation": ""}} if "may refer to" in text else {})


def wolfram_result(understood: str, answer: str) -> Reply:
    pods = [
        {"title": "Input interpretation", "id": "Input", "subpods": [{"plaintext": understood}]},
        {"title": "Plot", "id": "Plot", "subpods": [{"plaintext": ""}]},
        {"title": "Result", "id": "Data", "primary": True, "subpods": [{"plaintext": answer}]},
    ]
    return Reply({"queryresult": {"success": True, "error": False, "numpods": 3, "pods": pods}})


def search_results(provider: str, snippets: dict[str, str]) -> Reply:
    """`snippets` are by address."""
    address, snippet = {"serpapi": ("link", "snippet"), "searxng": ("url", "content")}.get(
        provider, ("url", "description")
    )
    found = [{"title": "A page", address: url, snippet: text} for url, text in snippets.items()]
    if provider == "searxng":
        return Reply({"results": found, "answers": [], "unresponsive_engines": []})
    if provider == "brave":
        return Reply({"type": "search"} | ({"web": {"results": found}} if found else {}))
    rest = {"organic_results": found} if found else {"error": "Google hasn't returned any results."}
    return Reply({"search_metadata": {"status": "Success"}} | rest)
