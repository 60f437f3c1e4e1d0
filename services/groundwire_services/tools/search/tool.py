"""Web search. Only the snippets are read: no page of a result is ever fetched."""

from typing import Annotated

from pydantic import Field

from groundwire_contracts import Evidence
from groundwire_contracts.errors import SettingsError
from groundwire_contracts.languages import Language
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.queries import keywords, plain_query
from groundwire_services.tools.search.engines import ENGINES
from groundwire_services.tools.tool import Arguments, LookupTopic, ToolAdapter
from groundwire_shared.settings import Settings

_LONGEST = 400


class SearchArguments(Arguments):
    """A web search."""

    query: Annotated[str, Field(min_length=1, max_length=_LONGEST)]
    """Plain words. Operators have no effect."""
    language: Language = "en"


def _inputs_for(topic: LookupTopic) -> list[SearchArguments]:
    words = topic.text if topic.is_question else keywords(topic.text, topic.subject)
    query = plain_query(words, most_chars=_LONGEST)
    return [SearchArguments(query=query, language=topic.language)] if query else []


def search(settings: Settings) -> ToolAdapter[SearchArguments]:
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

    async def run(arguments: SearchArguments, api: ApiSession) -> list[Evidence]:
        if not (words := plain_query(arguments.query, most_chars=_LONGEST)):
            return []
        query, headers = engine.request(words, arguments.language, key)
        return [
            Evidence.whole(link, snippet, title=title or None, url=link)
            for link, title, snippet in await api.get(address, query, engine.read, headers)
        ]

    return ToolAdapter(
        name="search",
        description="Searches the web, and gives the snippets of the first results.",
        input=SearchArguments,
        inputs_for=_inputs_for,
        run=run,
        # Brave's smallest plan allows one search a second.
        limits=ToolLimits(per_minute=55, at_once=1, cache_s=engine.cache_s),
    )
