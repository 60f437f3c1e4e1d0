"""A sub-agent's transcript, as it is shown to the model."""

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
    """The steps that a sub-agent has taken, and the passages that they found."""

    steps: list[Past] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    """A passage's id is its position here, from 1."""

    def add(self, action: str, reply: str, found: Sequence[Passage]) -> None:
        before, known = len(self.passages), {passage.key for passage in self.passages}
        fresh = [passage for passage in found if passage.key not in known][:_FROM_A_CALL]
        self.passages += [with_operands(passage, self.passages, action) for passage in fresh]
        new = excerpts_of(self.passages)[before:]
        self.steps.append(Past(you=action, reply=reply or "Nothing new." * (not new), passages=new))

    def latest(self, chat: Chat) -> list[Past]:
        """The latest steps that fit in the model's context."""
        return next(iter(chat.in_batches(RESEARCH, self.steps[::-1])), [])[::-1]


async def read_transcript(log: Sequence[TranscriptEntry], parcels: ParcelStore) -> Transcript:
    transcript = Transcript()
    for entry in log:
        found = await parcels.open(entry.found) if entry.found else []
        transcript.add(
            await parcels.open(entry.action_text), await parcels.open(entry.feedback), found
        )
    return transcript
