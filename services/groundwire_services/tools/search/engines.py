"""How each search service is asked, and how its reply is read."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from groundwire_contracts.internal.messages import Message
from groundwire_services.tools.client.http import Response
from groundwire_services.tools.errors import PermanentError, ToolFailedError, TransientError
from groundwire_shared.lang import english

Fields = dict[str, str]
SearchResults = list[list[str]]
"""The URL, title and snippet of each result."""

_MOST_RESULTS = 6


@dataclass(frozen=True)
class Engine:
    """One search provider's API."""

    url: str | None
    """None if the operator has to give it."""
    request: Callable[[str, str, str], tuple[Fields, Fields]]
    """Builds the query parameters and headers from the words, the language and the key."""
    read: Callable[[Response], SearchResults]
    cache_s: float = 3600


def _ask_serpapi(words: str, language: str, key: str) -> tuple[Fields, Fields]:
    return {"engine": "google", "q": words, "hl": language, "api_key": key}, {}


def _read_serpapi(response: Response) -> SearchResults:
    if response.status == 429 and "run out of searches" in response.text:
        raise PermanentError(english("causes.quota"))
    body = response.json()
    # An empty search has an `error` too, so only the status tells.
    if body["search_metadata"]["status"] != "Success":
        raise TransientError(english("causes.search_unfinished"))
    boxes = body.get("answer_box", [])
    found = [*(boxes if isinstance(boxes, list) else [boxes]), *body.get("organic_results", [])]
    return _results(found, "link", "snippet")


def _ask_searxng(words: str, language: str, _: str) -> tuple[Fields, Fields]:
    return {"q": words, "format": "json", "language": language}, {"Accept-Language": language}


def _read_searxng(response: Response) -> SearchResults:
    if response.status == 403:
        raise PermanentError(english("causes.json_refused"))
    body = response.json()
    if not body["results"] and body.get("unresponsive_engines"):
        raise TransientError(english("causes.engines_silent"))
    return _results(body["results"], "url", "content")


def _ask_brave(words: str, language: str, key: str) -> tuple[Fields, Fields]:
    literally = {"operators": "false", "spellcheck": "false", "text_decorations": "false"}
    query = {"q": words, "search_lang": language, "count": "10", **literally}
    return query, {"X-Subscription-Token": key, "Accept": "application/json"}


def _read_brave(response: Response) -> SearchResults:
    if response.status == 402 or (response.status == 429 and "QUOTA_LIMITED" in response.text):
        raise PermanentError(english("causes.quota"))
    if response.status == 422 and "SUBSCRIPTION_TOKEN" in response.text:
        raise PermanentError(response.cause(Message.of("causes.key_refused")))
    if response.status == 429:  # The header's first number is for the per-second limit.
        reset = re.match(r"\d{1,6}", response.headers.get("x-ratelimit-reset", "")) or ["1"]
        raise TransientError(
            response.cause(Message.of("causes.rate_limited")),
            response.retry_after_s or max(1, int(reset[0])),
        )
    body = response.json()
    if body["type"] != "search":
        raise ToolFailedError(english("causes.reported_error"))
    return _results(body.get("web", {}).get("results", []), "url", "description")


def _results(found: list[dict[str, Any]], address: str, snippet: str) -> SearchResults:
    return [
        [result[address], _plain(result.get("title")), _plain(result[snippet])]
        for result in found
        if result.get(snippet)
        and re.fullmatch(r"https?://[^\s/\[\]]+\S*", result.get(address) or "")
    ][:_MOST_RESULTS]


def _plain(fragment: str | None) -> str:
    return " ".join(html.unescape(re.sub(r"</?[a-z]+[^<>]*>", "", fragment or "")).split())


ENGINES = {
    "serpapi": Engine("https://serpapi.com/search.json", _ask_serpapi, _read_serpapi),
    "searxng": Engine(None, _ask_searxng, _read_searxng),
    # Brave lets only some of its plans store results.
    "brave": Engine(
        "https://api.search.brave.com/res/v1/web/search", _ask_brave, _read_brave, cache_s=0
    ),
}
