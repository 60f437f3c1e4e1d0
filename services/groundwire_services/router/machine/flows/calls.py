"""The check of a reply's tool calls: one step, which runs beside whatever else a flow does.

Nothing is resumed when it ends. The run waits for it, as for any step, and the report reads it.
"""

from groundwire_contracts.internal.commands import VerifyCalls
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import CallsParcel
from groundwire_contracts.internal.replies import CallsVerified
from groundwire_services.router.machine import steps
from groundwire_services.router.machine.state.run import RunT, Step, StepId


def start(run: RunT, proposed: CallsParcel | None) -> RunT:
    """Checks these calls in place of any earlier ones. None only drops the earlier ones."""
    for step in run.pending:
        run = steps.close(run, step) if step.id.owner == "calls" else run
    state = run.calls.replace(proposed=proposed, checked=None, why_unchecked=None)
    if not proposed:
        return run.replace(calls=state)
    command = VerifyCalls(
        **steps.header(run, f"calls{state.checks}"),
        calls=proposed,
        sources=run.evidence.sources,
        conversation=run.evidence.conversation,
        question=run.question,
        presets=state.presets,
        is_partial=state.is_partial,
    )
    run = run.replace(calls=state.replace(checks=state.checks + 1))
    return steps.send(run, StepId(owner="calls"), command, abandon)


def on_reply(run: RunT, reply: CallsVerified) -> RunT:
    return run.replace(calls=run.calls.replace(checked=reply.calls))


def abandon(run: RunT, _: Step, reason: Message) -> RunT:
    return run.with_warning(reason).replace(calls=run.calls.replace(why_unchecked=reason))
