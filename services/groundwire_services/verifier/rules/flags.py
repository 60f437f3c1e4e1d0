"""Checks claims that only restate a yes-or-no field: "Insured: yes", "it is locked"."""

from groundwire_services.verifier.records.passages import FLAGS
from groundwire_services.verifier.rules.records import belongs_to_subject
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import denies, is_negation, term_of, terms_of


def flag_in_record(pair: ClaimPair) -> tuple[SourcePassage, bool] | None:
    """The yes-or-no field that the claim restates, and whether the claim agrees with it."""
    asserted = None if pair.focus.call else _as_field(pair) or _as_sentence(pair)
    if not asserted:
        return None
    label, claimed, may_narrow = asserted
    fields = [*pair.window.passages, *(pair.index.passages[at] for at in pair.focus.bound)]
    flags = [
        field
        for field in fields
        if field.kind in ("true", "false") and belongs_to_subject(field, pair)
        if (own := set(terms_of(field.label))) == label
        # With no insurance, there is no travel insurance either.
        or (own and own < label and may_narrow and field.kind == "false")
    ]
    if len({flag.kind for flag in flags}) != 1:
        return None
    agrees = claimed == (flags[0].kind == "true")
    return (flags[0], agrees) if agrees or pair.statement.role == "statement" else None


def _as_field(pair: ClaimPair) -> tuple[set[str], bool, bool] | None:
    """A `Label: yes` claim's terms, its value, and whether a more general flag may deny it."""
    label, _, value = pair.statement.standalone[pair.statement.prefix_length :].rpartition(":")
    claimed = FLAGS.get(value.strip(" .").lower())
    if claimed is None:
        return None
    return set(terms_of(label)), claimed, claimed and not denies(label)


def _as_sentence(pair: ClaimPair) -> tuple[set[str], bool, bool] | None:
    """As `_as_field`, for a sentence in the present tense that names one record."""
    standalone, subjects = pair.statement.standalone, pair.focus.binding.subjects
    if len(subjects) != 1 or not subjects[0].is_named or subjects[0].conflicts:
        return None
    if any(words.search(standalone) for words in (ANY.modals, ANY.past, ANY.conditions)):
        return None
    names = [mention for mention in pair.focus.binding.mentions if mention in subjects[0].applied]
    rest = [w[0] for w in pair.words if not any(m.start <= w.start() < m.end for m in names)]
    said = [word for word in rest if not is_negation(word) and word not in ANY.fillers]
    label = {term for word in said if (term := term_of(word))}
    return (label, not any(map(is_negation, rest)), False) if label and names else None
