"""Reads the attached images with a vision model. Later steps see only the text that it gives."""

from groundwire_contracts import Event, ToolCallEvent, ToolResultEvent
from groundwire_contracts.internal.chunks import Origin, Passage
from groundwire_contracts.internal.commands import ReadImages
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import PassagesParcel
from groundwire_contracts.internal.replies import SkillCalled
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.prompts.agent import PERCEIVE, ToPerceive

_TOOL = "vision"
_LONGEST = 2000
_UNVERIFIED = Message.of("warnings.image_unverified")


async def read_images(command: ReadImages, parcels: ParcelStore, chat: Chat) -> SkillCalled:
    given = ToPerceive(task=await parcels.open(command.task.text))
    origin = Origin(tool=_TOOL, weight=1)
    readings, has_failed = [], False
    for number, image in enumerate(command.images, start=1):
        answer = await chat.ask(PERCEIVE, given, image=await parcels.open(image))
        has_failed |= answer is None
        if answer and (seen := answer.reply.seen.strip()[:_LONGEST]):
            name = f"image {number}"
            readings.append(
                Passage(source=name, title=name, text=seen, start=0, origin=origin, relevance=0)
            )
    error = "Not every image could be read." if has_failed else None
    events: list[Event] = [
        ToolCallEvent(tool=_TOOL, arguments={"images": len(command.images)}),
        ToolResultEvent(tool=_TOOL, sources=[reading.source for reading in readings], error=error),
    ]
    found, usage = PassagesParcel(content=readings), chat.usage()
    usage["warnings"] += [_UNVERIFIED] * bool(readings)
    return SkillCalled(
        **command.address,
        **usage,
        events=await parcels.pack_events(command.run_id, events),
        found=await parcels.pack(command.run_id, found, one_of_many=True),
        has_failed=has_failed,
    )
