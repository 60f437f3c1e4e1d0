"""From the verdicts on claims to the verdict on an answer."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.internal.verdicts import overall
from groundwire_contracts.results import CheckedCall, Trust, Verdict

_TRUST_FROM: dict[Trust, float] = {"high": 0.9, "medium": 0.7, "low": 0.4}
_FAILED_CALL_RISK = 0.8
"""Fixed, since rules judge calls: that of a claim which a rule finds likely to be wrong."""


def verdict_of(claims: Sequence[JudgedClaim], calls: Sequence[CheckedCall] = ()) -> Verdict:
    return overall([*(c.finding.verdict for c in claims), *(call.verdict for call in calls)])


def risk_of(claims: Sequence[JudgedClaim], calls: Sequence[CheckedCall] = ()) -> float | None:
    """The risk of the riskiest part, so that safe ones add nothing, however many there are."""
    if verdict_of(claims, calls) == "unchecked":
        return None
    risks = [claim.finding.risk or 0.0 for claim in claims]
    risks += (_FAILED_CALL_RISK for call in calls if call.verdict == "hallucinated")
    return round(max(risks, default=0.0), 4)


def trust_of(risk: float | None, *, failed: bool) -> Trust | None:
    if risk is None:
        return None
    levels = (level for level, least in _TRUST_FROM.items() if round(1 - risk, 4) >= least)
    trust: Trust = next(levels, "critical")
    return "low" if failed and trust != "critical" else trust


def faithfulness_of(claims: Sequence[JudgedClaim]) -> float | None:
    supported = sum(claim.finding.verdict == "supported" for claim in claims)
    return supported / len(claims) if claims else None
