"""A Qdrant collection without vectors, as a table of records by key."""

import uuid
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from pydantic import BaseModel
from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import UnexpectedResponse

Record = TypeVar("Record", bound=BaseModel)

_PAGE = 500


def point_id(key: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, key))


def create_once(
    client: QdrantClient,
    name: str,
    dense: Mapping[str, models.VectorParams] | None = None,
    sparse: Mapping[str, models.SparseVectorParams] | None = None,
) -> None:
    try:
        if not client.collection_exists(name):
            client.create_collection(name, dense or {}, sparse)
    except UnexpectedResponse:
        if not client.collection_exists(name):  # Another replica may have just created it.
            raise


class Records(Generic[Record]):
    """Pydantic records of one type, stored by key."""

    def __init__(self, client: QdrantClient, name: str, kind: type[Record]) -> None:
        self._client, self._name, self._kind = client, name, kind

    def exist(self) -> bool:
        return self._client.collection_exists(self._name)

    def create(self) -> None:
        create_once(self._client, self._name)

    def get(self, keys: Iterable[str]) -> dict[str, Record]:
        by_id = {point_id(key): key for key in keys}
        found = self._client.retrieve(self._name, list(by_id)) if by_id else []
        return {by_id[str(point.id)]: self._kind.model_validate(point.payload) for point in found}

    def put(self, records: Mapping[str, Record]) -> None:
        if points := [_point(key, record) for key, record in records.items()]:
            self._client.upsert(self._name, points)

    def put_if(self, key: str, record: Record, *, field: str, equals: str) -> None:
        """Stores a record if the key is new, or if its stored record's field has that value."""
        condition = models.FieldCondition(key=field, match=models.MatchValue(value=equals))
        self._client.upsert(
            self._name,
            [_point(key, record)],
            update_filter=models.Filter(must=[condition]),
            ordering=models.WriteOrdering.STRONG,  # In a cluster, one node decides.
        )

    def delete(self, keys: Iterable[str]) -> None:
        if ids := [point_id(key) for key in keys]:
            self._client.delete(self._name, models.PointIdsList(points=[*ids]))

    def page(self, cursor: str | None) -> tuple[list[Record], str | None]:
        points, following = self._client.scroll(self._name, limit=_PAGE, offset=cursor)
        records = [self._kind.model_validate(point.payload) for point in points]
        return records, str(following) if following else None

    def all(self) -> Iterator[Record]:
        records, cursor = self.page(None)
        yield from records
        while cursor:
            records, cursor = self.page(cursor)
            yield from records


def _point(key: str, record: BaseModel) -> models.PointStruct:
    return models.PointStruct(id=point_id(key), vector={}, payload=record.model_dump(mode="json"))
