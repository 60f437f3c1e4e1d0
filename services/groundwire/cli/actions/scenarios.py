"""What `groundwire eval` does with scenarios: it runs, replays and generates them."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack, aclosing
from dataclasses import dataclass
from pathlib import Path

from rich.progress import MofNCompleteColumn

from groundwire.cli.render.scenarios import render_summary
from groundwire.cli.terminal import dollars, err, one_line, out, print_line, progress_bar
from groundwire.evaluation.gates import parse_gate
from groundwire.evaluation.scenarios.files import replacing
from groundwire.evaluation.scenarios.gateway import Gateway
from groundwire.evaluation.scenarios.generating import generate
from groundwire.evaluation.scenarios.graders import Graders
from groundwire.evaluation.scenarios.llm import chat_for, warnings_of
from groundwire.evaluation.scenarios.recording import ScenarioResult, Script
from groundwire.evaluation.scenarios.replay import script_for_replay
from groundwire.evaluation.scenarios.runner import run_scenarios
from groundwire.evaluation.scenarios.summary import MEASURES, summarise
from groundwire.evaluation.scenarios.trajectory import Fields
from groundwire.runner import Runner
from groundwire_contracts.errors import GroundwireError, SettingsError
from groundwire_contracts.internal.usage import total
from groundwire_shared.collections.collection import Collection
from groundwire_shared.llm.client import Chat
from groundwire_shared.settings import Settings


@dataclass(frozen=True)
class ScenarioFlags:
    """The flags of `groundwire eval` for scenarios."""

    url: str | None
    fields: Fields
    """What to set in each request."""
    save: Path | None
    fail_under: list[str]
    worst: int
    as_json: bool


def evaluate_scenarios(
    what: Sequence[Script] | str, flags: ScenarioFlags, settings: Settings
) -> int:
    """Runs the scenarios, or replays the run whose id is `what`, and returns the exit status."""
    gates = [parse_gate(text, MEASURES) for text in flags.fail_under]
    graders = Graders(settings)
    with ExitStack() as stack:
        saved = stack.enter_context(replacing(flags.save)) if flags.save else None
        results = asyncio.run(_run_all(what, flags, graders, settings))
        if saved:
            saved.writelines(f"{one.as_line()}\n" for one in results)
    summary = summarise(results, graders.judge.usage()["model_usage"] if graders.judge else ())
    if flags.as_json:
        print_line(summary.model_dump_json(indent=2))
    else:
        out.print(render_summary(summary, flags.worst))
    _warn(graders.judge)
    failures = [failure for gate in gates if (failure := gate.failure(summary.all.figures))]
    for failure in failures:
        err.print(f"Failed: {failure}")
    return 1 if failures else 0


def generate_scenarios(wanted: int, collection: str, settings: Settings) -> None:
    if not (chat := chat_for("scenario", settings)):
        has_one = settings.models_for("strong")
        advice = "Add scenario to GROUNDWIRE_LLM_STAGES" if has_one else "Set GROUNDWIRE_LLM_MODEL"
        raise SettingsError(f"--generate needs a language model. {advice}.")
    made = asyncio.run(_generate(wanted, collection, chat, settings))
    _warn(chat)
    if not made:
        raise GroundwireError("The model wrote no scenario that its passage bears out.")
    cost = dollars(total(chat.usage()["model_usage"]).cost_usd)
    err.print(f"Wrote {made} of {wanted} scenarios. Cost: {cost}.")


async def _run_all(
    what: Sequence[Script] | str, flags: ScenarioFlags, graders: Graders, settings: Settings
) -> list[ScenarioResult]:
    gateway, results = Gateway(flags.url, settings), []
    try:
        scripts = (
            [await script_for_replay(what, gateway, settings)] if isinstance(what, str) else what
        )
        with progress_bar(MofNCompleteColumn()) as progress:
            bar = progress.add_task("Playing", total=len(scripts))
            async with aclosing(
                run_scenarios(scripts, flags.fields, gateway, graders, settings)
            ) as each:
                async for one in each:
                    results.append(one)
                    progress.advance(bar)
    finally:
        await gateway.close()
        await graders.close()
    return results


async def _generate(wanted: int, collection: str, chat: Chat, settings: Settings) -> int:
    runner, made = Runner(settings), 0
    try:
        async for scenario in generate(
            wanted, Collection(runner.manage_collections, collection), chat
        ):
            print_line(scenario.model_dump_json(exclude_unset=True))
            made += 1
    finally:
        await runner.close()
    return made


def _warn(chat: Chat | None) -> None:
    for warning in warnings_of(chat) if chat else ():
        err.print(f"warning: {one_line(warning)}")
