"""What a profile may change in a verdict, and what it may not."""

import math
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from support.verifying import StandIn, called, evidence

from groundwire_contracts.internal.profiles import FORMAT, Head, Profile, Reading, Thresholds
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.verify import verify_claim

SOURCE, REWORDED = "The van has 6 seats and is painted red.", "The vehicle is crimson."


class Reads(StandIn):
    custom = None

    def score(self, pair):
        scores = super().score(pair)
        odds = math.log(scores.risk / (1 - scores.risk))
        return replace(scores, reading=Reading(model="m", fingerprint="f", odds=odds, features={}))


def shifted(bias, **head):
    return Profile(
        format=FORMAT,
        fitted_at=datetime.now(UTC),
        labels=50,
        heads=[Head(**{"model": "m", "fingerprint": "f", "bias": bias, "slope": 1} | head)],
        thresholds=Thresholds(cautious=0.9, balanced=0.8, strict=0.6),
    )


LENIENT = shifted(-20)


def verdict(answer, profile, index=None, risk=0.9, sensitivity="balanced", **config):
    statement = extract_claims(answer)[0].statement
    statement = statement.model_copy(update={"is_rewritten": config.pop("is_rewritten", False)})
    config = VerifyConfig(Reads(lambda _: risk), sensitivity, profile=profile, **config)
    return verify_claim(statement, evidence(SOURCE) if index is None else index, config)


def test_a_profile_moves_a_models_verdict_either_way():
    assert verdict(REWORDED, None).verdict == "unsupported"
    assert verdict(REWORDED, LENIENT).verdict == "supported"
    assert verdict(REWORDED, None, risk=0.1).verdict == "supported"
    failed = verdict(REWORDED, shifted(20), risk=0.1)
    assert (failed.verdict, failed.risk, bool(failed.faults)) == ("unsupported", 1, True)


@pytest.mark.parametrize(
    ("sensitivity", "is_rewritten", "passes"),
    [
        ("balanced", False, True),
        ("strict", False, False),
        (0.75, False, True),
        (0.65, False, False),
        ("balanced", True, False),
    ],
)
def test_the_presets_are_the_profiles_own(sensitivity, is_rewritten, passes):
    found = verdict(REWORDED, shifted(0), None, 0.7, sensitivity, is_rewritten=is_rewritten)
    assert (found.verdict == "supported") == passes


def test_it_overrides_no_rule():
    assert verdict("The van has 9 seats and is painted red.", LENIENT).verdict == "contradicted"
    assert verdict("The van is sold at https://vans.example/x.", LENIENT).verdict == "unsupported"
    assert verdict(SOURCE, shifted(20)).verdict == "supported"


def test_it_does_not_lift_a_rules_doubt():
    index = evidence(messages=called("order", {}, {"item": "lamp", "price_usd": 20}))
    found = verdict("The restocking fee comes to $73.", LENIENT, index, risk=0.01)
    assert (found.verdict, found.model, found.risk) == ("unsupported", "stand-in", 0.5)


def test_what_could_not_be_checked_stays_so():
    assert verdict(REWORDED, LENIENT, evidence()).verdict == "unchecked"
    # With unseen evidence, the reply turns `unsupported` into `unchecked`.
    assert verdict(REWORDED, LENIENT, is_partial=True).verdict == "unsupported"
    assert verdict(REWORDED, LENIENT, risk=0.1, is_partial=True).verdict == "supported"


def test_it_does_not_apply_to_what_tools_found():
    index = evidence("La camionnette est peinte en rouge, et elle a six places.")
    assert verdict(REWORDED, LENIENT, index, risk=0.9).verdict == "supported"
    assert verdict(REWORDED, LENIENT, index, is_open_domain=True).verdict == "unsupported"


@pytest.mark.parametrize(
    "head", [{"fingerprint": "other"}, {"state": [1.0]}, {"features": {"gone": 1.0}}]
)
def test_a_profile_of_another_model_is_left_out_with_a_warning(head):
    found = verdict(REWORDED, shifted(-20, **head))
    assert (found.verdict, found.risk) == ("unsupported", 0.9)
    assert "profile_unfitted" in found.warning.root
    assert verdict(REWORDED, LENIENT).warning is None
