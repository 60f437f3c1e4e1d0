"""Reads a stored run, and migrates one that an earlier release wrote."""

from typing import Any

from groundwire_services.router.machine.state.flows import (
    AgentRun,
    AnyRun,
    AskRun,
    ChatRun,
    CheckRun,
)
from groundwire_services.router.machine.state.format_1 import from_format_1

_FLOWS: dict[str, type[AnyRun]] = {
    "check": CheckRun,
    "ask": AskRun,
    "agent": AgentRun,
    "chat": ChatRun,
}


def read_run(fields: dict[str, Any]) -> AnyRun:
    """The run that these fields store, in any format up to the present one."""
    if fields["format"] == 1:
        fields = from_format_1(fields)
    return _FLOWS[fields["flow"]].model_validate(fields)
