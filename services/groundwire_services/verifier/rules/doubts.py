"""Signs that a claim is false which the model cannot read, and which are short of proof."""

from groundwire_services.verifier.rules.records import unknown_amount
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.lang import ANY

DOUBTED_RISK = 0.5
"""The least risk of a claim that is in doubt, whatever the model says."""


def is_in_doubt(pair: ClaimPair) -> bool:
    """A total may still follow from a policy, and a superlative may be narrowed."""
    is_beaten = bool(pair.superlative and pair.superlative.better)
    return is_beaten or _has_failed_sum(pair) or _has_figure_from_nowhere(pair)


def _has_failed_sum(pair: ClaimPair) -> bool:
    text = pair.statement.standalone
    return bool((ANY.totals.search(text) or ANY.differences.search(text)) and unknown_amount(pair))


def _has_figure_from_nowhere(pair: ClaimPair) -> bool:
    """Whether prose in the claim's language has neither its figure nor any of its words."""
    if pair.is_structured or len(pair.languages) > 1 or any(map(pair.focus.knows, pair.terms)):
        return False
    return any(check.status == "absent" for check in pair.values)
