"""In every flow, the order in which replies come changes nothing."""

import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.flows import FLOWS
from support.machine import crashed, drive, failure, reloaded

from groundwire_services.router.machine import dispatch


def outcome(run):
    """The state without what records the order itself, such as the events."""

    def unordered(value):
        if isinstance(value, dict):
            return {key: unordered(item) for key, item in value.items() if key != "retries"}
        return sorted(map(unordered, value), key=str) if isinstance(value, list) else value

    return unordered(run.model_dump(exclude={"outbox", "counts", "ledger"})), run.ledger.spent


@pytest.mark.parametrize("flow", FLOWS)
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
@given(st.data(), st.integers(0, 255))
def test_lost_duplicated_late_reordered_and_failed_replies(flow, data, seed):
    def workers():
        usual = FLOWS[flow]()[1]

        def reply_to(command):
            fails = zlib.crc32(command.step.encode(), seed) % 7 == 0
            # A retriever's failure is an error, which ends the run at once.
            return failure(command) if fails and command.service != "retriever" else usual(command)

        return reply_to

    run, reply_to = FLOWS[flow]()[0], workers()
    expected, _ = drive(run, workers())
    lost, answered = [], []
    while not run.ended:
        command = data.draw(st.sampled_from(run.commands))
        if command.attempt < 2 and not command.allowance and data.draw(st.booleans()):
            lost.append(command)
            run = dispatch.on_reply(run, crashed(command))
        else:  # An attempt that was thought lost may be the one that succeeds.
            reply = reply_to(command)
            earliest = command.attempt if reply.kind == "step_failed" else 0
            attempt = data.draw(st.integers(earliest, command.attempt))
            answered.append(reply)
            run = dispatch.on_reply(run, reply.model_copy(update={"attempt": attempt}))
        run = reloaded(run)
        late = [*answered, *map(crashed, lost), *map(failure, lost)]
        for reply in data.draw(st.lists(st.sampled_from(late), max_size=3)):
            assert dispatch.on_reply(run, reply) == run
    assert len({reply.step for reply in answered}) == len(answered)
    assert run.ledger.charged.get("retries", 0) == len(lost)
    assert outcome(run) == outcome(expected)
