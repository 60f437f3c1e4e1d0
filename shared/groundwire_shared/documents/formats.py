"""Detects a file's format: binary formats by their content, and others by the file's name."""

from pathlib import PurePath
from typing import Literal

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents.encoding import binary_kind

Format = Literal["text", "rst", "html", "pdf", "docx", "csv", "jsonl"]

_EXTENSIONS: dict[Format, tuple[str, ...]] = {
    "text": (".md", ".markdown", ".mdx", ".txt", ".text"),
    "rst": (".rst", ".rest"),
    "html": (".html", ".htm", ".xhtml"),
    "pdf": (".pdf",),
    "docx": (".docx",),
    "csv": (".csv", ".tsv"),
    "jsonl": (".jsonl", ".ndjson"),
}
_BY_EXTENSION = {ending: kind for kind, endings in _EXTENSIONS.items() for ending in endings}
_NAMES = "Markdown, reStructuredText, text, HTML, PDF, DOCX, CSV and JSON Lines"
_OLE = b"\xd0\xcf\x11\xe0"


def is_supported(name: str) -> bool:
    return extension(name) in _BY_EXTENSION


def extension(name: str) -> str:
    return _without_gz(name).suffix.lower()


def stem(name: str) -> str:
    return _without_gz(name).stem


def format_of(data: bytes, name: str) -> Format | None:
    """The file's format, or None for what may be text of another kind."""
    named = _BY_EXTENSION.get(extension(name))
    if data.startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04") and (named == "docx" or b"word/document" in data):
        return "docx"
    if data.startswith(_OLE):
        _refuse_office_container(data, name)
    if kind := binary_kind(data):
        raise unsupported(name, f"it looks like {kind}")
    if named in ("pdf", "docx"):
        cause = f"corrupt, or not a {named.upper()} file" if data else "empty"
        raise InvalidRequestError(f"{name} is {cause}")
    return named


def unsupported(name: str, why: str) -> InvalidRequestError:
    return InvalidRequestError(f"{name} is unsupported: {why}; the formats are {_NAMES}")


def _without_gz(name: str) -> PurePath:
    return PurePath(name[:-3] if name.lower().endswith(".gz") else name)


def _refuse_office_container(data: bytes, name: str) -> None:
    """Raises for an encrypted file or an old .doc, found by their stream names in UTF-16."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InvalidRequestError(f"{name} is locked with a password; save a copy without one")
    if "WordDocument".encode("utf-16-le") in data:
        raise InvalidRequestError(f"{name} is unsupported: it is an old .doc; save it as .docx")
