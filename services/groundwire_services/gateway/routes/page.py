"""The routes that only the web page calls. They are internal, and any release may change them."""

import asyncio
from itertools import accumulate
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from groundwire_contracts import Evidence, Review, Source
from groundwire_contracts.base import Strict
from groundwire_contracts.errors import NotFoundError
from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.limits import validated
from groundwire_contracts.requests import Unicode
from groundwire_contracts.reviews import AuditEntry
from groundwire_services.gateway.dependencies import Context
from groundwire_services.gateway.markdown import markdown_tree
from groundwire_services.gateway.routes.documents import Name
from groundwire_services.gateway.routes.reviews import reviews_for
from groundwire_services.gateway.uploads import sources_of_upload
from groundwire_shared.collections.collection import Collection
from groundwire_shared.collections.outdated import outdated_quotes
from groundwire_shared.lang import english, in_words

router = APIRouter(prefix="/page", include_in_schema=False)
Number = Annotated[int, Query(ge=0, le=2**53)]

_MOST_FORMATTED = 200_000
"""Characters in one call. The texts beyond them are shown as they are."""
_DECISIONS_AT_ONCE = 20


class Texts(Strict):
    """Texts to format."""

    texts: Annotated[list[Unicode], Field(max_length=1000)]


class Quotes(Strict):
    """Quotes that a result took from a collection."""

    quotes: Annotated[list[Evidence], Field(max_length=1000)]


class Excerpt(BaseModel):
    """Consecutive chunks of a document."""

    title: str
    total: int
    """How many chunks the whole document has."""
    chunks: list[Chunk]


class Decided(Review):
    """A line of the audit log."""

    number: int
    excerpt: str


@router.get("/caller")
async def caller(context: Context) -> str:
    """The name under which this caller's feedback is recorded."""
    return context.caller.name


@router.post("/markdown")
async def markdown(context: Context) -> Response:
    texts = validated(Texts, await context.fields()).texts
    totals = accumulate(map(len, texts))
    trees = (
        markdown_tree(text) if total <= _MOST_FORMATTED else None
        for text, total in zip(texts, totals, strict=True)
    )
    return JSONResponse(await asyncio.to_thread(lambda: [*trees]))


@router.post("/sources/{name:path}")
async def sources(context: Context, name: Name) -> list[Source]:
    """A file as the sources of a check. Nothing is stored."""
    async with context.upload(name) as file:
        return await sources_of_upload(file)


@router.get("/collections/{collection}/excerpt")
async def excerpt(context: Context, collection: str, name: str, offset: Number = 0) -> Excerpt:
    found = await Collection(context.manage_collections, collection).around(name, offset)
    if not found:
        cause = english("errors.unknown_document", collection=repr(collection), name=repr(name))
        raise NotFoundError(cause)
    document, chunks = found
    return Excerpt(title=document.title, total=document.chunks, chunks=chunks)


@router.post("/collections/{collection}/outdated")
async def outdated(context: Context, collection: str) -> list[str]:
    quotes = validated(Quotes, await context.fields()).quotes
    warnings = await outdated_quotes(Collection(context.manage_collections, collection), quotes)
    return [in_words(warning, context.language or "en") for warning in warnings]


@router.get("/decisions")
async def decisions(context: Context, after: Number = 0, before: Number = 0) -> list[Decided]:
    entries = await reviews_for(context).decisions(after, before, _DECISIONS_AT_ONCE)
    return [
        Decided(**dict(entry), number=number, excerpt=entry.saw.excerpt)
        for number, entry in entries.items()
    ]


@router.get("/decisions/{review_id}")
async def decision(context: Context, review_id: str) -> AuditEntry:
    return await reviews_for(context).decision(review_id)
