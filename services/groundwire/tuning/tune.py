"""Fits a profile, cross-validates the whole fit, and says whether the profile is worth keeping."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from groundwire.tuning.comparison import Change, Comparison, is_real_gain
from groundwire.tuning.examples import Example
from groundwire.tuning.fitting import fit_profile
from groundwire.tuning.folds import FOLDS, splits
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.profiles import Profile, Reading

FEWEST_OF_EACH = 10


class Tuning(BaseModel):
    """A fitted profile, with its cross-validated figures."""

    rows: int
    hallucinated: int
    always_flagged: int
    """The rows that a rule flags, or that could not be checked."""
    groups: int
    grouped_by_document: bool
    """False if there were too few documents, so that the folds were split by question."""
    figures: dict[str, Change]
    accepted: bool
    profile: Profile = Field(exclude=True)


def require_enough(are_false: Iterable[bool]) -> None:
    counts = Counter(are_false)
    if min(counts[True], counts[False]) < FEWEST_OF_EACH:
        raise InvalidRequestError(
            f"Tuning needs at least {FEWEST_OF_EACH} hallucinated answers and {FEWEST_OF_EACH} "
            f"faithful ones, and there are {counts[True]} and {counts[False]}."
        )


def tune(examples: Sequence[Example]) -> Tuning:
    models, by_document = _models_to_fit(examples), _documents_in(examples) >= FOLDS
    if not by_document:
        examples = [replace(example, document=example.question) for example in examples]
        if _documents_in(examples) < FOLDS:
            raise InvalidRequestError(
                f"Tuning needs answers on at least {FOLDS} documents, or to {FOLDS} questions."
            )
    unseen_by: dict[int, Profile] = {}
    for seen, held_out in splits(examples):
        unseen_by |= dict.fromkeys(held_out, fit_profile(seen, models))
    figures = Comparison(examples, [unseen_by[at] for at in range(len(examples))]).changes()
    return Tuning(
        rows=len(examples),
        hallucinated=sum(example.is_false for example in examples),
        always_flagged=sum(example.is_always_flagged for example in examples),
        groups=_documents_in(examples),
        grouped_by_document=by_document,
        figures=figures,
        accepted=is_real_gain(figures),
        profile=fit_profile(examples, models),
    )


def _documents_in(examples: Sequence[Example]) -> int:
    return len({example.document for example in examples})


def _models_to_fit(examples: Sequence[Example]) -> list[Reading]:
    """One reading of each model that decided enough answers of both kinds."""
    readings: dict[str, Reading] = {}
    counts: Counter[tuple[str, bool]] = Counter()
    for example in examples:
        if not example.is_always_flagged:
            own = {claim.reading.fingerprint: claim.reading for claim in example.claims}
            readings |= own
            counts.update((fingerprint, example.is_false) for fingerprint in own)
    enough = [
        reading
        for fingerprint, reading in readings.items()
        if min(counts[fingerprint, True], counts[fingerprint, False]) >= FEWEST_OF_EACH
    ]
    if not enough:
        left = [e.is_false for e in examples if e.claims and not e.is_always_flagged]
        raise InvalidRequestError(
            f"Tuning needs at least {FEWEST_OF_EACH} hallucinated answers and {FEWEST_OF_EACH} "
            f"faithful ones that one model decides. The models decided {left.count(True)} and "
            f"{left.count(False)}. Rules settled the others, or they could not be checked. "
            "A row needs `sources` or `messages`, unless you give --collection."
        )
    return enough
