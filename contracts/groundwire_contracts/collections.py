"""What a caller is told about collections and their documents."""

from groundwire_contracts.base import Tolerant


class CollectionInfo(Tolerant):
    name: str
    format: int
    embedding_model: str
    """As `name@revision`."""
    documents: int | None = None
    """Null if the collection is in a format that this release cannot read."""
    chunks: int | None = None


class DocumentInfo(Tolerant):
    name: str
    """What citations give as their `source`: the file, then `#` and the id for a row of one."""
    title: str
    file: str
    """The absolute path from which it was read. Empty for an upload."""
    chunks: int


class IngestReport(Tolerant):
    """What became of the documents. A row of a JSON Lines file counts as one."""

    collection: str
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0
    problems: list[str] = []
    """Each file or row that could not be read, with the cause. Its old version stays."""
