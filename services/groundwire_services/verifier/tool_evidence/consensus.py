"""A weighted vote among the verdicts that independent pages give on one claim."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import Finding
from groundwire_contracts.internal.messages import Message
from groundwire_services.verifier.tool_evidence.independence import PageVerdict, independent_groups

_DISPUTED_RISK = 0.6


def weigh(page_verdicts: Sequence[PageVerdict], min_support: float) -> Finding | None:
    """The weighted vote of independent pages. None if none supports or contradicts the claim."""
    decisive = [p for p in page_verdicts if p.finding.verdict in ("supported", "contradicted")]
    votes = [_vote(pages) for pages in independent_groups(decisive)]
    votes.sort(key=lambda vote: -vote.weight)
    backing = [vote for vote in votes if vote.finding.verdict == "supported"]
    against = [vote for vote in votes if vote.finding.verdict == "contradicted"]
    if not votes:
        return None
    share = round(sum(v.weight for v in backing) / sum(v.weight for v in votes), 4)
    winners, outvoted = (backing, against) if share >= min_support else (against, backing)
    deciding = winners[0].finding
    # A page that its own site outvotes is quoted all the same.
    losers = outvoted or [page for page in decisive if page.finding.verdict != deciding.verdict]
    quotes = [*deciding.evidence, *(v.finding.evidence[0] for v in (*losers[:1], *winners[1:3]))]
    finding = deciding.model_copy(update={"consensus": share, "evidence": quotes})
    if not losers:
        return finding
    sides = (winners[0], losers[0]) if winners is backing else (losers[0], winners[0])
    one, other = (side.chunks[0].source for side in sides)
    dispute = Message.of("reasons.disputed", backing=one, against=other)
    risk = (
        max(deciding.risk or 0, 1 - share) if winners is backing else max(_DISPUTED_RISK, 1 - share)
    )
    reason = Message.of("general.sentences", all=[deciding.reason, dispute])
    return finding.model_copy(
        update={"reason": reason, "risk": min(risk, 0.98), "judge_context": []}
    )


def _vote(pages: list[PageVerdict]) -> PageVerdict:
    """The page that votes for a group: the surest one on the side with the most weight."""

    def rank(page: PageVerdict) -> tuple[float, float, float]:
        side_weight = sum(p.weight for p in pages if p.finding.verdict == page.finding.verdict)
        return side_weight, page.weight, abs((page.finding.risk or 0.5) - 0.5)

    return max(pages, key=rank)
