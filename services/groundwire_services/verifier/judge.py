"""The verdict on one statement, from the cheapest evidence that settles it."""

import re
from dataclasses import replace

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import ExtractedClaim, Finding, Statement
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier import findings, open_world
from groundwire_services.verifier.bench import Bench
from groundwire_services.verifier.certainties import (
    changed_value,
    copied_from,
    find_dispute,
    forbidden_by,
    invented_addresses,
    invented_quotation,
)
from groundwire_services.verifier.doubts import with_leads
from groundwire_services.verifier.excerpts import Excerpts, quoted_from
from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.inquest import inquest
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.models import Models
from groundwire_services.verifier.rates import wrong_rate
from groundwire_services.verifier.search import Look, search
from groundwire_services.verifier.windows import choose_window
from groundwire_shared.text.words import terms_of


def judge(statement: Statement, library: Library, bench: Bench) -> Finding:
    if not library.passages:
        return findings.unchecked("There is no source to check against.")
    if statement.is_code:
        return findings.on_code(statement, library)
    room = open_world.ROOM if bench.is_open_world else None
    window = choose_window(library, statement.meaning, statement.context, room=room)
    exhibit = Exhibit(statement, window, library)
    if addresses := invented_addresses(exhibit):
        return findings.on_addresses(exhibit, addresses)
    dispute = find_dispute(exhibit)
    if dispute and dispute.consensus < bench.consensus:
        return findings.on_dispute(exhibit, dispute)
    is_fitted_for_it = (
        bench.is_open_world and exhibit.languages == {"en"} and not bench.models.custom
    )
    by_model = _in_the_open if is_fitted_for_it else _by_model
    finding = _exactly(exhibit) or by_model(exhibit, bench.models, bench.sensitivity)
    if dispute:
        return findings.with_dissent(finding, dispute)
    return with_leads(finding, statement, library, bench.unsure)


def judge_on_chunks(claim: ExtractedClaim, bench: Bench) -> Finding:
    def judge_on(chunks: list[Chunk]) -> Finding:
        excerpts = Excerpts(chunks)
        library = Library(excerpts.sources)
        return excerpts.in_documents(judge(claim.statement, library, bench))

    if claim.inquiry:
        bench = replace(bench, is_open_world=True)
        return inquest(claim, claim.inquiry, judge_on, bench.consensus)
    if quote := quoted_from(claim):
        return findings.on_copy(quote)
    finding = judge_on(claim.chunks)
    if (
        finding.verdict == "supported"
        and finding.model
        and re.search(r"\d", claim.statement.meaning)
    ):
        # A figure or a model's name that stands in another document must not bear this one out.
        deciding = [chunk for chunk in claim.chunks if chunk.source == finding.evidence[0].source]
        if deciding != claim.chunks and (alone := judge_on(deciding)).verdict == "contradicted":
            return alone
    if claim.so_far and claim.so_far.leads and finding.verdict == "unsupported":
        return finding.model_copy(update={"leads": [*claim.so_far.leads, *finding.leads]})
    return finding


def _exactly(exhibit: Exhibit) -> Finding | None:
    if passage := forbidden_by(exhibit):
        return findings.on_prohibition(exhibit, passage)
    if passage := copied_from(exhibit):
        return findings.on_copy(passage.as_evidence())
    if check := changed_value(exhibit):
        return findings.on_changed_value(exhibit, check)
    if rate := wrong_rate(exhibit):
        return findings.on_wrong_rate(exhibit, rate)
    if quotation := invented_quotation(exhibit):
        return findings.on_quotation(exhibit, quotation)
    if not exhibit.words:
        return findings.on_bare_address(exhibit)
    return None


def _by_model(first: Exhibit, models: Models, sensitivity: Sensitivity) -> Finding:
    looks = search(first, models.score)
    if looks is None:
        return findings.unchecked("The sources are in another language, and too long to search.")
    best = min(looks, key=lambda look: look.scores.risk)
    scorer = models.scorer_for(best.exhibit.languages)
    is_beyond_doubt = sensitivity == "cautious" and _has_no_footing(best.exhibit)
    threshold = scorer.threshold("balanced" if is_beyond_doubt else sensitivity)
    if first.statement.is_rewritten:
        threshold = min(threshold, scorer.threshold("strict"))
    if best.scores.risk < threshold:
        finding = findings.on_support(best)
    else:
        telling = next((look for look in looks if look.denies), looks[0])
        finding = findings.on_failure(telling, best.scores.risk)
    return finding.model_copy(update={"model": scorer.name, "warning": best.scores.warning})


def _has_no_footing(exhibit: Exhibit) -> bool:
    """A bare "Yes", or a claim on another subject, gets no benefit of the doubt."""
    read = {term for passage in exhibit.window.passages for term in terms_of(passage.text)}
    is_elsewhere = len(exhibit.languages) == 1 and read.isdisjoint(
        terms_of(exhibit.statement.meaning)
    )
    return is_elsewhere or not exhibit.statement.anchors


def _in_the_open(exhibit: Exhibit, models: Models, sensitivity: Sensitivity) -> Finding:
    look = Look(exhibit, open_world.reweighed(models.score(exhibit)))
    risk, is_rewritten = look.scores.risk, exhibit.statement.is_rewritten
    holds = risk < open_world.threshold(sensitivity, is_rewritten=is_rewritten)
    finding = findings.on_support(look) if holds else findings.on_failure(look, risk)
    return finding.model_copy(update={"model": models.scorer_for(exhibit.languages).name})
