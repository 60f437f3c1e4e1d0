"""What a bound record settles without a model: that it has the claim's values, or others."""

from groundwire_services.verifier.records.coverage import covered_words, matched_fields
from groundwire_services.verifier.records.labels import senses_in, senses_of
from groundwire_services.verifier.records.passages import FLAGS
from groundwire_services.verifier.records.superlatives import Superlative
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import ValueCheck, is_exact
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import denies, terms_of

_CLEAR_LEAD = 0.12


def same_as_record(pair: ClaimPair) -> list[SourcePassage]:
    """The fields that say all that the claim says. Empty if it says more, or something else."""
    statement, binding, fields = pair.statement, pair.focus.binding, matched_fields(pair)
    if not fields or not _is_plain(pair) or statement.role in ("action", "failure"):
        return []
    if pair.focus.call or (pair.superlative and pair.superlative.better):
        return []
    if any(subject.conflicts or subject.is_shared for subject in binding.subjects):
        return []
    # Between two names, only the model can tell who does what to whom.
    names = [m for m in binding.mentions if not (m.is_date or m.direction)]
    if len(names) > 1 and not pair.values and ":" not in statement.meaning[statement.lead :]:
        return []
    is_confirmed = all(
        check.backing and _is_subjects(check.backing.passage, pair) and check.rival_lead <= 0
        for check in pair.values
    )
    return fields if is_confirmed and not _uncovered(pair, fields) else []


def wrong_in_record(pair: ClaimPair) -> list[ValueCheck]:
    """The values for which the claim's own record has another, in a claim that says no more."""
    wrong = [
        check
        for check in pair.values
        if check.rival and check.rival.passage.field and check.is_sole_rival
        if is_exact(check.claimed) and check.claimed.kind != "quotation"
        if check.status == "absent" or (check.backing and check.rival_lead >= _CLEAR_LEAD)
    ]
    if not wrong or not _is_plain(pair) or pair.statement.role in ("recap", "aside", "failure"):
        return []
    rivals = [check.rival.passage for check in wrong if check.rival]
    if ANY.totals.search(pair.statement.meaning) and not ANY.totals.search(rivals[0].label):
        return []
    said = senses_in(pair.statement.meaning)
    if not all(c.elsewhere or (c.rival and _is_named(c.rival.passage, said)) for c in wrong):
        return []
    # That another record has this very value leaves less doubt about what is meant.
    allowed = all(check.elsewhere and check.claimed.kind != "name" for check in wrong)
    return wrong if _uncovered(pair, [*rivals, *matched_fields(pair)]) <= allowed else []


def flag_in_record(pair: ClaimPair) -> tuple[SourcePassage, bool] | None:
    """For a claim such as "Insured: yes", the record's own flag and whether the two agree."""
    statement, focus = pair.statement, pair.focus
    label, _, value = statement.meaning[statement.lead :].rpartition(":")
    claimed = FLAGS.get(value.strip(" .").lower())
    if claimed is None or focus.call:
        return None
    said = set(terms_of(label))
    fields = [*pair.window.passages, *(pair.index.passages[at] for at in focus.bound)]
    flags = [
        field
        for field in fields
        if field.kind in ("true", "false") and _is_subjects(field, pair)
        if (own := set(terms_of(field.label))) == said
        # With no insurance, there is no travel insurance either.
        or (own and own < said and claimed and field.kind == "false" and not denies(label))
    ]
    if len({flag.kind for flag in flags}) != 1:
        return None
    agrees = claimed == (flags[0].kind == "true")
    return (flags[0], agrees) if agrees or statement.role == "statement" else None


def wrong_superlative(pair: ClaimPair) -> Superlative | None:
    """Not where the claim narrows the choice, as "the cheapest with breakfast" does."""
    found, binding = pair.superlative, pair.focus.binding
    if not (found and found.better) or any(not mention.is_key for mention in binding.mentions):
        return None
    return None if _uncovered(pair, [found.field, *matched_fields(pair)]) else found


def _is_named(field: SourcePassage, said: set[str]) -> bool:
    """Whether the claim has each word of the label: "fees" is not `fee per night`."""
    label = field.label
    words = (word for word in label.split() if senses_of(word) and word not in ANY.fillers)
    return bool(label) and all(not said.isdisjoint(senses_of(word)) for word in words)


def _is_plain(pair: ClaimPair) -> bool:
    text = " ".join([pair.statement.meaning, *pair.statement.scope[-1:]])
    return not (denies(text) or ANY.conditions.search(pair.statement.meaning))


def _is_subjects(field: SourcePassage, pair: ClaimPair) -> bool:
    if not (field.field and field.record):
        return False
    is_alone = not any(record.siblings[1:] for record in field.record.lineage())
    return is_alone or field.record in pair.focus.binding.view


def _uncovered(pair: ClaimPair, fields: list[SourcePassage]) -> int:
    """A heading's words count only if no name in the claim's place has bound it."""
    binding = pair.focus.binding
    is_placed = any(m not in binding.mentions for s in binding.subjects for m in s.applied)
    start = pair.statement.lead if is_placed else 0
    words = zip(pair.words, covered_words(pair, fields), strict=True)
    return sum(word.start() >= start and not is_covered for word, is_covered in words)
