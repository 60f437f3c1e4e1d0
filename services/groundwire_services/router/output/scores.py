"""From the verdicts on claims to the verdict on an answer."""

import math
from collections.abc import Sequence

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.results import Trust, Verdict

_INDEPENDENCE = 1.5
"""1 would treat an answer's claims as failing independently, infinity as failing together."""
_TRUST_FROM: dict[Trust, float] = {"high": 0.9, "medium": 0.7, "low": 0.4}


def verdict_of(claims: Sequence[JudgedClaim]) -> Verdict:
    """One false claim is enough: no average hides it."""
    if any(claim.failed for claim in claims):
        return "hallucinated"
    if any(claim.finding.verdict == "unchecked" for claim in claims):
        return "unchecked"
    return "grounded" if claims else "no_claims"


def risk_of(claims: Sequence[JudgedClaim]) -> float | None:
    if verdict_of(claims) == "unchecked":
        return None
    # Saying the same thing twice adds no risk.
    distinct = {claim.statement.standalone: claim.finding.risk or 0.0 for claim in claims}
    return round(combined_risk(list(distinct.values())), 4)


def combined_risk(risks: Sequence[float]) -> float:
    """The chance that some claim fails. For one claim, that is its own risk."""
    hazards = [-math.log1p(-min(risk, 0.9999)) for risk in risks]
    return 1 - math.exp(-(sum(hazard**_INDEPENDENCE for hazard in hazards) ** (1 / _INDEPENDENCE)))


def trust_of(risk: float | None, *, failed: bool) -> Trust | None:
    if risk is None:
        return None
    levels = (level for level, least in _TRUST_FROM.items() if round(1 - risk, 4) >= least)
    trust: Trust = next(levels, "critical")
    return "low" if failed and trust != "critical" else trust


def faithfulness_of(claims: Sequence[JudgedClaim]) -> float | None:
    supported = sum(claim.finding.verdict == "supported" for claim in claims)
    return supported / len(claims) if claims else None
