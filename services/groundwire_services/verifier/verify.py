"""The verdict on one statement, from the cheapest evidence that settles it."""

import re
from dataclasses import replace

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import ExtractedClaim, Fault, Finding, Statement
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import Source
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.conversation.actions import is_undone
from groundwire_services.verifier.entailment import open_domain
from groundwire_services.verifier.entailment.decision import decide
from groundwire_services.verifier.entailment.more_windows import ScoredPair, search
from groundwire_services.verifier.explain import findings
from groundwire_services.verifier.llm_judge.uncertain import with_judge_context
from groundwire_services.verifier.rules.citations import cited_by, mark_of, without_attribution
from groundwire_services.verifier.rules.code import invented_code
from groundwire_services.verifier.rules.conditions import dropped_condition, dropped_qualifier
from groundwire_services.verifier.rules.doubts import is_in_doubt
from groundwire_services.verifier.rules.exact import (
    changed_value,
    copied_from,
    copied_from_withdrawn,
    find_dispute,
    forbidden_by,
    invented_addresses,
    invented_quotation,
)
from groundwire_services.verifier.rules.flags import flag_in_record
from groundwire_services.verifier.rules.per_unit import wrong_rate
from groundwire_services.verifier.rules.records import (
    reversed_route,
    same_as_record,
    unknown_amount,
    wrong_in_record,
    wrong_superlative,
)
from groundwire_services.verifier.rules.tick_boxes import box_in_form
from groundwire_services.verifier.sources.excerpts import Excerpts, quoted_from
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.windows import choose_window
from groundwire_services.verifier.tool_evidence.verdict import verdict_from_tools
from groundwire_shared.documents.unread import unread_in
from groundwire_shared.text.versions import is_of_another_version
from groundwire_shared.text.words import terms_of


def verify_claim(statement: Statement, index: SourceIndex, config: VerifyConfig) -> Finding:
    """The verdict on a statement, and on the citation in it."""
    index = index.for_claims_in(statement.language)
    with index.reading():
        return _with_citation(statement, index, config)


def _with_citation(statement: Statement, index: SourceIndex, config: VerifyConfig) -> Finding:
    cited = None if statement.is_code else cited_by(statement, index)
    if not cited:
        return _sources_first(statement, index, config)
    bare = without_attribution(statement, cited)
    finding = _sources_first(bare, index, config)
    if finding.verdict != "supported" or not finding.evidence:
        return finding
    if finding.evidence[0].source in (source.id for source in cited.sources):
        return finding
    if cited.sources and (own := _on_only(bare, cited.sources, config)).verdict == "supported":
        return own
    mark = mark_of(finding.evidence[0].source, index) if cited.is_mark else None
    fault = Fault(start=cited.start, end=cited.end, replacement=mark)
    return findings.on_wrong_citation(finding, fault)


def pair_of(statement: Statement, index: SourceIndex, room: int | None = None) -> ClaimPair:
    """The claim with its first window. Use it inside `pair.index.reading()`."""
    focus = Focus(statement, index.for_claims_in(statement.language))
    with focus.index.reading():
        return ClaimPair(focus, choose_window(focus, room=room))


def _on_only(statement: Statement, sources: list[Source], config: VerifyConfig) -> Finding:
    index = SourceIndex(sources, claim_language=statement.language)
    with index.reading():
        return _on_all(statement, index, config)


def _sources_first(statement: Statement, index: SourceIndex, config: VerifyConfig) -> Finding:
    """The verdict on all the evidence, unless a source contradicts the user's text behind it."""
    finding = _on_all(statement, index, config)
    said = {turn.id for turn in index.turns if turn.role == "user"}
    is_from_user = finding.verdict == "supported" and any(
        evidence.source in said for evidence in finding.evidence[:1]
    )
    if not is_from_user or statement.role != "statement":
        return finding
    # Only a source with nearly the same words is read, so that most claims cost no second check.
    terms = set(terms_of(statement.standalone))
    ignored = said | {call.result_id for call in index.calls}
    rivals = {
        passage.source.id: passage.source
        for passage, held in zip(index.passages, index.terms, strict=True)
        if passage.kind == "prose" and passage.source.id not in ignored
        if len(terms.intersection(held)) >= max(2, len(terms) - 1)
    }
    own = _on_only(statement, [*rivals.values()], config) if rivals else finding
    return own if own.verdict == "contradicted" else finding


def _on_all(statement: Statement, index: SourceIndex, config: VerifyConfig) -> Finding:
    pair = pair_of(statement, index, open_domain.ROOM if config.is_open_domain else None)
    if not pair.window.passages:
        return findings.unchecked(Message.of("reasons.no_source"))
    if statement.is_code:
        return findings.on_code(statement, index)
    if addresses := invented_addresses(pair) or invented_code(pair):
        return findings.on_addresses(pair, addresses)
    dispute = find_dispute(pair)
    if dispute and dispute.consensus < config.consensus:
        return findings.on_dispute(pair, dispute)
    is_fitted_for_it = (
        config.is_open_domain and pair.languages == {"en"} and not config.models.custom
    )
    by_model = _in_the_open if is_fitted_for_it else _by_model
    finding = by_rules(pair) or by_model(pair, config)
    if any(check.uses_answer for check in pair.values):
        finding = finding.model_copy(update={"rests_on_answer": True})
    if dispute:
        return findings.with_dissent(finding, dispute)
    return with_judge_context(finding, pair, config.unsure)


def verify_on_chunks(claim: ExtractedClaim, config: VerifyConfig) -> Finding:
    """The verdict on a claim's own evidence, with what was left unread of those documents."""
    finding, unread = _on_chunks(claim, config), unread_in(claim.chunks)
    return finding.model_copy(update={"unread": unread}) if unread else finding


def _on_chunks(claim: ExtractedClaim, config: VerifyConfig) -> Finding:
    def verify_on(chunks: list[Chunk]) -> Finding:
        excerpts = Excerpts(chunks)
        return excerpts.in_documents(_on_only(claim.statement, excerpts.sources, config))

    if claim.tool_outcome:
        config = replace(config, is_open_domain=True)
        return verdict_from_tools(claim, claim.tool_outcome, verify_on, config.consensus)
    if quote := quoted_from(claim):
        return findings.on_copy(quote)
    finding = verify_on(claim.chunks)
    if (
        finding.verdict == "supported"
        and claim.chunks
        and all(is_of_another_version(claim.statement.standalone, chunk) for chunk in claim.chunks)
    ):
        return findings.on_other_version(claim.statement, finding, claim.chunks[0].title)
    if (
        finding.verdict == "supported"
        and finding.model
        and re.search(r"\d", claim.statement.standalone)
    ):
        # A figure or a model's name that stands in another document must not bear this one out.
        deciding = [chunk for chunk in claim.chunks if chunk.source == finding.evidence[0].source]
        if deciding != claim.chunks and (alone := verify_on(deciding)).verdict == "contradicted":
            return alone
    if (
        claim.previous_finding
        and claim.previous_finding.judge_context
        and finding.verdict == "unsupported"
    ):
        return finding.model_copy(
            update={
                "judge_context": [*claim.previous_finding.judge_context, *finding.judge_context]
            }
        )
    return finding


def by_rules(pair: ClaimPair) -> Finding | None:
    """The verdict, if it is certain without a model."""
    with pair.index.reading():
        return _by_rules(pair)


def _by_rules(pair: ClaimPair) -> Finding | None:
    if passage := forbidden_by(pair):
        return findings.on_prohibition(pair, passage)
    if dropped := dropped_qualifier(pair):
        return findings.on_dropped(pair, dropped)
    if passage := copied_from(pair):
        return findings.on_copy(passage.as_evidence())
    if pair.index.turns and is_undone(pair.statement, pair.focus.call, pair.index.calls):
        return findings.on_undone(pair)
    if flag := box_in_form(pair) or flag_in_record(pair):
        return findings.on_flag(pair, *flag)
    if checks := wrong_in_record(pair) or reversed_route(pair):
        return findings.on_changed_values(pair, checks)
    if check := changed_value(pair):
        return findings.on_changed_values(pair, [check])
    if passage := copied_from_withdrawn(pair):
        return findings.on_withdrawn(pair, passage)
    if superlative := wrong_superlative(pair):
        return findings.on_superlative(pair, superlative)
    if dropped := dropped_condition(pair):
        return findings.on_dropped(pair, dropped)
    if rate := wrong_rate(pair):
        return findings.on_wrong_rate(pair, rate)
    if quotation := invented_quotation(pair):
        return findings.on_quotation(pair, quotation)
    if fields := same_as_record(pair):
        return findings.on_record(fields)
    if not pair.words:
        return findings.on_bare_address(pair)
    return None


def _by_model(first: ClaimPair, config: VerifyConfig) -> Finding:
    scored_pairs = search(first, config.models.score)
    if scored_pairs is None:
        return findings.unchecked(Message.of("reasons.foreign_sources"))
    best = min(scored_pairs, key=lambda scored: scored.scores.risk)
    decision = decide(best, config, is_doubted=all(is_in_doubt(s.pair) for s in scored_pairs))
    if decision.fails:
        telling = next((scored for scored in scored_pairs if scored.denies), scored_pairs[0])
        finding = findings.on_failure(telling, decision.risk)
        if finding.verdict == "unsupported" and (check := unknown_amount(telling.pair)):
            finding = findings.on_unknown_amount(finding, telling.pair, check.claimed)
    else:
        finding = findings.on_support(best)
    return finding.model_copy(
        update={
            "risk": decision.risk,
            "model": config.models.scorer_for(best.pair.languages).name,
            "warning": decision.warning,
            "reading": decision.reading,
        }
    )


def _in_the_open(pair: ClaimPair, config: VerifyConfig) -> Finding:
    models, sensitivity = config.models, config.sensitivity
    scored = ScoredPair(pair, open_domain.reweighed(models.score(pair), pair, models.cache))
    risk, is_rewritten = scored.scores.risk, pair.statement.is_rewritten
    holds = risk < open_domain.threshold(sensitivity, is_rewritten=is_rewritten)
    finding = findings.on_support(scored) if holds else findings.on_failure(scored, risk)
    return finding.model_copy(update={"model": models.scorer_for(pair.languages).name})
