"""What a question takes from its conversation, and what it leaves there."""

from groundwire_contracts import AskResult
from groundwire_contracts.internal.agent import HistoryParcel
from groundwire_contracts.results import Result
from groundwire_services.router.conversations import Conversations
from groundwire_services.router.machine.state.run import (
    Run,
)
from groundwire_shared.parcels import ParcelStore


async def history_of(
    run: Run, conversations: Conversations, parcels: ParcelStore
) -> HistoryParcel | None:
    exchanges = await conversations.history(run.thread_id) if run.thread_id else []
    earlier = [exchange for exchange in exchanges if exchange.run_id != run.run_id]
    return await parcels.pack(run.run_id, HistoryParcel(content=earlier)) if earlier else None


async def remember(
    run: Run, result: Result, conversations: Conversations, parcels: ParcelStore
) -> None:
    """Stores the exchange. Call it before the result goes out, so the next question finds it."""
    if run.thread_id and isinstance(result, AskResult) and not _was_stopped(result):
        answer = result.answer if result.outcome == "answered" else ""
        await conversations.remember(
            run.thread_id, run.run_id, await parcels.open(run.question), answer
        )


def _was_stopped(result: AskResult) -> bool:
    return result.outcome == "blocked" or any(s.name == "guard" for s in result.path[:2])
