"""What a judge should read about a claim that the local model is unsure of."""

from groundwire_contracts.internal.claims import Finding, Lead, Statement
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.windows import choose_window

UncertainRange = tuple[float, float]
"""The risks between which the local model counts as unsure."""

_ROOM = 450
"""Tokens: more than the local model reads, since what it missed is a common reason for doubt."""


def with_leads(
    finding: Finding, statement: Statement, index: SourceIndex, band: UncertainRange | None
) -> Finding:
    """An exact check is never in doubt."""
    if not (
        band and finding.model and finding.risk is not None and band[0] <= finding.risk <= band[1]
    ):
        return finding
    window = choose_window(index, statement.meaning, statement.context, room=_ROOM)
    leads = [Lead(evidence=passage.as_evidence(), reading=text) for passage, text in window.parts]
    # Across languages, the model may have found its passage where shared words do not lead.
    known = {lead.evidence for lead in leads}
    leads += [Lead(evidence=e, reading=e.quote) for e in finding.evidence if e not in known]
    return finding.model_copy(update={"leads": leads})
