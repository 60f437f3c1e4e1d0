"""Rejoins the claims that a language model split, since an edit needs the whole sentence."""

from collections.abc import Sequence
from itertools import groupby

from groundwire_contracts.internal.claims import JudgedClaim


def rejoined(claims: Sequence[JudgedClaim]) -> list[JudgedClaim]:
    groups = groupby(claims, lambda claim: (claim.whole or claim).start)
    return [_joined(list(parts)) for _, parts in groups]


def _joined(parts: list[JudgedClaim]) -> JudgedClaim:
    if not (whole := parts[0].whole):
        return parts[0]
    failed = [part for part in parts if part.failed]
    faults = [
        fault.model_copy(update={"start": fault.start + shift, "end": fault.end + shift})
        for part in failed
        for shift in [part.start - whole.start]
        for fault in part.finding.faults
    ]
    finding = (failed or parts)[0].finding
    # A source's sentence may replace the whole only if no true part is lost.
    source_says = finding.source_says if len(failed) == len(parts) else None
    finding = finding.model_copy(update={"faults": faults, "source_says": source_says})
    return JudgedClaim(start=whole.start, statement=whole.statement, finding=finding)
