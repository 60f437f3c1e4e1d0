"""Runs scenarios against a gateway, a few at a time."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, closing

from groundwire.concurrency import a_few_at_a_time
from groundwire.evaluation.scenarios.gateway import EventsGoneError, Gateway
from groundwire.evaluation.scenarios.graders import Graders
from groundwire.evaluation.scenarios.recording import ScenarioResult, Script, TurnRun
from groundwire.evaluation.scenarios.scenario import ScenarioTurn
from groundwire.evaluation.scenarios.trajectory import Fields
from groundwire_contracts import AskRequest
from groundwire_contracts.errors import GroundwireError, InvalidRequestError, exception_for
from groundwire_contracts.limits import validate_request
from groundwire_shared.settings import Settings

_NOT_RUN = "It was not played, since an earlier turn has no result."


async def run_scenarios(
    scripts: Sequence[Script], flags: Fields, gateway: Gateway, graders: Graders, settings: Settings
) -> AsyncGenerator[ScenarioResult]:
    """The scored result of each scenario, in order."""
    for script in scripts:
        _require_valid(script, flags, settings)
    tasks = (asyncio.create_task(_run_scenario(script, flags, gateway)) for script in scripts)
    with closing(a_few_at_a_time(tasks, settings.batch_window)) as under_way:
        for task in under_way:
            results = await task
            for turn, run in zip(results.script.scenario.turns, results.runs, strict=True):
                run.score = await graders.score(turn, run)
            yield results


def _require_valid(script: Script, flags: Fields, settings: Settings) -> None:
    try:
        for request in script.requests(flags):
            validate_request(AskRequest, request, settings)
    except InvalidRequestError as error:
        raise InvalidRequestError(f"{script.name}: {error}") from None


async def _run_scenario(script: Script, flags: Fields, gateway: Gateway) -> ScenarioResult:
    thread, runs = {"thread_id": uuid.uuid4().hex}, list[TurnRun]()
    for turn, asked in zip(script.scenario.turns, script.requests(flags), strict=True):
        request = asked | thread | {"run_id": uuid.uuid4().hex}
        if runs and not runs[-1].trajectory.result:
            runs.append(TurnRun(request=request, problem=_NOT_RUN))
            continue
        try:
            runs.append(await _run_turn(turn, request, gateway))
        except InvalidRequestError as error:
            raise InvalidRequestError(f"{script.name}: {error}") from None
    return ScenarioResult(script, runs)


async def _run_turn(turn: ScenarioTurn, request: Fields, gateway: Gateway) -> TurnRun:
    events, problem, observations = [], None, list(turn.observations)
    try:
        async with aclosing(gateway.events(request["run_id"], request)) as stream:
            async for event in stream:
                events.append(event)
                is_paused = event["type"] == "review_requested"
                if is_paused and (problem := await _answer_pause(event, observations, gateway)):
                    break
    except EventsGoneError as error:
        problem = str(error)
    run = TurnRun(request=request, events=events, problem=problem)
    failure = run.trajectory.error and exception_for(run.trajectory.error)
    if isinstance(failure, InvalidRequestError):  # Such as a wrong collection: not worth scoring.
        raise failure
    return run


async def _answer_pause(review: Fields, observations: list[str], gateway: Gateway) -> str | None:
    """Gives a paused run the next observation, or returns why the run has to stay paused."""
    paused = f"The run paused for review {review['review_id']} ({', '.join(review['reasons'])})"
    if "observation" not in review["reasons"]:
        return f"{paused}."
    if not observations:
        return f"{paused}, and the turn has no observation left to give."
    try:
        await gateway.observe(review["review_id"], observations.pop(0))
    except GroundwireError as error:
        return f"{paused}, and could not be answered: {error}"
    return None
