"""Signs that a claim is false which the model cannot read, and which are short of proof."""

from groundwire_services.verifier.rules.records import is_plain, unknown_amount
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.stated import values_in
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import terms_of

DOUBTED_RISK = 0.5
"""The least risk of a claim that is in doubt, whatever the model says."""


def is_in_doubt(pair: ClaimPair) -> bool:
    """Whether the claim has such a sign. A total may still follow from a policy, for example."""
    is_beaten = bool(pair.superlative and pair.superlative.better)
    signs = (_has_unexplained_amount, _has_figure_from_nowhere, _joins_two_rows)
    return is_beaten or any(has_sign(pair) for has_sign in signs)


def _has_unexplained_amount(pair: ClaimPair) -> bool:
    """Whether no record gives an amount, unless a stated rate might: "each further mile is $5"."""
    if not unknown_amount(pair):
        return False
    text = pair.statement.standalone
    if ANY.totals.search(text) or ANY.differences.search(text):
        return True
    prose = (passage.text for passage in pair.window.passages if passage.kind == "prose")
    related = (each for each in prose if not set(pair.terms).isdisjoint(terms_of(each)))
    return not any(values_in(each, pair.statement.language) for each in related)


def _has_figure_from_nowhere(pair: ClaimPair) -> bool:
    """Whether prose in the claim's language has neither its figure nor any of its words."""
    if pair.is_structured or len(pair.languages) > 1 or any(map(pair.focus.knows, pair.terms)):
        return False
    return any(check.status == "absent" for check in pair.values)


def _joins_two_rows(pair: ClaimPair) -> bool:
    """Whether a claim relates just two cells of a table, which no row and no sentence both have."""
    mentions, text = pair.focus.binding.mentions, pair.statement.standalone
    if pair.index.calls or len(mentions) != 2 or len(pair.values) != 1 or not is_plain(pair):
        return False
    [check] = pair.values
    if check.elsewhere != "another subject" or check.claimed.kind != "name" or not check.rival:
        return False
    named = {term for mention in mentions for term in terms_of(text[mention.start : mention.end])}
    prose = (passage.text for passage in pair.window.passages if passage.kind == "prose")
    is_row = check.rival.passage.as_evidence().quote.startswith("|")
    return is_row and not any(named <= set(terms_of(each)) for each in prose)
