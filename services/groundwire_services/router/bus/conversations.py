"""Conversations on the bus."""

from nats.js import JetStreamContext

from groundwire_contracts.internal.agent import Exchange
from groundwire_services.router.conversations import Conversation, Conversations
from groundwire_shared.bus.streams import compare_and_set, last_on
from groundwire_shared.bus.topology import THREADS, stream_of_keys


class BusConversations(Conversations):
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js

    async def history(self, thread_id: str) -> list[Exchange]:
        return (await self._load(thread_id))[0].exchanges

    async def remember(self, thread_id: str, run_id: str, question: str, answer: str) -> None:
        while True:
            thread, revision = await self._load(thread_id)
            longer = thread.followed_by(run_id, question, answer)
            if await compare_and_set(self._js, _subject(thread_id), longer, revision):
                return

    async def _load(self, thread_id: str) -> tuple[Conversation, int]:
        stored = await last_on(self._js, stream_of_keys(THREADS), _subject(thread_id))
        return (
            (Conversation.read(stored.data or b""), stored.seq or 0)
            if stored
            else (Conversation(), 0)
        )


def _subject(thread_id: str) -> str:
    return f"$KV.{THREADS}.{thread_id}"
