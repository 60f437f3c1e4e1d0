"""What a caller is told about collections and their documents."""

from groundwire_contracts.base import Tolerant
from groundwire_contracts.unread import Unread


class CollectionInfo(Tolerant):
    """A collection's name, format and size."""

    name: str
    format: int
    embedding_model: str
    """The model that embedded the chunks, as `name@revision`."""
    documents: int | None = None
    """Null if the collection is in a format that this release cannot read."""
    chunks: int | None = None


class DocumentInfo(Tolerant):
    """A document of a collection."""

    name: str
    """The `source` that citations give: the file's name, plus `#` and an id for a row."""
    title: str
    file: str
    """The absolute path from which the document was read. Empty for an upload."""
    chunks: int
    unread: list[Unread] = []
    """The parts of the file that are not in the collection."""


class IngestReport(Tolerant):
    """How many documents an ingest changed. Each row of a JSON Lines file counts as one."""

    collection: str
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0
    problems: list[str] = []
    """Each file or row that could not be read, with the cause. Its old version stays.
    Also each part that was left unread of a file that is stored without it."""
