"""Has a language model write scenarios from a collection."""

from collections.abc import AsyncGenerator
from itertools import islice

from groundwire.evaluation.scenarios.proposals import Proposal, spread
from groundwire.evaluation.scenarios.scenario import Scenario
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.collections.collection import Collection
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.asking import excerpts_of
from groundwire_shared.prompts.evaluating import SCENARIO, Quiz, ToQuiz

_TRIES_FOR_EACH = 3
_SILENCES = 3
"""In a row. The model is then away, or the budget spent."""


async def generate(wanted: int, collection: Collection, chat: Chat) -> AsyncGenerator[Scenario]:
    editions = sorted((await collection.editions())[0], key=lambda edition: edition.name)
    if not editions:
        raise InvalidRequestError(f"The collection {collection.name!r} has no documents.")
    tries = _TRIES_FOR_EACH * wanted
    places = list(islice(spread([edition.chunks for edition in editions]), tries))
    kept, silences = list[Proposal](), 0
    while places and tries and len(kept) < wanted and silences < _SILENCES:
        document, position = place = places.pop(0)
        tries -= 1
        if not (chunk := await collection.chunk(editions[document], position)):
            continue
        asked = [earlier.question for earlier in kept if earlier.chunk.key == chunk.key]
        proposal = await _propose(chunk, asked, chat)
        silences = 0 if proposal else silences + 1
        if proposal and not proposal.faults and not any(map(proposal.repeats, kept)):
            kept.append(proposal)
            places.append(place)  # It may hold more, once the others have had their turn.
            yield proposal.as_scenario(collection.name, len(kept))


async def _propose(chunk: Chunk, asked: list[str], chat: Chat) -> Proposal | None:
    def read(quiz: Quiz) -> Proposal:
        return Proposal(quiz.question.strip(), quiz.fact.strip(), chunk)

    given = ToQuiz(passages=excerpts_of([chunk]), already_asked=asked)
    answer = await chat.ask(
        SCENARIO, given, lambda quiz: read(quiz).faults if quiz.question else [], more_follow=True
    )
    return read(answer.reply) if answer else None
