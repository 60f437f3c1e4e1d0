"""The tool calls of a report."""

from groundwire_contracts import CheckedArgument, CheckedCall
from groundwire_contracts.internal.messages import Message
from groundwire_services.router.machine.state.calls import CallsState
from groundwire_shared.lang import in_words
from groundwire_shared.parcels import ParcelStore


async def checked_calls(
    state: CallsState, language: str, parcels: ParcelStore
) -> list[CheckedCall]:
    """The calls with their verdicts. If their check did not end, each is unchecked as a whole."""
    if state.checked:
        return [_worded(call, language) for call in await parcels.open(state.checked)]
    if not state.proposed:
        return []
    reason = in_words(state.why_unchecked or Message.of("arguments.not_checked"), language)
    whole = CheckedArgument(path="", value="", kind=None, verdict="unchecked", reason=reason)
    return [
        CheckedCall(id=call.id, name=call.name, verdict="unchecked", arguments=[whole])
        for call in await parcels.open(state.proposed)
    ]


def _worded(call: CheckedCall, language: str) -> CheckedCall:
    arguments = [
        each.model_copy(update={"reason": in_words(Message(each.reason), language)})
        for each in call.arguments
    ]
    return call.model_copy(update={"arguments": arguments})
