"""Collections and their documents."""

import re
from typing import Annotated

from fastapi import APIRouter, Header, Path
from pydantic import AfterValidator, BaseModel
from pydantic_core import PydanticCustomError

from groundwire_contracts.collections import CollectionInfo, IngestReport
from groundwire_contracts.unread import Unread
from groundwire_services.gateway.dependencies import Context
from groundwire_services.gateway.openapi import FILE_BODY
from groundwire_services.gateway.problems import ProblemError
from groundwire_services.gateway.uploads import store_upload
from groundwire_shared.collections.collection import (
    Collection,
    DocumentExistsError,
    list_collections,
)
from groundwire_shared.lang import english

router = APIRouter(prefix="/v1/collections", tags=["documents"])
_NAME = r"^[^\x00-\x1f]+$"


def _without_controls(name: str) -> str:
    """Pydantic's own refusal would show the caller the pattern."""
    if not re.fullmatch(_NAME, name):
        raise PydanticCustomError("control_character", "It must not contain a control character")
    return name


Name = Annotated[
    str,
    Path(min_length=1, max_length=500, json_schema_extra={"pattern": _NAME}),
    AfterValidator(_without_controls),
]


class Document(BaseModel):
    """A document in a collection, with its number of chunks."""

    name: str
    title: str
    chunks: int
    unread: list[Unread] = []
    """The parts of the file that are not in the collection."""


@router.get("")
async def collections(context: Context) -> list[CollectionInfo]:
    return await list_collections(context.manage_collections)


@router.delete("/{collection}", status_code=204)
async def delete_collection(context: Context, collection: str) -> None:
    context.require("documents")
    await Collection(context.manage_collections, collection).delete()


@router.get("/{collection}/documents")
async def documents(context: Context, collection: str) -> list[Document]:
    return [
        Document(**dict(d))
        for d in await Collection(context.manage_collections, collection).documents()
    ]


@router.put("/{collection}/documents/{name:path}", openapi_extra=FILE_BODY)
async def upload(
    context: Context, collection: str, name: Name, if_none_match: Annotated[str, Header()] = ""
) -> IngestReport:
    """Add or replace a file. The body is its bytes, and its name gives the format.

    With `If-None-Match: *`, a file of that name is not replaced, and the status is 412.
    """
    context.require("documents")
    into = Collection(context.manage_collections, collection)
    may_replace = if_none_match != "*"
    try:
        async with context.upload(name) as file:
            return await store_upload(into, file, context.language, may_replace=may_replace)
    except DocumentExistsError:
        cause = english("errors.document_exists", collection=repr(into.name), name=repr(name))
        raise ProblemError(412, cause) from None


@router.delete("/{collection}/documents/{name:path}", status_code=204)
async def delete_document(context: Context, collection: str, name: Name) -> None:
    context.require("documents")
    await Collection(context.manage_collections, collection).delete_documents([name])
