"""Conversations: the last few exchanges of each, kept so that a follow-up can be understood."""

import asyncio
import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from groundwire_contracts.base import Relayed
from groundwire_contracts.internal.agent import Exchange
from groundwire_shared.settings import Settings

_KEPT = 6
_LONGEST = 1000


class Conversation(Relayed):
    format: int = 1
    exchanges: list[Exchange] = []

    @classmethod
    def read(cls, stored: bytes) -> "Conversation":
        """The stored conversation, or a new one if it is damaged, since it held no evidence."""
        with suppress(ValidationError):
            return cls.model_validate_json(stored)
        return cls()

    def followed_by(self, run_id: str, question: str, answer: str) -> bytes:
        new = Exchange(run_id=run_id, question=question[-_LONGEST:], answer=answer[:_LONGEST])
        exchanges = [*(old for old in self.exchanges if old.run_id != run_id), new][-_KEPT:]
        return self.model_copy(update={"exchanges": exchanges}).model_dump_json().encode()


class Conversations:
    """Conversations in files under the home, for embedded mode. See `BusConversations`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def history(self, thread_id: str) -> list[Exchange]:
        return (await asyncio.to_thread(self._read, thread_id)).exchanges

    async def remember(self, thread_id: str, run_id: str, question: str, answer: str) -> None:
        await asyncio.to_thread(self._append, thread_id, run_id, question, answer)

    def _read(self, thread_id: str) -> Conversation:
        with suppress(OSError):
            if not self._has_expired(file := self._file(thread_id)):
                return Conversation.read(file.read_bytes())
        return Conversation()

    def _append(self, thread_id: str, run_id: str, question: str, answer: str) -> None:
        self._settings.usable_home()
        (file := self._file(thread_id)).parent.mkdir(mode=0o700, exist_ok=True)
        draft = file.with_suffix(f".{os.urandom(4).hex()}")
        draft.write_bytes(self._read(thread_id).followed_by(run_id, question, answer))
        draft.replace(file)
        for other in file.parent.iterdir():
            with suppress(FileNotFoundError):
                if self._has_expired(other):
                    other.unlink()

    def _has_expired(self, file: Path) -> bool:
        return time.time() - file.stat().st_mtime > self._settings.keep_results_s

    def _file(self, thread_id: str) -> Path:
        """Some file systems would take two ids that differ only in case for one."""
        name = hashlib.sha256(thread_id.encode()).hexdigest()[:32]
        return self._settings.home / "threads" / f"{name}.json"
