"""An operator's own wording of a prompt's task, from a folder."""

from dataclasses import replace
from pathlib import Path

from groundwire_contracts.errors import InvalidRequestError, SettingsError
from groundwire_contracts.internal.stages import Stage
from groundwire_shared.documents import read_text
from groundwire_shared.prompts.prompt import Given, Prompt, Wanted
from groundwire_shared.settings import Settings

_LONGEST = 1_000_000


def override_of(name: Stage, settings: Settings) -> Path | None:
    """The file that replaces a prompt's task: the environment's own, or else the general one."""
    if not (folder := settings.prompts):
        return None
    if not folder.is_dir():
        raise SettingsError(f"GROUNDWIRE_PROMPTS ({folder}) is not a folder.")
    files = (folder / settings.environment / f"{name}.md", folder / f"{name}.md")
    return next((file for file in files if file.exists()), None)


def as_configured(prompt: Prompt[Given, Wanted], settings: Settings) -> Prompt[Given, Wanted]:
    """The prompt with the operator's task, if there is one."""
    if not (file := override_of(prompt.name, settings)):
        return prompt
    try:
        task = read_text(file, max_bytes=_LONGEST).replace("\r\n", "\n").strip()
    except InvalidRequestError as error:
        raise SettingsError(f"In GROUNDWIRE_PROMPTS: {error}.") from None
    if not task:
        raise SettingsError(f"In GROUNDWIRE_PROMPTS: {file} is empty.")
    return replace(prompt, task=task)
