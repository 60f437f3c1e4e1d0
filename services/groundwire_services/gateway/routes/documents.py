"""Collections and their documents."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from groundwire_contracts.collections import CollectionInfo, IngestReport
from groundwire_services.gateway.dependencies import ThisCall
from groundwire_services.gateway.openapi import A_FILE
from groundwire_services.gateway.uploads import store_upload
from groundwire_shared.collections.collection import Collection, list_collections

router = APIRouter(prefix="/v1/collections", tags=["documents"])
Name = Annotated[str, Path(pattern=r"^[^\x00-\x1f]+$", max_length=500)]


class Document(BaseModel):
    name: str
    title: str
    chunks: int


@router.get("")
async def collections(call: ThisCall) -> list[CollectionInfo]:
    return await list_collections(call.keep_up)


@router.delete("/{collection}", status_code=204)
async def delete_collection(call: ThisCall, collection: str) -> None:
    call.require("documents")
    await Collection(call.keep_up, collection).delete()


@router.get("/{collection}/documents")
async def documents(call: ThisCall, collection: str) -> list[Document]:
    return [Document(**dict(d)) for d in await Collection(call.keep_up, collection).documents()]


@router.put("/{collection}/documents/{name:path}", openapi_extra=A_FILE)
async def upload(call: ThisCall, collection: str, name: Name) -> IngestReport:
    """Add or replace a file. The body is its bytes, and its name gives the format."""
    call.require("documents")
    into, data = Collection(call.keep_up, collection), await call.body("max_document_bytes")
    return await store_upload(into, name, data, call.settings.max_document_bytes)


@router.delete("/{collection}/documents/{name:path}", status_code=204)
async def delete_document(call: ThisCall, collection: str, name: Name) -> None:
    call.require("documents")
    await Collection(call.keep_up, collection).delete_documents([name])
