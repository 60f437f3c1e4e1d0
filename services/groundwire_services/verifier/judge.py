"""The verdict on one statement, from the cheapest evidence that settles it."""

from collections.abc import Iterator

from groundwire_contracts.internal.claims import Finding, Statement
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier import findings
from groundwire_services.verifier.certainties import (
    changed_value,
    copied_from,
    find_dispute,
    invented_addresses,
    invented_quotation,
)
from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.library import Library
from groundwire_services.verifier.models import Models
from groundwire_services.verifier.quotes import is_on_subject
from groundwire_services.verifier.scoring import Scores
from groundwire_services.verifier.windows import choose_window
from groundwire_shared.text.words import terms_of

_ACCEPTED_CONSENSUS = 0.6
_SETTLED_BELOW = 0.2
_WINDOWS_ACROSS_LANGUAGES = 8


def judge(
    statement: Statement, library: Library, models: Models, sensitivity: Sensitivity
) -> Finding:
    if not library.passages:
        return findings.unchecked("There is no source to check against.")
    if statement.is_code:
        return findings.on_code(statement, library)
    window = choose_window(library, statement.meaning, statement.context)
    exhibit = Exhibit(statement, window, library)
    if addresses := invented_addresses(exhibit):
        return findings.on_addresses(exhibit, addresses)
    dispute = find_dispute(exhibit)
    if dispute and dispute.consensus < _ACCEPTED_CONSENSUS:
        return findings.on_dispute(exhibit, dispute)
    finding = _exactly(exhibit) or _by_model(exhibit, models, sensitivity)
    return findings.with_dissent(finding, dispute) if dispute else finding


def _exactly(exhibit: Exhibit) -> Finding | None:
    if passage := copied_from(exhibit):
        return findings.on_copy(passage)
    if check := changed_value(exhibit):
        return findings.on_changed_value(exhibit, check)
    if quotation := invented_quotation(exhibit):
        return findings.on_quotation(exhibit, quotation)
    if not exhibit.words:
        return findings.on_bare_address(exhibit)
    return None


def _by_model(first: Exhibit, models: Models, sensitivity: Sensitivity) -> Finding:
    readings: list[tuple[Exhibit, Scores]] = []
    for exhibit in _windows(first):
        readings.append((exhibit, scores := models.score(exhibit)))
        if scores.risk < _SETTLED_BELOW or (scores.contradicts and _is_denial(exhibit)):
            break
    else:
        unread = len(first.library.passages) - len(
            {p for e, _ in readings for p in e.window.positions}
        )
        if _crosses_languages(first) and unread and len(readings) == _WINDOWS_ACROSS_LANGUAGES:
            return findings.unchecked(
                "The sources are in another language, and too long to search for this claim."
            )
    exhibit, scores = min(readings, key=lambda reading: reading[1].risk)
    scorer = models.scorer_for(exhibit.languages)
    if scores.risk < scorer.threshold(sensitivity):
        finding = findings.on_support(exhibit, scores)
    else:
        denials = (reading for reading in readings if reading[1].contradicts)
        exhibit, worded = next(denials, readings[0])
        finding = findings.on_failure(exhibit, worded, scores.risk)
    return finding.model_copy(update={"model": scorer.name, "warning": scores.warning})


def _windows(first: Exhibit) -> Iterator[Exhibit]:
    """The first window, then more while there is reason to think that it missed the evidence."""
    yield first
    statement, library, read = first.statement, first.library, set(first.window.positions)
    if _crosses_languages(first):  # Shared words are no guide, so the model has to do the search.
        more = _WINDOWS_ACROSS_LANGUAGES - 1
    else:
        held = {
            term
            for at in read
            for term in terms_of(f"{library.passages[at].topic} {library.passages[at].text}")
        }
        more = any(t in library.holders for t in set(terms_of(statement.meaning)) - held)
        read.remove(first.window.positions[0])
    for _ in range(more):
        window = choose_window(library, statement.meaning, statement.context, skip=read)
        if set(window.positions) <= set(first.window.positions):
            return
        read.update(window.positions)
        yield Exhibit(statement, window, library)


def _crosses_languages(exhibit: Exhibit) -> bool:
    return exhibit.statement.language not in exhibit.library.languages.values()


def _is_denial(exhibit: Exhibit) -> bool:
    return is_on_subject(exhibit) and not _crosses_languages(exhibit)
