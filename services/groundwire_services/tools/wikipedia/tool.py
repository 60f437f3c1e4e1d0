"""Wikipedia, through the Action API."""

import asyncio
import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import Annotated, Any
from urllib.parse import urlencode, urljoin

from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.languages import Language
from groundwire_services.tools.client.http import Response
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import (
    DeferredError,
    PermanentError,
    ToolFailedError,
    TransientError,
)
from groundwire_services.tools.queries import keywords, plain_query
from groundwire_services.tools.tool import Arguments, LookupTopic, ToolAdapter
from groundwire_services.tools.wikipedia.articles import Hit, as_markdown, best_of, names_to_search
from groundwire_shared.addresses import without_credentials
from groundwire_shared.fairness import current_party
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_URL = "https://{lang}.wikipedia.org/w/api.php"
_QUERY = {"action": "query", "format": "json", "formatversion": "2", "redirects": "1"}
_TEXT = {"prop": "extracts|pageprops|info", "explaintext": "1", "ppprop": "disambiguation"}
_TRANSIENT_CODES = (
    "cirrussearch-too-busy-error",
    "cirrussearch-backend-error",
    "ratelimited",
)
_MAX_LAG_S = 5
"""Wikimedia asks that work for which nobody waits stands back while its databases lag this far."""
_MOST_PAGES = 2


class _UnknownValueError(ToolFailedError):
    """The API does not know the value of a parameter."""


class WikipediaArguments(Arguments):
    """A look-up in Wikipedia."""

    subject: Annotated[str, Field(min_length=1, max_length=300)]
    """The name of a person, place or thing, as an article's title would have it."""
    about: Annotated[str, Field(max_length=1000)] = ""
    """What you want to know. It tells articles of one name apart."""
    language: Language = "en"


@dataclass(frozen=True)
class _Edition:
    """The Wikipedia of one language."""

    url: str
    user_agent: str
    api: ApiSession

    async def search(self, words: str, **more: str) -> list[Hit]:
        if not (words := plain_query(words, most_chars=300)):
            return []
        search = {"generator": "search", "gsrsearch": words, "gsrlimit": "6", "exintro": "1"}
        return [Hit(page["title"], page["text"]) for page in await self._pages(search | more)]

    async def article(self, title: str) -> list[Evidence]:
        """The full text of one article. The API gives only one full text for each request."""
        return [
            Evidence.whole(
                f"Wikipedia: {page['title']}",
                as_markdown(page["text"]),
                title=page["title"],
                url=self._permalink(page["title"], page["revision"]),
            )
            for page in await self._pages({"titles": title})
        ]

    async def _pages(self, query: dict[str, str]) -> Any:
        hints = {"maxlag": str(_MAX_LAG_S)} if current_party().priority == "batch" else {}
        return await self.api.get(
            self.url, _QUERY | _TEXT | query, _read, {"User-Agent": self.user_agent}, hints
        )

    def _permalink(self, title: str, revision: int | None) -> str:
        query = {"title": title.replace(" ", "_")} | ({"oldid": str(revision)} if revision else {})
        return urljoin(without_credentials(self.url), f"index.php?{urlencode(query)}")


async def _look_up(arguments: WikipediaArguments, edition: _Edition) -> list[Evidence]:
    """Finds articles by the names in the arguments, or by keywords if no title has such a name."""
    text = f"{arguments.subject} {arguments.about}"
    names = names_to_search(arguments.subject, arguments.about, arguments.language)
    searches = await asyncio.gather(*map(edition.search, names))
    hits = [hit for found in searches if (hit := best_of(found, text))]
    titles = [hit.title for hit in hits if hit.is_named_in(text)]
    if not titles:
        words = keywords(arguments.about, arguments.subject)
        try:
            loosely = await edition.search(words, gsrqdprofile="perfield_builder_relaxed")
        except _UnknownValueError:  # An edition may lack that profile.
            loosely = await edition.search(" ".join(words.split()[:3]))
        titles = [hit.title for hit in (best_of(loosely, text), *hits) if hit]
    # With no hit at all, the name may still be a redirect.
    titles = titles or [plain_query(arguments.subject, most_chars=200)]
    wanted = filter(None, list(dict.fromkeys(titles))[:_MOST_PAGES])
    return [page for pages in await asyncio.gather(*map(edition.article, wanted)) for page in pages]


def _read(response: Response) -> list[dict[str, Any]]:
    if response.status == 403:
        raise PermanentError(english("causes.client_refused"))
    body = response.json()
    if error := body.get("error"):
        cause = english("causes.reported", error=re.sub(r"[^a-z_-]", "", error["code"])[:60])
        if error["code"] == "maxlag":
            raise DeferredError(cause, response.retry_after_s or _MAX_LAG_S)
        if error["code"] in _TRANSIENT_CODES:
            raise TransientError(cause, response.retry_after_s)
        raise (_UnknownValueError if error["code"] == "badvalue" else ToolFailedError)(cause)
    if not body.keys() & {"query", "batchcomplete"}:
        raise ValueError
    pages = sorted(body.get("query", {}).get("pages", []), key=lambda page: page.get("index", 0))
    return [
        {
            "title": str(page["title"]),
            "text": str(page["extract"]),
            "revision": page.get("lastrevid"),
        }
        for page in pages
        if "pageid" in page and "disambiguation" not in page.get("pageprops", {})
    ]


def _inputs_for(topic: LookupTopic) -> list[WikipediaArguments]:
    subject = topic.subject or " ".join(keywords(topic.text).split()[:2])
    if not subject:
        return []
    return [
        WikipediaArguments(subject=subject[:300], about=topic.text[:1000], language=topic.language)
    ]


def wikipedia(settings: Settings) -> ToolAdapter[WikipediaArguments]:
    url = settings.wikipedia_url.get_secret_value() if settings.wikipedia_url else _URL
    contact = f" ({settings.contact})" if settings.contact else ""
    user_agent = f"Groundwire/{version('groundwire')}{contact} httpx/{version('httpx')}"
    is_anonymous = not contact and ".wikipedia.org/" in url

    async def run(arguments: WikipediaArguments, api: ApiSession) -> list[Evidence]:
        return await _look_up(
            arguments, _Edition(url.replace("{lang}", arguments.language), user_agent, api)
        )

    return ToolAdapter(
        name="wikipedia",
        description="Reads the encyclopedia's articles on a person, place, work, event or idea.",
        input=WikipediaArguments,
        inputs_for=_inputs_for,
        run=run,
        # With a burst of three, these rates stay under Wikimedia's 10 and 200 a minute.
        limits=ToolLimits(
            per_minute=7 if is_anonymous else 190, at_once=3, cache_s=86_400, weight=2
        ),
        warning=Message.of("warnings.no_contact") if is_anonymous else None,
    )
