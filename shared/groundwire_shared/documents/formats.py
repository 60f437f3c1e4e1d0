"""Detects a file's format: binary formats by their content, and others by the file's name."""

from pathlib import PurePath
from typing import Literal

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.encoding import binary_kind
from groundwire_shared.lang import english

Format = Literal["text", "rst", "html", "pdf", "docx", "xlsx", "pptx", "eml", "csv", "jsonl"]

_EXTENSIONS: dict[Format, tuple[str, ...]] = {
    "text": (".md", ".markdown", ".mdx", ".txt", ".text"),
    "rst": (".rst", ".rest"),
    "html": (".html", ".htm", ".xhtml"),
    "pdf": (".pdf",),
    "docx": (".docx",),
    "xlsx": (".xlsx", ".xlsm"),
    "pptx": (".pptx",),
    "eml": (".eml",),
    "csv": (".csv", ".tsv"),
    "jsonl": (".jsonl", ".ndjson"),
}
_BY_EXTENSION = {ending: kind for kind, endings in _EXTENSIONS.items() for ending in endings}
_MAIN_PARTS: dict[Format, bytes] = {
    "docx": b"word/document",
    "xlsx": b"xl/workbook.xml",
    "pptx": b"ppt/presentation.xml",
}
_OLD_STREAMS = {"PowerPoint Document": ".ppt", "Workbook": ".xls"}
_ZIP = b"PK\x03\x04"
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
    if office := office_format(data):
        return office
    if data.startswith(_ZIP) and named in _MAIN_PARTS:
        return named
    if data.startswith(_OLE):
        _refuse_office_container(data, name)
    if kind := binary_kind(data):
        raise unsupported(name, Message.of("files.looks_like", kind=kind))
    if named and (named == "pdf" or named in _MAIN_PARTS or (named == "eml" and not data)):
        corrupt = english("files.corrupt", name=name, format=named.upper())
        raise InvalidRequestError(corrupt if data else english("files.empty", name=name))
    return named


def office_format(data: bytes) -> Format | None:
    """The kind of Office file, by the names of its parts, which follow any embedded file."""
    if not data.startswith(_ZIP):
        return None
    kind = max(_MAIN_PARTS, key=lambda kind: data.rfind(_MAIN_PARTS[kind]))
    return kind if _MAIN_PARTS[kind] in data else None


def unsupported(name: str, why: Message) -> InvalidRequestError:
    return InvalidRequestError(english("files.unsupported", name=name, why=why))


def _without_gz(name: str) -> PurePath:
    return PurePath(name[:-3] if name.lower().endswith(".gz") else name)


def _refuse_office_container(data: bytes, name: str) -> None:
    """Raises for an encrypted file or an old format, found by their stream names in UTF-16."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InvalidRequestError(english("files.locked", name=name))
    if "WordDocument".encode("utf-16-le") in data:
        raise InvalidRequestError(english("files.old_doc", name=name))
    for stream, old in _OLD_STREAMS.items():
        if stream.encode("utf-16-le") in data:
            raise InvalidRequestError(
                english("files.old_office", name=name, old=old, new=f"{old}x")
            )
