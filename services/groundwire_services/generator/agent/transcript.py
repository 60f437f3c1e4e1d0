"""A sub-agent's log, as its model is shown it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from groundwire_contracts.internal.agent import TranscriptEntry
from groundwire_contracts.internal.chunks import Passage
from groundwire_services.generator.agent.operands import with_operands
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.prompts.agent import RESEARCH, Past
from groundwire_shared.prompts.asking import excerpts_of

_FROM_A_CALL = 8


@dataclass
class Transcript:
    steps: list[Past] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    """Each keeps its id, which is its position from 1."""

    def add(self, did: str, told: str, found: Sequence[Passage]) -> None:
        before, known = len(self.passages), {passage.key for passage in self.passages}
        fresh = [passage for passage in found if passage.key not in known][:_FROM_A_CALL]
        self.passages += [with_operands(passage, self.passages, did) for passage in fresh]
        new = excerpts_of(self.passages)[before:]
        self.steps.append(Past(you=did, reply=told or "Nothing new." * (not new), passages=new))

    def latest(self, chat: Chat) -> list[Past]:
        """As many as the model has room for."""
        return next(iter(chat.in_batches(RESEARCH, self.steps[::-1])), [])[::-1]


async def logbook_of(log: Sequence[TranscriptEntry], parcels: ParcelStore) -> Transcript:
    book = Transcript()
    for entry in log:
        found = await parcels.open(entry.found) if entry.found else []
        book.add(await parcels.open(entry.did), await parcels.open(entry.told), found)
    return book
