"""Turns a run that the bus still keeps into a scenario that expects the same route again."""

import json
import re
from contextlib import aclosing

from groundwire.evaluation.scenarios.gateway import Gateway
from groundwire.evaluation.scenarios.recording import Script, TurnRun
from groundwire.evaluation.scenarios.scenario import Scenario, ScenarioTurn
from groundwire.evaluation.scenarios.trajectory import Fields, trajectory_of
from groundwire.local_bus import bus_url
from groundwire_contracts.errors import InvalidRequestError, NotFoundError
from groundwire_contracts.limits import EXPECTED
from groundwire_contracts.requests import RUN_ID_PATTERN
from groundwire_shared.bus.connection import connect, disconnect, translated_errors
from groundwire_shared.bus.stores.events import Events
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.settings import Settings


async def script_for_replay(run_id: str, gateway: Gateway, settings: Settings) -> Script:
    if not re.fullmatch(RUN_ID_PATTERN, run_id):
        raise InvalidRequestError(f"--replay takes a run's id: {EXPECTED['run_id']}.")
    try:
        events = await _from_the_gateway(run_id, gateway)
    except NotFoundError:  # A key sees only its own runs, and not those of `groundwire ask`.
        if not (events := await _from_the_bus(run_id, settings)):
            raise
    return script_of(run_id, events)


def script_of(run_id: str, events: list[Fields]) -> Script:
    if not (request := events[0].get("request")):
        raise InvalidRequestError(f"Run {run_id} keeps no question to ask again.")
    if any(event.get("role") == "perception" for event in events):
        raise InvalidRequestError(f"Run {run_id} read images, and they are not kept.")
    trajectory = trajectory_of(events)
    question = trajectory.resolved or request["question"]
    turn = ScenarioTurn(question=question, route=trajectory.route or "answer")
    # The replay has no conversation, so the stored run's resolve step is left out.
    alone = [event for event in events if event.get("stage") != "resolve_question"]
    stored = TurnRun(request=request, events=alone)
    return Script(run_id, Scenario(id=run_id, turns=[turn]), [stored])


async def _from_the_gateway(run_id: str, gateway: Gateway) -> list[Fields]:
    events = []
    async with aclosing(gateway.events(run_id)) as stream:
        async for event in stream:
            events.append(event)
            if event["type"] == "review_requested" and not await gateway.has_ended(run_id):
                raise InvalidRequestError(f"Run {run_id} has not ended: see `groundwire review`.")
    return events


async def _from_the_bus(run_id: str, settings: Settings) -> list[Fields]:
    """The run's events, read directly from the bus. Empty unless the run has ended there."""
    if not (url := bus_url(settings)):
        return []
    connection, events, sequence = await connect(url, settings), list[Fields](), 0
    try:
        with translated_errors():
            results = Results(js := connection.jetstream())
            if not (ended := await results.find(run_id)):
                return []
            while stored := await Events(js).after(run_id, sequence):
                events.append(json.loads(stored.body))
                sequence = stored.header.sequence
                if stored.header.type == "result":  # A large one is only a reference.
                    events[-1]["result"] = json.loads(await results.body_of(ended))
            return events
    finally:
        await disconnect(connection)
