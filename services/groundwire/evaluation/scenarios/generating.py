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
_MAX_FAILURES = 3
"""After this many calls in a row with no reply, the model is down or the budget is spent."""


async def generate(wanted: int, collection: Collection, chat: Chat) -> AsyncGenerator[Scenario]:
    """Up to `wanted` different scenarios, each supported by a chunk of the collection."""
    doc_versions = sorted((await collection.versions())[0], key=lambda each: each.name)
    if not doc_versions:
        raise InvalidRequestError(f"The collection {collection.name!r} has no documents.")
    tries = _TRIES_FOR_EACH * wanted
    places = list(islice(spread([doc_version.chunks for doc_version in doc_versions]), tries))
    kept, failures = list[Proposal](), 0
    while places and tries and len(kept) < wanted and failures < _MAX_FAILURES:
        document, position = place = places.pop(0)
        tries -= 1
        if not (chunk := await collection.chunk(doc_versions[document], position)):
            continue
        asked = [earlier.question for earlier in kept if earlier.chunk.key == chunk.key]
        proposal = await _propose(chunk, asked, chat)
        failures = 0 if proposal else failures + 1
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
