"""Rules that compare a claim with the record that it is bound to."""

from groundwire_services.verifier.records.coverage import covered_words, matched_fields
from groundwire_services.verifier.records.labels import measures_of, senses_in, senses_of
from groundwire_services.verifier.records.superlatives import Superlative
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import (
    ValueCheck,
    is_exact,
    share_a_unit,
)
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import denies, terms_of

_CLEAR_LEAD = 0.12
_MOST_FIELDS = 300


def same_as_record(pair: ClaimPair) -> list[SourcePassage]:
    """The fields that confirm the whole claim. Empty if it says more, or something else."""
    statement, binding, fields = pair.statement, pair.focus.binding, matched_fields(pair)
    if not fields or not is_plain(pair) or statement.role in ("action", "failure"):
        return []
    if pair.focus.call or (pair.superlative and pair.superlative.better):
        return []
    if any(subject.conflicts or subject.is_shared for subject in binding.subjects):
        return []
    # With two names, only the model can tell who does what to whom.
    names = [m for m in binding.mentions if not (m.is_date or m.direction)]
    own_text = statement.standalone[statement.prefix_length :]
    if len(names) > 1 and not pair.values and ":" not in own_text:
        return []
    is_confirmed = all(
        check.backing
        and belongs_to_subject(check.backing.passage, pair)
        and not _may_mean_rival(check)
        for check in pair.values
    )
    if not is_confirmed or _names_another_field(pair, fields):
        return []
    return [] if _uncovered(pair, fields) else fields


def wrong_in_record(pair: ClaimPair) -> list[ValueCheck]:
    """The claimed values that the claim's record contradicts, if the claim says nothing else."""
    wrong = [
        check
        for check in pair.values
        if check.rival and check.rival.passage.field and check.is_sole_rival
        if is_exact(check.claimed) and check.claimed.kind != "quotation"
        if check.status == "absent" or (check.backing and check.rival_lead >= _CLEAR_LEAD)
    ]
    if not wrong or not is_plain(pair) or pair.statement.role in ("recap", "aside", "failure"):
        return []
    rivals = [check.rival.passage for check in wrong if check.rival]
    if ANY.totals.search(pair.statement.standalone) and not ANY.totals.search(rivals[0].label):
        return []
    said = senses_in(pair.statement.standalone)
    if not all(c.elsewhere or (c.rival and _is_named(c.rival.passage, said)) for c in wrong):
        return []
    # If another record has this very value, one uncovered word is tolerated.
    allowed = all(c.elsewhere and c.claimed.kind != "name" for c in wrong) or _is_route(pair, wrong)
    return wrong if _uncovered(pair, [*rivals, *matched_fields(pair)]) <= allowed else []


def unknown_amount(pair: ClaimPair) -> ValueCheck | None:
    """An exact sum of money that no record has, and that no arithmetic on them gives."""
    if not pair.is_structured or pair.statement.role not in ("statement", "action"):
        return None
    absent = (c for c in pair.values if c.status == "absent" and is_exact(c.claimed))
    amounts = (c for c in absent if "price" in measures_of(c.claimed))
    return next((c for c in amounts if getattr(c.claimed, "amount", 0)), None)


def reversed_route(pair: ClaimPair) -> list[ValueCheck]:
    """An origin and a destination that are both wrong for the record, whatever else is said."""
    wrong = [c for c in pair.values if c.outvoted and c.rival and c.rival.passage.field]
    return wrong if _is_route(pair, wrong) and is_plain(pair) else []


def wrong_superlative(pair: ClaimPair) -> Superlative | None:
    """A superlative that another record beats, unless it is narrowed: "cheapest with breakfast"."""
    found, binding = pair.superlative, pair.focus.binding
    if not (found and found.better) or any(not mention.is_key for mention in binding.mentions):
        return None
    return None if _uncovered(pair, [found.field, *matched_fields(pair)]) else found


def _is_named(field: SourcePassage, said: set[str]) -> bool:
    """Whether the claim has each word of the label: "fees" is not `fee per night`."""
    label = field.label
    words = (word for word in label.split() if senses_of(word) and word not in ANY.fillers)
    return bool(label) and all(not said.isdisjoint(senses_of(word)) for word in words)


def _may_mean_rival(check: ValueCheck) -> bool:
    """Whether the claim fits another field as well: "20%" may be the charge or the reserve."""
    is_alike = check.rival and share_a_unit(check.claimed, check.rival.value)
    return check.rival_lead >= 0 if is_alike else check.rival_lead > 0


def _names_another_field(pair: ClaimPair, fields: list[SourcePassage]) -> bool:
    """Whether the claim speaks of a field that it was not compared with: "the door is locked"."""
    compared = {term for field in fields for term in terms_of(field.text)}
    said = {term for term in pair.terms if term} - compared
    bound = (pair.index.passages[at] for at in pair.focus.bound[:_MOST_FIELDS])
    others = (p for p in bound if not p.is_key and p.field and p.field.role == "value")
    return any((label := set(terms_of(p.label))) and label <= said for p in others)


def _is_route(pair: ClaimPair, checks: list[ValueCheck]) -> bool:
    """Whether the checks are of an origin and a destination that have changed places."""
    directed = {mention.start for mention in pair.focus.binding.mentions if mention.direction}
    return len(checks) == 2 and all(check.claimed.start in directed for check in checks)


def is_plain(pair: ClaimPair) -> bool:
    text = " ".join([pair.statement.standalone, *pair.statement.scope[-1:]])
    return not (denies(text) or ANY.conditions.search(pair.statement.standalone))


def belongs_to_subject(field: SourcePassage, pair: ClaimPair) -> bool:
    """Whether a field belongs to what the claim is about."""
    if not (field.field and field.record):
        return False
    is_alone = not any(record.siblings[1:] for record in field.record.lineage())
    return is_alone or field.record in pair.focus.binding.view


def _uncovered(pair: ClaimPair, fields: list[SourcePassage]) -> int:
    """How many of the claim's words the fields do not cover, apart from a heading that binds it."""
    binding = pair.focus.binding
    is_placed = any(m not in binding.mentions for s in binding.subjects for m in s.applied)
    start = pair.statement.prefix_length if is_placed else 0
    words = zip(pair.words, covered_words(pair, fields), strict=True)
    return sum(word.start() >= start and not is_covered for word, is_covered in words)
