"""A language model for the evaluation's own stages, which belong to no run."""

from decimal import Decimal
from typing import ClassVar

from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.usage import MODEL_BUDGETS
from groundwire_shared.lang import in_words
from groundwire_shared.llm.client import Chat
from groundwire_shared.settings import Settings


class _Evaluate(Command):
    """A stand-in command that carries the budget of the evaluation's own model calls."""

    service: ClassVar[str] = "client"


def chat_for(stage: Stage, settings: Settings) -> Chat | None:
    """The stage's model client, or None. All its calls together get the budget of one run."""
    if stage not in settings.model_stages:
        return None
    command = _Evaluate(
        run_id="eval",
        step=stage,
        deadline=None,
        allowance={name: Decimal(getattr(settings.budget, name)) for name in MODEL_BUDGETS},
        stages=[stage],
        call_retries=settings.budget_retries,
    )
    return Chat(command, settings)


def warnings_of(chat: Chat) -> list[str]:
    usage = chat.usage()
    return [
        *map(in_words, usage["warnings"]),
        *(f"The {name} budget was spent." for name in usage["short_of"]),
    ]
