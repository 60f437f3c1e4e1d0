"""How a caller wants a reply checked, within what the operator allows."""

from typing import get_args

from pydantic import Field

from groundwire_contracts.base import Strict
from groundwire_contracts.requests import (
    NO_PROFILE,
    Budget,
    CollectionName,
    OnUnchecked,
    Policy,
    ProfileName,
    Sensitivity,
    Tags,
    ToolName,
)
from groundwire_services.gateway.problems import ProblemError
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

_POLICIES = get_args(Policy)
_SENSITIVITIES = ("cautious", "balanced", "strict")
"""Both from the most lenient."""


class ProxyOptions(Strict):
    """How Groundwire checks the reply."""

    policy: Policy | None = None
    on_unchecked: OnUnchecked | None = None
    collection: CollectionName | None = None
    tools: tuple[ToolName, ...] = ()
    sensitivity: Sensitivity | None = None
    profile: ProfileName | None = None
    budget: Budget = Budget()
    tags: Tags = Field(default_factory=dict)


def with_defaults(options: ProxyOptions, settings: Settings) -> ProxyOptions:
    """The options with the operator's defaults. Raises if they would lower a locked policy."""
    if settings.proxy_policy_locked and (name := _lowered(options, settings)):
        raise ProblemError(403, english("proxy.locked", option=name))
    policy = options.policy or settings.proxy_policy
    on_unchecked = options.on_unchecked or _on_unchecked(policy, settings)
    return options.model_copy(update={"policy": policy, "on_unchecked": on_unchecked})


def _on_unchecked(policy: Policy, settings: Settings) -> OnUnchecked:
    return settings.proxy_on_unchecked or ("pass" if policy == "annotate" else "block")


def _lowered(options: ProxyOptions, settings: Settings) -> str | None:
    """The first option that could let through what the operator's own would stop or report."""
    policy = settings.proxy_policy
    least = settings.sensitivity if policy == "annotate" else "cautious"
    # A number is a risk, whose place among the presets depends on the model.
    as_strict = _SENSITIVITIES[_SENSITIVITIES.index(least) :] if least in _SENSITIVITIES else ()
    is_lower = {
        "policy": options.policy in _POLICIES[: _POLICIES.index(policy)],
        "on_unchecked": (options.on_unchecked, _on_unchecked(policy, settings))
        == ("pass", "block"),
        "sensitivity": options.sensitivity not in (None, least, *as_strict),
        "profile": options.profile not in (None, settings.profile or NO_PROFILE),
        "budget": options.budget != Budget(),  # A check that is cut short finds nothing.
    }
    return next((name for name, lowers in is_lower.items() if lowers), None)
