"""Describes the prompts with the settings applied, for `groundwire prompts` and `doctor`."""

from pydantic import BaseModel

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.llm.endpoints import endpoint_of
from groundwire_shared.llm.prompt_cache import is_cacheable
from groundwire_shared.llm.tokens import at_least_tokens
from groundwire_shared.prompts import PROMPTS
from groundwire_shared.prompts.overrides import as_configured, override_of
from groundwire_shared.settings import Settings


class PromptInfo(BaseModel):
    """One row of `groundwire prompts`."""

    name: str
    version: str
    task_class: str
    model: str | None
    """None if the stage is off."""
    tokens: int
    """A lower bound on the tokens in the prompt's fixed part."""
    cacheable: bool
    override: str | None


def describe_prompts(settings: Settings) -> list[PromptInfo]:
    described = []
    for prompt in (as_configured(prompt, settings) for prompt in PROMPTS):
        endpoint = endpoint_of([*settings.models_for(prompt.task_class), "any"][0], settings)
        override = override_of(prompt.name, settings)
        info = PromptInfo(
            name=prompt.name,
            version=prompt.version,
            task_class=prompt.task_class,
            model=endpoint.name if prompt.name in settings.model_stages else None,
            tokens=at_least_tokens(prompt.system),
            cacheable=is_cacheable(endpoint, prompt.system),
            override=str(override) if override else None,
        )
        described.append(info)
    return described


def text_of(name: str, settings: Settings) -> str:
    for prompt in PROMPTS:
        if prompt.name == name:
            return as_configured(prompt, settings).system
    known = ", ".join(prompt.name for prompt in PROMPTS)
    raise InvalidRequestError(f"No prompt is called {name!r}. There are: {known}.")
