"""From the verdicts on the parts of a reply to the verdict on the whole."""

from collections.abc import Iterable

from groundwire_contracts.results import ClaimVerdict, Verdict


def overall(parts: Iterable[ClaimVerdict | Verdict]) -> Verdict:
    """The verdict on claims, arguments or calls. One false part is enough: no average hides it."""
    found = set(parts) - {"no_claims"}
    if found & {"contradicted", "unsupported", "hallucinated"}:
        return "hallucinated"
    if "unchecked" in found:
        return "unchecked"
    return "grounded" if found else "no_claims"
