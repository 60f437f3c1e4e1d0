"""`check` with a collection, on the real models."""

from pathlib import Path

import pytest

from groundwire import Client, UnknownCollectionError


def test_each_claim_gets_its_own_evidence(manuals, is_a_slice) -> None:
    answer = (
        "The P90 is inspected every 750 operating hours. The warranty lasts five years. "
        "The shaft seal costs $42. Delivery is free worldwide."
    )
    report = manuals.check(answer, collection="default", fix=True)
    verdicts = [claim.verdict for claim in report.claims]
    assert verdicts == ["supported", "contradicted", "supported", "unsupported"]
    deciding = [claim.evidence[0] for claim in report.claims[:3]]
    assert [quote.heading for quote in deciding] == ["Service intervals", "Warranty", "Spare parts"]
    assert all(is_a_slice(quote) for claim in report.claims for quote in claim.evidence)
    assert "two years" in report.correction.text
    assert report.correction.verdict == "grounded"


def test_one_machines_figure_does_not_pass_for_anothers(manuals) -> None:
    report = manuals.check("The P90 is inspected every 500 operating hours.", collection="default")
    assert report.verdict == "hallucinated"


def test_supplied_sources_come_first(manuals) -> None:
    answer = "The warranty lasts five years. Filters and seals are not covered."
    report = manuals.check(answer, ["The warranty lasts five years."], collection="default")
    sources = [Path(claim.evidence[0].source).name for claim in report.claims]
    assert (report.verdict, sources) == ("grounded", ["1", "aquila-p40.md"])


def test_an_unknown_collection_is_an_error_even_with_nothing_to_look_up(manuals) -> None:
    with pytest.raises(UnknownCollectionError, match=r"There are: default\."):
        manuals.check("Hello!", collection="manual")


def test_an_empty_collection_checks_nothing() -> None:
    Path("a.md").write_text("The valve is red.")
    with Client() as client:
        client.ingest("a.md")
        client.delete_documents("a.md")
        assert client.check("The valve is red.", collection="default").verdict == "unchecked"
        assert client.ask("Which colour is the valve?").outcome == "refused"
