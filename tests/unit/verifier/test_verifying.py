"""The verifier's own logic, with a stand-in that gives whatever scores a test needs."""

import pytest
from support.verifying import StandIn

from groundwire_contracts import Source
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.entailment.cache import ModelOutput, OutputCache
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.verify import verify_claim
from groundwire_shared.lang import in_words

SCHEDULE = "Oil it every 5 working days and wash it every 7 days."


def finding(answer, *texts, models=None, sensitivity=0.5):
    [claim] = extract_claims(answer)
    index = SourceIndex([Source(id=str(at), text=text) for at, text in enumerate(texts, 1)])
    return verify_claim(claim.statement, index, VerifyConfig(models or StandIn(), sensitivity))


@pytest.mark.parametrize(
    ("answer", "source", "verdict", "replacement"),
    [
        ("The cable is 2,500 m long.", "The cable is 2.5 km long.", "supported", None),
        ("It has 400 rooms.", "It has 40 rooms and 10 suites.", "contradicted", "40"),
        ("Children pay $5.", "Adults pay $12 and children pay $7.", "contradicted", "$7"),
        ("Children pay $12.", "Adults pay $12 and children pay $7.", "contradicted", "$7"),
        (
            "Oil it every 9 days.",
            SCHEDULE,
            "contradicted",
            "5 days",
        ),
        (
            "Oil it every 7 days.",
            SCHEDULE,
            "contradicted",
            "5 days",
        ),
        ("Room 2 costs $8.", "Room 1 costs $8. Room 2 costs $9.", "contradicted", "$9"),
        ("Mail a@x.org today.", "Mail b@x.org today.", "unsupported", "b@x.org"),
        ('He said "we won it all".', "He said that they had won.", "unsupported", None),
        ("```\nls -l\n```", "Run ls -l there.", "supported", None),
        ("```\nls -a\n```", "Run ls -l there.", "unchecked", None),
        ("It is red.", " \n", "unchecked", None),
    ],
)
def test_exact_checks_need_no_model(answer, source, verdict, replacement):
    models = StandIn()
    found = finding(answer, source, models=models)
    assert (found.verdict, models.premises) == (verdict, [])
    assert next((fault.replacement for fault in found.faults), None) == replacement


def test_part_of_a_sentence_is_no_copy():
    assert finding("Open the valve.", "Never open the valve.").verdict == "unsupported"


@pytest.mark.parametrize(
    ("answer", "source", "told"),
    [
        ("The film runs two hours.", "The film lasts 120 minutes.", "120 minutes (two hours)"),
        ("It has 7 animals.", "It has 3 cats and 4 dogs.", "That makes 7."),
        ("There are 36 eggs.", "There are 3 boxes of 12 eggs.", "That makes 36."),
    ],
)
def test_the_model_is_told_the_conversions_and_sums(answer, source, told):
    models = StandIn(contradicts=True)
    finding(answer, source, models=models)
    assert told in models.premises[0]


def test_arithmetic_that_only_fits_by_chance_is_not_offered():
    models = StandIn()
    finding("It has 12 animals.", "It has 3 cats and 4 dogs.", models=models)
    assert models.premises == ["It has 3 cats and 4 dogs."]


def test_a_derived_number_is_never_a_contradiction():
    models = StandIn(contradicts=True)
    assert (
        finding(
            "The shelter has 7 pets.", "The shelter has 3 cats and 4 dogs.", models=models
        ).verdict
        == "unsupported"
    )


def test_an_unrelated_source_is_never_a_contradiction():
    assert (
        finding("Oslo has trams.", "Tea is hot.", models=StandIn(contradicts=True)).verdict
        == "unsupported"
    )


def test_sources_that_disagree_are_both_shown():
    said, denied = "Oil it every 500 hours.", "Oil it every 250 hours."
    tied, outvoted = finding(said, said, denied), finding(said, said, denied, said)
    assert (tied.verdict, outvoted.verdict) == ("contradicted", "supported")
    for found in (tied, outvoted):
        assert {evidence.quote for evidence in found.evidence} == {said, denied}
        assert "disagree" in in_words(found.reason)


def test_the_threshold_decides():
    models = StandIn(risk=lambda premise: 0.4)
    verdicts = [
        finding("It is red.", "It is pink.", models=models, sensitivity=s).verdict
        for s in (0.4, 0.41)
    ]
    assert verdicts == ["unsupported", "supported"]


def test_rewritten_text_has_to_be_plainly_supported():
    [claim] = extract_claims("It is red.")
    index, models = SourceIndex([Source(id="1", text="It is pink.")]), StandIn(lambda premise: 0.3)
    rewritten = claim.statement.model_copy(update={"is_rewritten": True})
    assert verify_claim(claim.statement, index, VerifyConfig(models, 0.5)).verdict == "supported"
    assert verify_claim(rewritten, index, VerifyConfig(models, 0.5)).verdict == "unsupported"


def test_across_languages_the_model_searches_and_says_when_it_ran_out():
    filler = [f"The note number {number} is about the shelves." for number in range(600)]
    models = StandIn(risk=lambda premise: 0.01 if "warranty" in premise else 0.9)
    near = " ".join([*filler[:25], "The warranty is long.", *filler[25:]])
    far = " ".join([*filler, "The warranty is long."])
    assert finding("La garantie est durable.", near, models=models).verdict == "supported"
    assert finding("La garantie est durable.", far, models=models).verdict == "unchecked"


def test_readings_are_cached_by_content_and_on_disk_without_the_text(tmp_path):
    computed = []

    def compute(premise, claim):
        computed.append(claim)
        return ModelOutput(logits=[len(claim), 0, 0])

    path = tmp_path / "cache.sqlite"
    for model, claim in [("a", "secret"), ("a", "secret"), ("b", "secret"), ("a", "other")]:
        assert OutputCache(path).read(model, "premise", claim, compute).logits[0] == len(claim)
    assert computed == ["secret", "secret", "other"]
    assert b"secret" not in path.read_bytes()


@pytest.mark.parametrize(
    ("sensitivity", "verdict"), [("cautious", "supported"), ("balanced", "unsupported")]
)
def test_cautious_keeps_its_own_threshold_for_a_claim_that_shares_no_word(sensitivity, verdict):
    models = StandIn(risk=lambda premise: 0.5)
    assert (
        finding("Oslo has trams.", "Tea is hot.", models=models, sensitivity=sensitivity).verdict
        == verdict
    )
