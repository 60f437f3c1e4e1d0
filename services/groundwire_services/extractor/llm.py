"""Splits claims into atomic claims with a language model."""

from collections.abc import Sequence

from groundwire_contracts.internal.claims import ExtractedClaim
from groundwire_services.extractor.atoms import BadSplitError, split
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.checking import EXTRACT, Atoms, Sentence, ToSplit
from groundwire_shared.text.words import terms_of

_QUESTION_SHOWN = 500


async def split_by_model(
    claims: Sequence[ExtractedClaim], question: str, chat: Chat
) -> list[ExtractedClaim]:
    """The claims as the model splits them. A claim that it omits or splits badly stays whole."""
    known = set(terms_of(question)).union(
        *(terms_of(claim.statement.standalone, claim.statement.language) for claim in claims)
    )

    def read(reply: Atoms, asked: ToSplit) -> tuple[dict[int, list[ExtractedClaim]], list[str]]:
        splits, faults = {}, []
        for number in (sentence.id for sentence in asked.sentences):
            if atoms := [atom for atom in reply.claims if atom.sentence == number]:
                try:
                    splits[number] = split(claims[number - 1], atoms, known)
                except BadSplitError as error:
                    faults.append(f"Sentence {number}: {error}")
        # A few sentences that stay whole are not worth another call.
        return splits, faults if len(faults) > len(splits) else []

    numbered = list(enumerate(claims, start=1))
    sentences = [Sentence(id=n, text=c.statement.text) for n, c in numbered if _is_splittable(c)]
    parts: dict[int, list[ExtractedClaim]] = {}
    async for asked, answer in chat.ask_in_batches(
        EXTRACT,
        sentences,
        lambda some: ToSplit(question=question[-_QUESTION_SHOWN:], sentences=some),
        lambda reply, asked: read(reply, asked)[1],
    ):
        parts |= read(answer.reply, asked)[0]
    return [part for number, claim in numbered for part in parts.get(number, [claim])]


def _is_splittable(claim: ExtractedClaim) -> bool:
    """Whether a claim is prose: not code, a link, or a fragment completed from its context."""
    statement = claim.statement
    added = set(terms_of(statement.standalone)) - set(terms_of(statement.text))
    is_completed = len(added) >= len(terms_of(statement.text)) or (
        added and ": " in statement.standalone
    )
    return not (statement.is_code or "](" in statement.text or is_completed)
