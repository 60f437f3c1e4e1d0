"""Each client against a stand-in that fails in the ways that its service does."""

import asyncio
import logging
import threading
import time
from contextlib import ExitStack

import pytest
from support.bus import Bus
from support.waiting import HANG_S, eventually
from support.world import Reply, search_results, service, wolfram_result

from groundwire_contracts.errors import SettingsError
from groundwire_services.tools.errors import ToolFailedError
from groundwire_services.tools.registry import ToolRegistry, parse_arguments
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.kv import BusKeyValue
from groundwire_shared.fairness import Party, working_for
from groundwire_shared.settings import Settings

KEY = "very-secret"
DEPTH = wolfram_result("Lake Foo | depth", "12 meters")
SNIPPETS = {"https://example.org/foo": "<strong>Lake Foo</strong> is 12&nbsp;m deep."}


async def call(registry: ToolRegistry, name: str, **arguments):
    async with registry.session(retries=4) as session:
        return await session.call(registry[name], parse_arguments(registry[name].input, arguments))


@pytest.fixture
def outside():
    """Makes a stand-in and a registry for `wolfram` or a search provider."""
    with ExitStack() as running:

        def make(provider: str, **tuning):
            name = "wolfram" if provider == "wolfram" else "search"
            usual = DEPTH if name == "wolfram" else search_results(provider, SNIPPETS)
            served = running.enter_context(service(lambda _: usual))
            settings = Settings(
                tools=[name],
                tool_tuning={name: {"per_minute": 10**6} | tuning},
                search_provider=None if name == "wolfram" else provider,
                **{f"{name}_url": served.url, f"{name}_key": KEY},
            )
            registry = ToolRegistry(settings)
            return served, lambda query="Lake Foo": call(registry, name, query=query)

        yield make


async def test_wikipedia_gives_the_whole_article_of_the_subject_and_its_revision(wikipedia) -> None:
    [page] = await call(
        ToolRegistry(Settings()), "wikipedia", subject="Lake Foo", about="It is a desert."
    )
    assert (page.source, page.url.partition("?")[2]) == (
        "Wikipedia: Lake Foo",
        "title=Lake_Foo&oldid=1003",
    )
    original = wikipedia.behave.pages["Lake Foo"]
    assert page.quote.index("The lake freezes") == original.index("The lake freezes")
    assert "book" not in page.quote
    assert wikipedia.asked("gsrsearch") == ["Lake Foo"]
    assert "(ops@example.org)" in wikipedia.received[0].headers["User-Agent"]


async def test_wikipedia_follows_a_redirect_and_skips_a_disambiguation(wikipedia) -> None:
    registry = ToolRegistry(Settings())
    assert [p.heading for p in await call(registry, "wikipedia", subject="Foovatnet")] == [
        "Lake Foo"
    ]
    found = await call(registry, "wikipedia", subject="Foo", about="A lake in Norway.")
    assert found[0].heading == "Lake Foo" and "Foo" not in wikipedia.asked("titles")


async def test_an_error_with_status_200_is_an_error_and_is_not_cached(wikipedia) -> None:
    registry = ToolRegistry(Settings())
    wikipedia.script = [Reply({"error": {"code": "cirrussearch-too-busy-error"}})] * 3
    with pytest.raises(ToolFailedError, match="too-busy"):
        await call(registry, "wikipedia", subject="Lake Foo")
    for _ in range(2):
        assert await call(registry, "wikipedia", subject="Lake Foo")
    assert len(wikipedia.received) == 3 + 2


async def test_only_a_batch_stands_back_while_wikipedia_lags(wikipedia) -> None:
    registry = ToolRegistry(Settings())

    def lagging(wait_s: float) -> list[Reply]:
        return [Reply({"error": {"code": "maxlag"}}, headers={"Retry-After": str(wait_s)})]

    with working_for(Party("batch", "", "r1")):
        wikipedia.script = lagging(0.01) + lagging(3600)
        with pytest.raises(ToolFailedError, match="maxlag"):
            await call(registry, "wikipedia", subject="Lake Foo")
    with working_for(Party("interactive", "", "r2")):
        assert await call(registry, "wikipedia", subject="Lake Foo")
    with working_for(Party("batch", "", "r3")):
        assert await call(registry, "wikipedia", subject="Lake Foo"), "from the shared cache"
    assert [sent.query.get("maxlag") for sent in wikipedia.received] == ["5", "5", None, None]


async def test_wolfram_keeps_how_it_understood_and_is_not_cached(outside) -> None:
    served, ask = outside("wolfram")
    [found], _ = await ask(), await ask()
    assert (found.quote, len(served.received)) == ("Lake Foo, depth: 12 meters", 2)
    assert KEY not in found.url


@pytest.mark.parametrize("provider", ["serpapi", "searxng", "brave"])
async def test_a_search_gives_plain_snippets_and_logs_no_key(outside, provider, caplog) -> None:
    served, ask = outside(provider)
    with caplog.at_level(logging.DEBUG):
        [found] = await ask('!!lake site:x.org -"foo"')
    assert (found.quote, found.url) == ("Lake Foo is 12 m deep.", *SNIPPETS)
    assert served.asked("q") == ["lake site x.org foo"]
    assert "HTTP Request" in caplog.text and KEY not in caplog.text


@pytest.mark.parametrize(
    ("provider", "reply"),
    [
        ("wolfram", Reply("Wolfram|Alpha did not understand your input", 501)),
        ("wolfram", Reply({"queryresult": {"success": False, "error": False, "numpods": 0}})),
        *((name, search_results(name, {})) for name in ("serpapi", "searxng", "brave")),
    ],
)
async def test_nothing_found_is_no_failure(outside, provider: str, reply: Reply) -> None:
    served, ask = outside(provider)
    served.script = [reply]
    assert (await ask(), len(served.received)) == ([], 1)


def brave_error(status: int, code: str) -> Reply:
    return Reply({"type": "ErrorResponse", "error": {"code": code, "detail": KEY}}, status)


@pytest.mark.parametrize(
    ("provider", "reply", "cause", "requests"),
    [
        ("wolfram", Reply({"queryresult": {"error": {"code": "1"}}}), "refused the key", 1),
        ("wolfram", Reply({"status": 400, "message": "Appid Missing"}, 400), "refused the key", 1),
        ("wolfram", Reply({"queryresult": {"success": False, "parsetimedout": True}}), "time", 5),
        ("serpapi", Reply({"error": "Your account has run out of searches."}, 429), "quota", 1),
        ("serpapi", Reply({"error": KEY}, 429, {"Retry-After": "3000"}), "rate-limited", 1),
        ("serpapi", Reply({"search_metadata": {"status": "Error"}}), "did not finish", 5),
        ("searxng", Reply("Forbidden", 403), "search.formats", 1),
        ("searxng", Reply({"results": [], "unresponsive_engines": [["g", "x"]]}), "engines", 5),
        ("searxng", Reply("<html>"), "not in the form", 3),
        ("searxng", Reply("", 302, {"Location": "/elsewhere"}), "not followed", 3),
        ("searxng", Reply("x" * 5000), "passes 1,000 bytes", 3),
        ("brave", brave_error(422, "SUBSCRIPTION_TOKEN_INVALID"), "refused the key", 1),
        ("brave", brave_error(429, "QUOTA_LIMITED"), "quota", 1),
        ("brave", Reply("Bad Gateway", 502), "unavailable", 5),
    ],
)
async def test_how_often_three_calls_reach_a_failing_api(
    outside, provider: str, reply: Reply, cause: str, requests: int
) -> None:
    served, ask = outside(provider, max_bytes=1000)
    served.behave = lambda _: reply
    for _ in range(3):
        with pytest.raises(ToolFailedError, match=cause) as failure:
            await ask()
        assert KEY not in str(failure.value)
    assert len(served.received) == requests


async def test_retry_after_is_waited_out(outside) -> None:
    served, ask = outside("serpapi")
    served.script = [Reply({"error": "Too fast."}, 429, {"Retry-After": "1"})]
    assert await ask()
    assert served.received[1].at - served.received[0].at >= 1


async def test_a_silent_service_times_out(outside) -> None:
    served, ask = outside("wolfram", timeout_s=0.05)
    released = threading.Event()
    served.behave = lambda _: released.wait(HANG_S) and DEPTH
    try:
        with pytest.raises(ToolFailedError, match="did not answer"):
            await ask()
    finally:
        released.set()


async def test_no_cookie_is_sent_back(wikipedia) -> None:
    await call(ToolRegistry(Settings()), "wikipedia", subject="Lake Foo")
    assert len(wikipedia.received) > 1
    assert not [request for request in wikipedia.received if "Cookie" in request.headers]


@pytest.mark.parametrize(("provider", "calls"), [("brave", 2), ("serpapi", 1), ("searxng", 1)])
async def test_only_braves_results_are_not_cached(outside, provider: str, calls: int) -> None:
    served, ask = outside(provider)
    assert await ask() == await ask()
    assert len(served.received) == calls


async def test_a_cached_answer_expires(outside) -> None:
    served, ask = outside("brave", cache_s=0.2)

    async def is_asked_again() -> bool:
        await ask()
        return len(served.received) == 2

    await eventually(is_asked_again)
    assert served.received[1].at - served.received[0].at >= 0.2


async def test_replicas_share_their_limits_and_their_cache(wikipedia, bus: Bus) -> None:
    await topology.declare_storage(bus.js, Settings(), update=False)
    replicas, behave = [ToolRegistry(Settings()) for _ in range(3)], wikipedia.behave
    wikipedia.behave = lambda request: time.sleep(0.02) or behave(request)
    for registry in replicas:
        registry.share(BusKeyValue(bus.js))
    await asyncio.gather(
        *(
            call(t, "wikipedia", subject=f"Lake Foo {n}", about="Norway")
            for t in replicas
            for n in range(6)
        )
    )
    searches = wikipedia.asked("gsrsearch")
    assert wikipedia.most_at_once <= 3
    assert (len(searches), wikipedia.asked("titles").count("Lake Foo")) == (len(set(searches)), 1)


@pytest.mark.parametrize(
    ("settings", "lacking"),
    [
        ({"tools": "wikipeda"}, "There are: wikipedia, wolfram"),
        ({"tools": "wolfram"}, "WOLFRAM_KEY"),
        ({"tools": "search"}, "SEARCH_PROVIDER"),
        ({"tools": "search", "search_provider": "searxng"}, "SEARCH_URL"),
        ({"tools": "search", "search_provider": "brave"}, "SEARCH_KEY"),
    ],
)
def test_a_tool_that_is_set_up_wrong_says_what_it_lacks(settings, lacking: str) -> None:
    with pytest.raises(SettingsError, match=lacking):
        ToolRegistry(Settings(**settings))
