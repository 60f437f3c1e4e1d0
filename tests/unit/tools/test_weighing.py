"""Subjects, turns and consensus: the pure parts of asking the world."""

import pytest

from groundwire_contracts import Evidence
from groundwire_contracts.internal.claims import Finding
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.tools.client.limiter_state import LimiterState
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import TransientError
from groundwire_services.tools.passages import chunks_of
from groundwire_services.tools.queries import plain_query
from groundwire_services.verifier.tool_evidence.consensus import weigh
from groundwire_services.verifier.tool_evidence.independence import PageVerdict
from groundwire_shared.lang import in_words


@pytest.mark.parametrize(
    ("answer", "question", "subjects"),
    [
        ("In 1889 the Eiffel Tower opened.", "", ["Eiffel Tower"]),
        ("The American singer Cher was born in 1946.", "", ["Cher"]),
        ("Marie Curie lived in Paris. She left Poland. Curie died.", "", ["Marie Curie"] * 3),
        ("The tower is in Paris.", "Where is the Eiffel Tower?", ["Eiffel Tower"]),
        ("L'Everest est haut. Victor Hugo est mort.", "", ["Everest", "Victor Hugo"]),
    ],
)
def test_the_subject_of_each_claim(answer: str, question: str, subjects: list[str]) -> None:
    assert [claim.statement.subject for claim in extract_claims(answer, question)] == subjects


def test_no_operator_survives_in_a_query() -> None:
    said = '!!g site:a.b -40 "x" OR y* insource:/z/ :fr <3 1..9 well-known 3.5'
    assert (
        plain_query(said, most_chars=300)
        == "g site a.b 40 x or y insource z fr 3 1 9 well-known 3.5"
    )
    assert plain_query("one two three", most_chars=9) == "one two"


def test_the_limiter_keeps_the_rate_and_frees_the_slots_of_a_dead_replica() -> None:
    limits, state, now, times = (
        ToolLimits(per_minute=60, at_once=2, timeout_s=10),
        LimiterState(),
        100.0,
        [],
    )
    for lease in "abcde":
        now += max(0, state.wait_s(now, limits))
        times.append(now)
        state = state.acquired(lease, now, limits).released(lease, now, None)
    assert times == [100, 100, 101, 102, 103]
    abandoned = LimiterState().acquired("a", 0, limits).acquired("b", 0, limits)
    assert abandoned.wait_s(10, limits) > 0 >= abandoned.wait_s(16, limits)


def test_only_failures_in_a_row_open_the_circuit() -> None:
    state = LimiterState()
    for failure in [TransientError("x")] * 4 + [None] + [TransientError("x")] * 4:
        state = state.released("a", 100, failure)
    assert not state.is_down
    assert state.released("a", 100, TransientError("x")).is_down


def page(url: str, verdict: str, text: str = "", weight: float = 1):
    found = Evidence.whole(url, text or f"Words of {url}.", url=f"https://{url}")
    finding = Finding(verdict=verdict, risk=0.5, reason="", evidence=[found])
    return PageVerdict(chunks_of(found, "search", weight), finding)


COPY = "Lake Foo is twelve metres deep at its deepest point."
FOR, AGAINST = "supported", "contradicted"


@pytest.mark.parametrize(
    ("pages", "share"),
    [
        ([page("a.org", FOR), page("b.org", FOR), page("c.org", AGAINST)], 0.6667),
        (
            [page("a.org", FOR, weight=2), page("c.org", AGAINST), page("d.org", "unsupported")],
            0.6667,
        ),
        (
            [
                page("a.org", FOR, COPY),
                page("b.org", FOR, f"Mirror: {COPY}"),
                page("c.org", AGAINST),
            ],
            0.5,
        ),
        ([page("a.org/1", FOR), page("m.a.org/2", FOR), page("c.org", AGAINST)], 0.5),
        ([page("a.co.uk", FOR), page("b.co.uk", AGAINST)], 0.5),
    ],
    ids=["majority", "weights", "copies", "one site", "two sites"],
)
def test_consensus(pages, share: float) -> None:
    finding = weigh(pages, 0.6)
    assert (finding.consensus, finding.verdict) == (share, FOR if share > 0.6 else AGAINST)
    sides = {p.finding.verdict for p in pages if p.finding.evidence[0] in finding.evidence}
    assert sides == {FOR, AGAINST} and "disagree" in in_words(finding.reason)
    assert weigh(pages, 0.7).verdict == AGAINST


def test_a_page_that_its_own_site_outvotes_is_still_quoted() -> None:
    pages = [page("a.org/1", AGAINST), page("a.org/2", AGAINST), page("a.org/3", FOR)]
    finding = weigh(pages, 0.6)
    assert (finding.verdict, finding.evidence[1].source) == (AGAINST, "a.org/3")
