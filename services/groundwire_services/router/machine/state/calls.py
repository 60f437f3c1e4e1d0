"""The state of the check of a reply's tool calls."""

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import CallsParcel, CheckedCallsParcel, TextParcel
from groundwire_services.router.machine.state.base import State


class CallsState(State):
    """The calls that a model proposes, and how their check ended."""

    presets: TextParcel = TextParcel(content="")
    """The values that the tools' schemas list or preset, as a JSON array."""
    is_partial: bool = False
    """Whether the model saw something that the verifier cannot read, such as an image."""
    proposed: CallsParcel | None = None
    checked: CheckedCallsParcel | None = None
    why_unchecked: Message | None = None
    checks: int = 0
    """How many checks have been started. It keeps the names of their steps apart."""
