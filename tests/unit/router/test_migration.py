"""A run that was stored in format 1 goes on as its own release would have taken it on."""

import json
import lzma
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from support.machine import reloaded, warnings

from groundwire_contracts.internal.replies import AnyReply
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.state.stored import read_run

# Each line has a state, a reply and the next state, as release 0.1.0 made them. Never edit it.
TRANSITIONS = [
    json.loads(line)
    for line in lzma.decompress(
        Path(__file__).with_name("format_1.jsonl.xz").read_bytes()
    ).splitlines()
]


def as_released(step):
    """The step without the conversation, which release 0.1.0 did not give to the search."""
    is_search = step.command.kind == "retrieve_passages"
    return step.model_dump(exclude={"command": {"history"}} if is_search else None)


@pytest.mark.parametrize("flow", ["check", "ask", "agent", "chat"])
def test_a_migrated_run_takes_the_same_next_step(flow):
    runs = [(read_run(each["before"]), each) for each in TRANSITIONS]
    own = [(run, each) for run, each in runs if run.flow == flow]
    assert own
    for run, each in own:
        assert (reloaded(run), run.model_extra) == (run, {})
        got = dispatch.on_reply(run, TypeAdapter(AnyReply).validate_python(each["reply"]))
        expected = read_run(each["after"])
        assert list(map(as_released, got.pending)) == list(map(as_released, expected.pending))
        for name in ("ledger", "counts", "outbox", "review"):
            assert getattr(got, name) == getattr(expected, name)
        assert [c.step for c in got.commands] == [c["step"] for c in each["after"]["unanswered"]]
        assert set(warnings(got)) == set(each["after"]["warnings"])
