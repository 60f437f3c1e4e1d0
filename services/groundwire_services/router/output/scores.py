"""From the verdicts on claims to the verdict on an answer."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.results import Trust, Verdict

_TRUST_FROM: dict[Trust, float] = {"high": 0.9, "medium": 0.7, "low": 0.4}


def verdict_of(claims: Sequence[JudgedClaim]) -> Verdict:
    """One false claim is enough: no average hides it."""
    if any(claim.failed for claim in claims):
        return "hallucinated"
    if any(claim.finding.verdict == "unchecked" for claim in claims):
        return "unchecked"
    return "grounded" if claims else "no_claims"


def risk_of(claims: Sequence[JudgedClaim]) -> float | None:
    """The risk of the riskiest claim, so that safe claims add nothing, however many there are."""
    if verdict_of(claims) == "unchecked":
        return None
    return round(max((claim.finding.risk or 0.0 for claim in claims), default=0.0), 4)


def trust_of(risk: float | None, *, failed: bool) -> Trust | None:
    if risk is None:
        return None
    levels = (level for level, least in _TRUST_FROM.items() if round(1 - risk, 4) >= least)
    trust: Trust = next(levels, "critical")
    return "low" if failed and trust != "critical" else trust


def faithfulness_of(claims: Sequence[JudgedClaim]) -> float | None:
    supported = sum(claim.finding.verdict == "supported" for claim in claims)
    return supported / len(claims) if claims else None
