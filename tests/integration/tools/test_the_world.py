"""Checks and questions with tools, on the real models."""

import asyncio
import json
import tomllib
from pathlib import Path

import pytest
from support.bus import Bus
from support.processes import CHECKOUT
from support.world import Reply, search_results, service, wolfram_result
from typer.testing import CliRunner

from groundwire import AsyncClient, Client, InvalidRequestError
from groundwire.cli import app

WIKI = {"tools": ["wikipedia"]}
DOWN = Reply("Service Unavailable", 503)


@pytest.fixture
def client(wikipedia):
    with Client() as client:
        yield client


def test_a_claim_is_settled_and_corrected_from_beyond_the_introduction(client, wikipedia) -> None:
    report = client.check("Lake Foo is a lake in Norway. It is 40 metres deep.", fix=True, **WIKI)
    true, false = report.claims
    assert (true.verdict, true.consensus, false.verdict) == ("supported", 1, "contradicted")
    assert report.correction.text.endswith("It is 12 metres deep.")
    quote = false.evidence[0]
    assert wikipedia.behave.pages["Lake Foo"][quote.start : quote.end] == quote.quote
    assert (quote.heading, "oldid=" in quote.url) == ("Geography", True)


def test_a_french_claim_goes_to_the_french_edition(client, wikipedia) -> None:
    assert client.check("La Tour Foo est située à Lyon.", **WIKI).verdict == "grounded"
    assert {received.path for received in wikipedia.received} == {"/fr/api.php"}


def test_twenty_claims_fetch_their_page_once_even_uncached(wikipedia) -> None:
    answer = " ".join(f"Lake Foo is {depth} metres deep." for depth in range(20, 40))
    with Client(tool_tuning={"wikipedia": {"cache_s": 0}}) as client:
        assert len(client.check(answer, **WIKI).claims) == 20
    assert len(wikipedia.received) == 2


def test_a_page_proves_nothing_and_no_page_is_no_failure(client) -> None:
    report = client.check("Lake Foo has a famous jazz festival. Zorblax won an award.", **WIKI)
    assert [claim.verdict for claim in report.claims] == ["unsupported"] * 2


def test_neither_a_namesake_nor_a_question_bears_a_claim_out(client) -> None:
    report = client.check("Lake Foo is 99 metres deep. Lake Foo was drained by monks.", **WIKI)
    assert [claim.verdict == "supported" for claim in report.claims] == [False, False]


def test_own_sources_outrank_the_web_and_keep_their_claims_at_home(client, wikipedia) -> None:
    report = client.check("Lake Foo is 12 metres deep.", ["Lake Foo is 30 metres deep."], **WIKI)
    assert (report.claims[0].verdict, wikipedia.received) == ("contradicted", [])


def test_a_failed_tool_leaves_unchecked_what_the_sources_did_not_settle(client, wikipedia) -> None:
    wikipedia.behave = lambda _: DOWN
    report = client.check("Lake Foo freezes in winter.", ["The pump is red."], **WIKI)
    assert report.verdict == "unchecked" and "wikipedia failed" in report.claims[0].reason
    result = client.ask("How deep is Lake Foo?", **WIKI)
    assert result.answer.startswith("I could not finish") and result.warnings


def test_past_its_budget_a_claim_is_unchecked(client) -> None:
    answer = "Lake Foo is a lake in Norway. The Foo River flows into Lake Foo."
    report = client.check(answer, budget={"tool_calls": 1}, **WIKI)
    assert [claim.verdict for claim in report.claims] == ["supported", "unchecked"]
    assert (report.spent_budgets, report.usage.tool_calls) == (["tool_calls"], 1)


def test_a_request_cannot_enable_a_tool_but_the_command_line_can(wikipedia, monkeypatch) -> None:
    monkeypatch.delenv("GROUNDWIRE_TOOLS")
    with Client() as client, pytest.raises(InvalidRequestError, match="not enabled"):
        client.check("Lake Foo is in Norway.", **WIKI)
    assert not wikipedia.received
    done = CliRunner().invoke(app, ["ask", "How deep is Lake Foo?", "--tool", "wikipedia"])
    assert (done.exit_code, "12 metres" in done.stdout) == (0, True)


def test_a_question_goes_to_the_tools_only_if_the_collection_has_no_answer(
    client, wikipedia
) -> None:
    Path("returns.md").write_text("# Returns\n\nItems can be returned within 30 days.")
    client.ingest("returns.md")
    both = {"collection": "default", **WIKI}
    assert "30 days" in client.ask("Within how many days can items be returned?", **both).answer
    assert not wikipedia.received
    result = client.ask("How deep is Lake Foo?", **both)
    assert (result.citations[0].source, result.check.verdict) == ("Wikipedia: Lake Foo", "grounded")


def test_sources_that_disagree_are_both_quoted(wikipedia) -> None:
    pages = search_results("searxng", {"https://example.org/foo": "Lake Foo is 40 metres deep."})
    with (
        service(lambda _: pages) as search,
        service(lambda _: wolfram_result("Lake Foo | depth", "12 meters")) as wolfram,
        Client(
            tools=(tools := ["wikipedia", "search", "wolfram"]),
            search_provider="searxng",
            search_url=search.url,
            wolfram_url=wolfram.url,
            wolfram_key="k",
        ) as client,
    ):
        [claim] = client.check("Lake Foo is 12 metres deep.", tools=tools).claims
    assert (claim.verdict, claim.consensus) == ("supported", 0.8)
    assert any("40 metres" in evidence.quote for evidence in claim.evidence)
    assert wolfram.asked("input") == ["Lake Foo metres deep"]


@pytest.mark.parametrize(
    ("claim", "verdict", "corrected"),
    [
        ("15% of $200 is $35.", "hallucinated", "15% of $200 is $30."),
        ("10 - 5 = 10", "hallucinated", "10 - 5 = 5"),
        ("5 km is 4 miles.", "hallucinated", "5 km is 3.11 miles."),
        ("10 / 3 = 3.33", "grounded", None),
        ("There are 25 years between 1 March 1990 and 1 January 2016.", "grounded", None),
        ("12 × 12 = 144 and 144 / 2 = 72", "grounded", None),
        ("1 GB is 1024 MB.", "unchecked", None),
        ("9**9**9 = 5", "unchecked", None),
    ],
)
def test_a_calculation_stays_on_this_machine(client, wikipedia, claim, verdict, corrected) -> None:
    report = client.check(claim, tools=["calculator", "wikipedia"], fix=True)
    assert (report.verdict, report.correction.text) == (verdict, corrected or claim)
    assert not wikipedia.received


def test_the_calculator_answers_a_question_and_nothing_else(client) -> None:
    assert client.ask("What is 17*23?", tools=["calculator"]).answer == "17 * 23 = 391 [1]"
    assert client.check("Paris is big.", tools=["calculator"]).verdict == "unchecked"


def test_the_example_of_a_users_own_tool(monkeypatch, tmp_path: Path) -> None:
    example = CHECKOUT / "examples" / "parts_tool"
    project = tomllib.loads((example / "pyproject.toml").read_text())["project"]
    [(group, entries)] = project["entry-points"].items()
    (installed := tmp_path / "parts_tool-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: parts-tool\nVersion: 1")
    (installed / "entry_points.txt").write_text(f"[{group}]\nparts = {entries['parts']}")
    monkeypatch.syspath_prepend(example)
    monkeypatch.syspath_prepend(tmp_path)
    answer = "The seal kit SK-200 costs $60. The sky is green."
    done = CliRunner().invoke(app, ["check", "--text", answer, "--tool", "parts", "--json"])
    price, sky = json.loads(done.stdout)["claims"]
    assert (price["reason"], sky["verdict"]) == ("The source says $45.", "unchecked")


def test_doctor_calls_each_tool_only_when_asked(wikipedia) -> None:
    assert (
        "None was called" in CliRunner().invoke(app, ["doctor"]).stdout and not wikipedia.received
    )
    wikipedia.behave = lambda _: DOWN
    done = CliRunner().invoke(app, ["doctor", "--call-tools"])
    assert (done.exit_code, len(wikipedia.received), "wikipedia failed" in done.stdout) == (
        1,
        1,
        True,
    )


async def test_on_the_bus(wikipedia, bus: Bus) -> None:
    await asyncio.gather(*map(bus.start, ("router", "extractor", "verifier", "tools")))
    async with AsyncClient(nats_url=bus.url) as client:
        report = await client.check("Lake Foo is 40 metres deep.", **WIKI)
        assert report.claims[0].reason == "The source says 12 metres."
        with pytest.raises(InvalidRequestError, match="these are on: wikipedia, calculator"):
            await client.check("Lake Foo is deep.", tools=["search"])
