"""Each way in which a claim is settled, with its reason and its evidence."""

from groundwire_contracts.internal.claims import Fault, Finding, Statement
from groundwire_contracts.results import Evidence
from groundwire_services.verifier import blame
from groundwire_services.verifier.certainties import Dispute
from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.passages import Passage, quote_of
from groundwire_services.verifier.quotes import (
    as_evidence,
    deciding_passages,
    stand_in,
)
from groundwire_services.verifier.rates import WrongRate
from groundwire_services.verifier.search import Look
from groundwire_services.verifier.values import ValueCheck
from groundwire_shared.quantities import Value

_COPIED_RISK = 0.01
_EXACT_FAULT_RISK = 0.98
_LIKELY_FAULT_RISK = 0.8
_DISPUTED_RISK = 0.6
_LONGEST_MENTION = 80


def unchecked(reason: str) -> Finding:
    return Finding(verdict="unchecked", risk=None, reason=reason)


def on_copy(quote: Evidence) -> Finding:
    reason = "The source says the same."
    return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=[quote])


def on_prohibition(exhibit: Exhibit, passage: Passage) -> Finding:
    return Finding(
        verdict="contradicted",
        risk=_EXACT_FAULT_RISK,
        reason=f"The source lists this under {_listed([passage.topic])}.",
        faults=[blame.whole(exhibit.statement)],
        evidence=[passage.as_evidence()],
    )


def on_code(statement: Statement, library: Library) -> Finding:
    return _found_whole(statement.text, library) or unchecked(
        "This code is not in the sources as it stands, and code cannot be checked by its meaning."
    )


def on_bare_address(exhibit: Exhibit) -> Finding:
    """An image with no words, whose address the sources have."""
    reason = "The source has this address."
    evidence = as_evidence(exhibit.window.passages[:1])
    return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=evidence)


def on_addresses(exhibit: Exhibit, addresses: list[Value]) -> Finding:
    return Finding(
        verdict="unsupported",
        risk=_EXACT_FAULT_RISK,
        reason=f"No source contains {_listed([address.text for address in addresses])}.",
        faults=blame.merged([blame.address_fault(exhibit, address) for address in addresses]),
        evidence=as_evidence(exhibit.window.passages[:1]),
    )


def on_quotation(exhibit: Exhibit, quotation: Value) -> Finding:
    place = exhibit.statement.locate(quotation.start, quotation.end)
    return Finding(
        verdict="unsupported",
        risk=_LIKELY_FAULT_RISK,
        reason=f"No source contains the words {_listed([quotation.text])}.",
        faults=[Fault(start=place[0], end=place[1]) if place else blame.whole(exhibit.statement)],
        evidence=as_evidence(exhibit.window.passages[:1]),
        source_says=stand_in(exhibit, exhibit.window.passages[0]),
    )


def on_dispute(exhibit: Exhibit, dispute: Dispute) -> Finding:
    values = [
        exhibit.statement.locate(c.claimed.start, c.claimed.end) for c in exhibit.values if c.rival
    ]
    faults = blame.merged([Fault(start=place[0], end=place[1]) for place in values if place])
    return Finding(
        verdict="contradicted",
        risk=max(_DISPUTED_RISK, min(_EXACT_FAULT_RISK, 1 - dispute.consensus)),
        reason=_disagreement(dispute),
        faults=faults or [blame.whole(exhibit.statement)],
        evidence=as_evidence([dispute.against[0], dispute.backing[0]]),
        consensus=round(dispute.consensus, 4),
    )


def with_dissent(finding: Finding, dispute: Dispute) -> Finding:
    """Most sources back the claim, but the one that does not is shown all the same."""
    evidence = list(dict.fromkeys([*finding.evidence, dispute.against[0].as_evidence()]))
    reason = f"{finding.reason} {_disagreement(dispute)}"
    return finding.model_copy(
        update={"evidence": evidence, "reason": reason, "consensus": round(dispute.consensus, 4)}
    )


def on_changed_value(exhibit: Exhibit, check: ValueCheck) -> Finding:
    return _contradicted_by(exhibit, [check], [], _EXACT_FAULT_RISK)


def on_wrong_rate(exhibit: Exhibit, rate: WrongRate) -> Finding:
    statement = exhibit.statement
    start, end = statement.locate(rate.start, rate.end) or (0, len(statement.text))
    is_safe = statement.text[start:end] == statement.meaning[rate.start : rate.end]
    replacement = rate.mended if is_safe and len(exhibit.languages) == 1 else None
    return Finding(
        verdict="contradicted",
        risk=_LIKELY_FAULT_RISK,
        reason=f"The source says {rate.stated}.",
        faults=[Fault(start=start, end=end, replacement=replacement)],
        evidence=as_evidence([rate.passage]),
        source_says=stand_in(exhibit, rate.passage),
    )


def on_support(look: Look) -> Finding:
    return Finding(
        verdict="supported",
        risk=look.scores.risk,
        reason="The source bears it out.",
        evidence=as_evidence(deciding_passages(look.exhibit, look.scores.echoes)),
    )


def on_failure(look: Look, risk: float) -> Finding:
    exhibit = look.exhibit
    suspects = blame.suspect_words(exhibit, look.scores)
    # A translation shares no words with its source, so there a rival value has to be enough.
    doubted = look.denies or (look.scores.contradicts and len(exhibit.languages) > 1)
    if doubted and (checks := blame.wrong_values(exhibit, suspects)):
        return _contradicted_by(exhibit, checks, blame.additions(exhibit, suspects), risk)
    faults = blame.word_faults(exhibit, suspects)
    denied = look.denies and not any(check.status == "derived" for check in exhibit.values)
    unbacked = _listed([exhibit.statement.text[fault.start : fault.end] for fault in faults])
    passages = deciding_passages(exhibit, look.scores.echoes)
    return Finding(
        verdict="contradicted" if denied else "unsupported",
        risk=risk,
        reason="The source says otherwise." if denied else f"The sources do not back {unbacked}.",
        faults=faults,
        evidence=as_evidence(passages if denied else passages[:1]),
        source_says=stand_in(exhibit, passages[0]),
    )


def _contradicted_by(
    exhibit: Exhibit, checks: list[ValueCheck], others: list[Fault], risk: float
) -> Finding:
    rivals = [check.rival for check in checks if check.rival]
    faults = [blame.value_fault(exhibit.statement, check) for check in checks]
    return Finding(
        verdict="contradicted",
        risk=risk,
        reason=f"The source says {_listed([rival.value.text for rival in rivals], '{}')}.",
        faults=blame.merged([*faults, *others]),
        evidence=as_evidence(rival.passage for rival in rivals),
        source_says=stand_in(exhibit, rivals[0].passage),
    )


def _found_whole(text: str, library: Library) -> Finding | None:
    for source in library.sources:
        if (start := source.text.find(text)) >= 0:
            quote = quote_of(source, start, start + len(text))
            reason = "The source has it, word for word."
            return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=[quote])
    return None


def _disagreement(dispute: Dispute) -> str:
    backing, against = dispute.backing[0].source.id, dispute.against[0].source.id
    return f"The sources disagree: “{backing}” backs this, and “{against}” does not."


def _listed(mentions: list[str], form: str = "“{}”") -> str:
    short = (m if len(m) <= _LONGEST_MENTION else m[:_LONGEST_MENTION] + "…" for m in mentions[:3])
    return ", ".join(form.format(mention) for mention in dict.fromkeys(short))
