"""What `groundwire tune` and `groundwire profiles` do."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from groundwire.batch_files import read_labelled
from groundwire.cli.render.tuning import next_step, render_tuning
from groundwire.cli.terminal import (
    err,
    out,
    print_error,
    print_line,
    print_rows,
    start,
    with_progress,
)
from groundwire.evaluation.checks import model_cache_of
from groundwire.evaluation.labels import Label, label_of
from groundwire.profiles import open_profiles
from groundwire.tuning.reading import read_examples
from groundwire.tuning.tune import require_enough, tune
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.profiles.store import Profiles, require_name
from groundwire_shared.settings import Settings

Outcome = TypeVar("Outcome")


class _Listed(BaseModel):
    name: str
    fitted_at: datetime
    labels: int
    models: list[str]


def tune_on(file: Path, name: str, collection: str | None, *, cache: bool, as_json: bool) -> int:
    """Fits a profile, prints the figures, saves it if it gains, and returns the exit status."""
    settings = start()
    require_name(name)
    rows, labelled = read_labelled(file, settings)
    if labelled == "question":
        raise InvalidRequestError("Tuning needs answers with a `hallucinated` column.")
    require_enough(label_of(row, Label).hallucinated for row in rows)
    # Asked first, so that a bus that is down is found before minutes of work.
    exists = name in _with_profiles(settings, lambda profiles: profiles.names())
    examples = read_examples(
        rows, settings, model_cache_of(settings) if cache else None, collection
    )
    read = list(with_progress(examples, len(rows)))
    with err.status("Fitting"):
        tuning = tune(read)
    if as_json:
        print_line(tuning.model_dump_json(indent=2))
    else:
        out.print(render_tuning(tuning))
    if not tuning.accepted:
        kept = f" The profile {name!r} stays as it was." if exists else ""
        err.print(f"No profile was saved, because it gains no more than noise could.{kept}")
        err.print(next_step(tuning))
        return 1
    _with_profiles(settings, lambda profiles: profiles.put(name, tuning.profile))
    err.print(
        f"{'Replaced' if exists else 'Saved'} the profile {name!r}. "
        f"Use it with --profile {name}, or GROUNDWIRE_PROFILE={name}."
    )
    return 0


def print_profiles(*, as_json: bool) -> None:
    print_rows(_with_profiles(start(), _listed), list(_Listed.model_fields), as_json=as_json)


def delete_profile(name: str) -> None:
    _with_profiles(start(), lambda profiles: profiles.delete(name))
    err.print(f"Deleted the profile {name!r}.")


async def _listed(profiles: Profiles) -> list[_Listed]:
    listed = []
    for name in await profiles.names():
        try:
            profile = await profiles.get(name)
        except InvalidRequestError as error:  # One that is damaged must not hide the others.
            print_error(error)
        else:
            models = [head.model for head in profile.heads]
            listed.append(_Listed(name=name, models=models, **dict(profile)))
    return listed


def _with_profiles(settings: Settings, action: Callable[[Profiles], Awaitable[Outcome]]) -> Outcome:
    async def opened() -> Outcome:
        async with open_profiles(settings) as profiles:
            return await action(profiles)

    return asyncio.run(opened())
