"""A computed result carries the passages that its figures came from."""

from groundwire_contracts.internal.chunks import CALCULATOR, Citation, Origin, Passage
from groundwire_contracts.internal.claims import ExtractedClaim, Statement
from groundwire_services.extractor.citations import with_cited_passages
from groundwire_services.generator.agent.transcript import Transcript


def passage(source: str, text: str, **more) -> Passage:
    return Passage(source=source, title=source, text=text, start=0, relevance=0, **more)


def calculated(text: str) -> Passage:
    return passage(CALCULATOR, text, origin=Origin(tool=CALCULATOR, weight=1))


TANK = passage("tank", "The tank holds 1,200 litres.")
FLOW = passage("flow", "La pompe débite 2,5 litres par minute.")
SEALS = passage("seals", "A box has 480 seals.")


def last_of(*found: Passage, call: str = "") -> Passage:
    transcript = Transcript()
    for each in found:
        transcript.add(call, "", [each])
    return transcript.passages[-1]


def sources(result: Passage) -> set[str]:
    return {chunk.source for chunk in result.operands}


def test_the_operands_count_and_a_passage_that_only_has_the_result_does_not():
    assert sources(last_of(TANK, FLOW, SEALS, calculated("1200 / 2.5 = 480"))) == {"tank", "flow"}
    assert sources(last_of(TANK, calculated("7 * 6 = 42"))) == set()


def test_an_earlier_result_passes_on_its_own_operands():
    minutes = calculated("1200 / 2.5 = 480")
    assert sources(last_of(TANK, FLOW, minutes, calculated("480 / 60 = 8"))) == {
        CALCULATOR,
        "tank",
        "flow",
    }
    assert sources(last_of(TANK, FLOW, minutes, calculated("1200 * 3 = 3600"))) == {"tank"}


def test_a_skill_that_computes_has_operands_and_one_that_looks_up_has_none():
    said = "1200 l is above the range of 0 to 900 l."
    assert sources(last_of(TANK, passage("skill", said, is_computed=True))) == {"tank"}
    assert sources(last_of(TANK, passage("skill", said))) == set()


def test_of_many_passages_with_a_figure_those_on_the_calls_subject_are_kept():
    others = [passage(name, f"The {name} costs $1200.") for name in ("hose", "motor", "valve")]
    result = last_of(TANK, *others, calculated("1200 * 3 = 3600"), call="Litres in three tanks.")
    assert [chunk.source for chunk in result.operands] == ["tank", "valve"]


def test_a_claim_gets_the_operands_of_the_result_that_it_cites_and_no_others():
    result = last_of(TANK, calculated("1200 * 3 = 3600"))
    citations = [Citation(passage=p, start=0, end=len(p.text)) for p in (result, SEALS)]
    said = "Three tanks hold 3,600 litres."
    claim = ExtractedClaim(start=0, statement=Statement(text=said, standalone=said, anchors=[]))
    for marks, expected in (("[1]", [CALCULATOR, "tank"]), ("[2]", ["seals"])):
        [cited] = with_cited_passages([claim], f"{said} {marks}", citations)
        assert [chunk.source for chunk in cited.chunks] == expected
