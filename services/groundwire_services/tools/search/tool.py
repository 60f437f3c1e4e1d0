"""Web search. Only the snippets are read: no page of a result is ever fetched."""

from typing import Annotated

from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.errors import SettingsError
from groundwire_contracts.languages import Language
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.queries import key_words, plain_query
from groundwire_services.tools.search.engines import ENGINES
from groundwire_services.tools.tool import Arguments, ToolAdapter, Topic
from groundwire_shared.settings import Settings

_LONGEST = 400


class Search(Arguments):
    query: Annotated[str, Field(min_length=1, max_length=_LONGEST)]
    """Plain words. Operators have no effect."""
    language: Language = "en"


def _inputs_for(topic: Topic) -> list[Search]:
    words = topic.text if topic.is_question else key_words(topic.text, topic.subject)
    query = plain_query(words, most_chars=_LONGEST)
    return [Search(query=query, language=topic.language)] if query else []


def search(settings: Settings) -> ToolAdapter[Search]:
    if not settings.search_provider:
        raise SettingsError(
            "The tool search needs GROUNDWIRE_SEARCH_PROVIDER: serpapi, searxng or brave."
        )
    engine = ENGINES[settings.search_provider]
    url = settings.search_url.get_secret_value() if settings.search_url else engine.url
    key = settings.search_key.get_secret_value().strip() if settings.search_key else ""
    if not url or (engine.url and not key):
        lacking = "GROUNDWIRE_SEARCH_KEY" if url else "GROUNDWIRE_SEARCH_URL"
        raise SettingsError(f"A search through {settings.search_provider} needs {lacking}.")
    address = url if engine.url else url.rstrip("/").removesuffix("/search") + "/search"

    async def run(asked: Search, line: ApiSession) -> list[Evidence]:
        if not (words := plain_query(asked.query, most_chars=_LONGEST)):
            return []
        query, headers = engine.request(words, asked.language, key)
        return [
            Evidence.whole(link, snippet, title=title or None, url=link)
            for link, title, snippet in await line.get(address, query, engine.read, headers)
        ]

    return ToolAdapter(
        name="search",
        description="Searches the web, and gives the snippets of the first results.",
        input=Search,
        inputs_for=_inputs_for,
        run=run,
        terms=ToolLimits(
            per_minute=55, at_once=1, cache_s=3600
        ),  # Brave's least plan: one a second.
    )
