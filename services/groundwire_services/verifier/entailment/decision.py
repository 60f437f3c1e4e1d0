"""Whether a claim fails on its model's scores, with or without a profile."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.profiles import Preset, Reading
from groundwire_contracts.requests import Sensitivity
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.entailment.more_windows import ScoredPair
from groundwire_services.verifier.rules.doubts import DOUBTED_RISK
from groundwire_shared.profiles.risks import tuned_risk, tuned_threshold

_AFTER_CALLS = 2 / 3
"""The model is too sure of real agents' replies, whose records are longer than its examples'."""


@dataclass(frozen=True)
class Decision:
    risk: float
    fails: bool
    warning: Message | None
    reading: Reading | None = None


def decide(scored: ScoredPair, config: VerifyConfig, *, is_doubted: bool) -> Decision:
    pair, scores = scored.pair, scored.scores
    scorer = config.models.scorer_for(pair.languages)

    def own_threshold(sensitivity: Sensitivity) -> float:
        is_lowered = sensitivity == "balanced" and pair.index.calls
        return scorer.threshold(sensitivity) * (_AFTER_CALLS if is_lowered else 1)

    def fails(risk: float, threshold: Callable[[Sensitivity], float], asked: Sensitivity) -> bool:
        is_held_to_strict = pair.statement.is_rewritten and risk >= threshold("strict")
        return is_held_to_strict or risk >= threshold(asked)

    risk = max(scores.risk, DOUBTED_RISK * is_doubted)
    own = Decision(risk, fails(risk, own_threshold, config.sensitivity), scores.warning)
    # A profile is about the caller's evidence, and says nothing of pages that a tool found.
    if config.is_open_domain or not scores.reading:
        return own
    if not config.profile:
        presets = [preset for preset in get_args(Preset) if fails(risk, own_threshold, preset)]
        update = {"is_doubted": is_doubted, "fails_at": presets}
        return replace(own, reading=scores.reading.model_copy(update=update))
    if (tuned := tuned_risk(config.profile, scores.reading)) is None:
        return replace(own, warning=Message.of("warnings.profile_unfitted", model=scorer.name))
    # With unseen evidence, a claim that fails here is `unchecked`, and has to stay so.
    if own.fails and (is_doubted or config.is_partial):
        return replace(own, risk=max(risk, tuned))
    tuned = max(tuned, risk * is_doubted)
    threshold = partial(tuned_threshold, config.profile)
    # The profile has calibrated a user's own model, which is all that its warning is about.
    warning = None if config.models.custom else scores.warning
    return Decision(tuned, fails(tuned, threshold, config.sensitivity), warning)
