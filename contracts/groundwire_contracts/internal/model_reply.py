"""The reply of a proxied model, in one form for every API."""

from typing import Any

from groundwire_contracts.base import Tolerant
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.steps import Amounts


class ModelReply(Tolerant):
    """What a check needs of a proxied model's reply."""

    text: str
    last_part_start: int = 0
    """Where the text's last part begins. A JSON schema is for that part only."""
    calls: list[Turn] = []
    """The tool calls that the caller is to run."""
    evidence: list[Turn] = []
    """The calls and results of the tools that the provider ran."""
    has_unseen_evidence: bool = False
    """Whether such a tool gave results that the reply does not show."""
    warnings: list[Message] = []
    used: Amounts = {}
    usage: list[dict[str, Any]] = []
    """The call's `StageUsage`, which a request's module cannot import."""
