"""Finds the quotes of a result that their documents no longer hold."""

import asyncio
import re
from collections.abc import Container, Iterable, Sequence

from groundwire_contracts import AskResult, Evidence, Report
from groundwire_contracts.errors import GroundwireError, UnknownCollectionError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.messages import Message
from groundwire_shared.collections.collection import Collection
from groundwire_shared.documents.formats import is_supported

_WAIT_S = 10
_FROM_A_REVIEWER = re.compile(r"review \d+: ")


def quotes_of(result: Report | AskResult) -> list[Evidence]:
    if isinstance(result, Report):
        return [quote for claim in result.claims for quote in claim.evidence]
    return [*result.citations, *result.safety_notices]


async def outdated_quotes(
    collection: Collection, quotes: Iterable[Evidence], supplied: Container[str] = ()
) -> list[Message]:
    """A warning for each quoted document that is gone or changed, other than those `supplied`."""
    found: dict[str, Message] = {}
    stored = (q for q in dict.fromkeys(quotes) if q.source not in supplied and _is_of_a_file(q))
    try:
        async with asyncio.timeout(_WAIT_S):
            for quote in stored:
                if quote.source not in found and (warning := await _fault_of(quote, collection)):
                    found[quote.source] = warning
    except (TimeoutError, GroundwireError):
        return [*found.values(), Message.of("warnings.quotes_unconfirmed")]
    return [*found.values()]


async def _fault_of(quote: Evidence, collection: Collection) -> Message | None:
    try:
        found = await collection.around(quote.source, quote.start)
    except UnknownCollectionError:
        found = None
    if not found:
        return Message.of("warnings.document_deleted", name=quote.source)
    if not holds(found[1], quote):
        return Message.of("warnings.document_changed", name=quote.source)
    return None


def holds(chunks: Sequence[Chunk], quote: Evidence) -> bool:
    """Whether the chunks have the quote at its offsets. What lies between them is not stored."""
    ends = [chunk.start + len(chunk.text) for chunk in chunks]
    overlaps = [
        (chunk, max(chunk.start, quote.start), min(end, quote.end))
        for chunk, end in zip(chunks, ends, strict=True)
        if chunk.start < quote.end and quote.start < end
    ]
    return (
        bool(overlaps)
        and max(ends) >= quote.start + len(quote.quote.rstrip())
        and all(
            chunk.text[start - chunk.start : end - chunk.start]
            == quote.quote[start - quote.start : end - quote.start]
            for chunk, start, end in overlaps
        )
    )


def _is_of_a_file(quote: Evidence) -> bool:
    """A tool's evidence has an address, or a name that is not a file's."""
    if quote.url or _FROM_A_REVIEWER.match(quote.source):
        return False
    return any(map(is_supported, quote.source.split("#")))
