"""Builds the finding for each way of settling a claim, with its reason and its evidence."""

from groundwire_contracts.internal.claims import Fault, Finding, Statement
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.results import Evidence, FaultKind
from groundwire_services.verifier.entailment.more_windows import ScoredPair
from groundwire_services.verifier.explain import fault_spans
from groundwire_services.verifier.explain.quotes import (
    as_evidence,
    deciding_passages,
    replacement_sentence,
)
from groundwire_services.verifier.records.superlatives import Superlative
from groundwire_services.verifier.rules.conditions import Dropped
from groundwire_services.verifier.rules.exact import Dispute
from groundwire_services.verifier.rules.per_unit import WrongRate
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage, quote_of
from groundwire_services.verifier.sources.stated import ValueCheck
from groundwire_shared.quantities import Value, rewrite

_COPIED_RISK = 0.01
_EXACT_FAULT_RISK = 0.98
_LIKELY_FAULT_RISK = 0.8
_DISPUTED_RISK = 0.6
_LONGEST_MENTION = 80
_MOST_FIELDS = 4
_KINDS: dict[str | None, FaultKind] = {
    None: "wrong_value",
    "another subject": "wrong_subject",
    "outdated": "outdated",
}


def unchecked(reason: Message) -> Finding:
    return Finding(verdict="unchecked", risk=None, reason=reason)


def on_copy(quote: Evidence) -> Finding:
    reason = Message.of("reasons.same_as_source")
    return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=[quote])


def on_prohibition(pair: ClaimPair, passage: SourcePassage) -> Finding:
    return Finding(
        verdict="contradicted",
        risk=_EXACT_FAULT_RISK,
        reason=Message.of("reasons.forbidden", heading=_shortened(passage.topic)),
        faults=[fault_spans.whole(pair.statement)],
        evidence=[passage.as_evidence()],
    )


def on_code(statement: Statement, index: SourceIndex) -> Finding:
    return _found_whole(statement.text, index) or unchecked(Message.of("reasons.unknown_code"))


def on_bare_address(pair: ClaimPair) -> Finding:
    """The finding for an image with no words, whose address the sources have."""
    reason = Message.of("reasons.known_address")
    evidence = as_evidence(pair.window.passages[:1])
    return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=evidence)


def on_addresses(pair: ClaimPair, addresses: list[Value]) -> Finding:
    """The finding for links, addresses or code that no source has."""
    return Finding(
        verdict="unsupported",
        kind="invented_reference",
        risk=_EXACT_FAULT_RISK,
        reason=Message.of(
            "reasons.unknown_reference", references=_listed([a.text for a in addresses])
        ),
        faults=fault_spans.merged(
            [fault_spans.address_fault(pair, address) for address in addresses]
        ),
        evidence=as_evidence(pair.window.passages[:1]),
    )


def on_quotation(pair: ClaimPair, quotation: Value) -> Finding:
    return Finding(
        verdict="unsupported",
        kind="invented_reference",
        risk=_LIKELY_FAULT_RISK,
        reason=Message.of("reasons.unknown_quotation", words=_shortened(quotation.text)),
        faults=[fault_spans.at_value(pair.statement, quotation)],
        evidence=as_evidence(pair.window.passages[:1]),
        source_says=replacement_sentence(pair, pair.window.passages[0]),
    )


def on_dispute(pair: ClaimPair, dispute: Dispute) -> Finding:
    values = [pair.statement.locate(c.claimed.start, c.claimed.end) for c in pair.values if c.rival]
    faults = fault_spans.merged([Fault(start=place[0], end=place[1]) for place in values if place])
    return Finding(
        verdict="contradicted",
        kind="disputed",
        risk=max(_DISPUTED_RISK, min(_EXACT_FAULT_RISK, 1 - dispute.consensus)),
        reason=_disagreement(dispute),
        faults=faults or [fault_spans.whole(pair.statement)],
        evidence=as_evidence([dispute.against[0], dispute.backing[0]]),
        consensus=round(dispute.consensus, 4),
    )


def with_dissent(finding: Finding, dispute: Dispute) -> Finding:
    """The finding with a quote from a source that disagrees with the majority."""
    evidence = list(dict.fromkeys([*finding.evidence, dispute.against[0].as_evidence()]))
    reason = Message.of("general.sentences", all=[finding.reason, _disagreement(dispute)])
    return finding.model_copy(
        update={"evidence": evidence, "reason": reason, "consensus": round(dispute.consensus, 4)}
    )


def on_changed_values(pair: ClaimPair, checks: list[ValueCheck]) -> Finding:
    return _contradicted_by(pair, checks, [], _EXACT_FAULT_RISK)


def on_unknown_amount(finding: Finding, pair: ClaimPair, amount: Value) -> Finding:
    """The model's finding, with an amount that no record gives as its reason."""
    faults = fault_spans.merged([*finding.faults, fault_spans.at_value(pair.statement, amount)])
    reason = Message.of("reasons.unknown_amount", amount=amount.text)
    kind = finding.kind or "wrong_value"
    return finding.model_copy(update={"kind": kind, "reason": reason, "faults": faults})


def on_other_version(statement: Statement, finding: Finding, title: str) -> Finding:
    return Finding(
        verdict="unsupported",
        kind="wrong_subject",
        risk=_LIKELY_FAULT_RISK,
        reason=Message.of("reasons.other_version", title=title),
        faults=[fault_spans.whole(statement)],
        evidence=finding.evidence,
    )


def on_record(fields: list[SourcePassage]) -> Finding:
    reason, evidence = Message.of("reasons.same_as_record"), as_evidence(fields)[:_MOST_FIELDS]
    return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=evidence)


def on_flag(pair: ClaimPair, flag: SourcePassage, agrees: bool) -> Finding:
    if agrees:
        return on_record([flag])
    return Finding(
        verdict="contradicted",
        kind="wrong_value",
        risk=_EXACT_FAULT_RISK,
        reason=Message.of("reasons.contradicted"),
        faults=[fault_spans.flag_fault(pair.statement)],
        evidence=as_evidence([flag]),
    )


def on_superlative(pair: ClaimPair, found: Superlative) -> Finding:
    assert found.better
    words = pair.statement.standalone[found.start : found.end]
    return Finding(
        verdict="contradicted",
        kind="wrong_subject",
        risk=_EXACT_FAULT_RISK,
        reason=Message.of("reasons.other_is_best", words=words),
        faults=[fault_spans.whole(pair.statement)],
        evidence=as_evidence([found.better, found.field]),
    )


def on_dropped(pair: ClaimPair, dropped: Dropped) -> Finding:
    statement, fault = pair.statement, fault_spans.whole(pair.statement)
    place = dropped.place and statement.locate(*dropped.place)
    if (
        place
        and dropped.place
        and statement.text[slice(*place)] == statement.standalone[slice(*dropped.place)]
    ):
        fault = Fault(start=place[0], end=place[1], replacement=dropped.condition)
    return Finding(
        verdict="contradicted",
        kind="missing_condition",
        risk=_LIKELY_FAULT_RISK,
        reason=Message.of("reasons.missing_condition", condition=_shortened(dropped.condition)),
        faults=[fault],
        evidence=as_evidence([dropped.passage]),
        source_says=replacement_sentence(pair, dropped.passage),
    )


def on_undone(pair: ClaimPair) -> Finding:
    call, index = pair.focus.call, pair.index
    failed = call if call and call.outcome == "failed" and call.is_change else None
    result = index.by_source.get(failed.result_id, []) if failed else []
    return Finding(
        verdict="contradicted" if failed else "unsupported",
        kind="action_not_done",
        risk=_EXACT_FAULT_RISK if failed else _LIKELY_FAULT_RISK,
        reason=Message.of("reasons.call_failed", tool=_shortened(failed.tool))
        if failed
        else Message.of("reasons.no_call"),
        faults=[fault_spans.whole(pair.statement)],
        evidence=as_evidence(index.passages[at] for at in result[:_MOST_FIELDS]),
    )


def on_withdrawn(pair: ClaimPair, passage: SourcePassage) -> Finding:
    return Finding(
        verdict="contradicted",
        kind="outdated",
        risk=_EXACT_FAULT_RISK,
        reason=Message.of("reasons.withdrawn"),
        faults=[fault_spans.whole(pair.statement)],
        evidence=as_evidence([passage, *pair.window.passages[:1]]),
    )


def on_wrong_citation(supported: Finding, fault: Fault) -> Finding:
    """The finding for a claim that is supported, but not by the source that it cites."""
    return Finding(
        verdict="unsupported",
        kind="wrong_citation",
        risk=_LIKELY_FAULT_RISK,
        reason=Message.of("reasons.wrong_citation", source=supported.evidence[0].source),
        faults=[fault],
        evidence=supported.evidence,
    )


def on_wrong_rate(pair: ClaimPair, rate: WrongRate) -> Finding:
    statement = pair.statement
    start, end = statement.locate(rate.start, rate.end) or (0, len(statement.text))
    is_safe = statement.text[start:end] == statement.standalone[rate.start : rate.end]
    replacement = rate.corrected if is_safe and len(pair.languages) == 1 else None
    return Finding(
        verdict="contradicted",
        kind="missing_condition",
        risk=_LIKELY_FAULT_RISK,
        reason=Message.of("reasons.other_value", values=rate.stated),
        faults=[Fault(start=start, end=end, replacement=replacement)],
        evidence=as_evidence([rate.passage]),
        source_says=replacement_sentence(pair, rate.passage),
    )


def on_support(scored: ScoredPair) -> Finding:
    return Finding(
        verdict="supported",
        risk=scored.scores.risk,
        reason=Message.of("reasons.supported"),
        evidence=as_evidence(deciding_passages(scored.pair, scored.scores.counterparts)),
    )


def on_failure(scored: ScoredPair, risk: float) -> Finding:
    pair = scored.pair
    suspects = fault_spans.suspect_words(scored.scores)
    # A translation shares no words with its source, so there a rival value has to be enough.
    is_reworded = len(pair.languages) > 1 or pair.is_structured
    doubted = scored.denies or (scored.scores.contradicts and is_reworded)
    if doubted and (checks := fault_spans.wrong_values(pair, suspects)):
        return _contradicted_by(pair, checks, fault_spans.additions(pair, suspects), risk)
    faults = fault_spans.word_faults(pair, suspects)
    denied = scored.denies and not any(check.status == "derived" for check in pair.values)
    words = _listed([pair.statement.text[fault.start : fault.end] for fault in faults])
    unbacked = Message.of("reasons.unsupported", words=words)
    passages = deciding_passages(pair, scored.scores.counterparts)
    is_action = pair.statement.role == "action" and bool(pair.index.turns)
    has_failed = pair.focus.call is not None and pair.focus.call.outcome == "failed"
    return Finding(
        verdict="contradicted" if denied else "unsupported",
        kind="action_not_done" if is_action and (has_failed or not denied) else None,
        risk=risk,
        reason=Message.of("reasons.contradicted") if denied else unbacked,
        faults=faults,
        evidence=as_evidence(passages if denied else passages[:1]),
        source_says=replacement_sentence(pair, passages[0]),
    )


def _contradicted_by(
    pair: ClaimPair, checks: list[ValueCheck], others: list[Fault], risk: float
) -> Finding:
    rivals = [check.rival for check in checks if check.rival]
    faults = [fault_spans.value_fault(pair.statement, check) for check in checks]
    values = _listed([_as_stated(check) for check in checks])
    is_other_record = checks[0].elsewhere == "another subject" and rivals[0].passage.field
    return Finding(
        verdict="contradicted",
        kind=_KINDS[checks[0].elsewhere],
        risk=risk,
        reason=Message.of("reasons.other_record", values=values)
        if is_other_record
        else Message.of("reasons.other_value", values=values),
        faults=fault_spans.merged([*faults, *others]),
        evidence=as_evidence(rival.passage for rival in rivals),
        source_says=replacement_sentence(pair, rivals[0].passage),
    )


def _as_stated(check: ValueCheck) -> str:
    """The rival value as the source writes it, or for a time in the claim's zone."""
    assert check.rival
    stated = check.rival.value
    return rewrite(check.claimed, stated) if stated.kind == "time" else stated.text


def _found_whole(text: str, index: SourceIndex) -> Finding | None:
    for source in index.sources:
        if (start := source.text.find(text)) >= 0:
            quote = quote_of(source, start, start + len(text))
            reason = Message.of("reasons.word_for_word")
            return Finding(verdict="supported", risk=_COPIED_RISK, reason=reason, evidence=[quote])
    return None


def _disagreement(dispute: Dispute) -> Message:
    backing, against = dispute.backing[0].source.id, dispute.against[0].source.id
    return Message.of("reasons.disputed", backing=backing, against=against)


def _listed(mentions: list[str]) -> list[str]:
    return list(dict.fromkeys(map(_shortened, mentions[:3])))


def _shortened(mention: str) -> str:
    return mention if len(mention) <= _LONGEST_MENTION else mention[:_LONGEST_MENTION] + "…"
