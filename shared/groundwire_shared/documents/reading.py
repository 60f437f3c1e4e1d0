"""A file's bytes as documents, for a collection or for one check."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_shared.documents.continued import with_tables_continued
from groundwire_shared.documents.csv import read_csv
from groundwire_shared.documents.document import Converted, Document
from groundwire_shared.documents.encoding import decode
from groundwire_shared.documents.files import unpacked
from groundwire_shared.documents.formats import Format, extension, format_of, stem, unsupported
from groundwire_shared.documents.json_lines import holds_documents, row_documents
from groundwire_shared.documents.tables import OversizedTableError
from groundwire_shared.documents.titles import title_of
from groundwire_shared.documents.unread import unread_messages, unread_parts
from groundwire_shared.lang import english
from groundwire_shared.text.outline import has_text
from groundwire_shared.text.superscripts import notes_in, with_scripts_read

_DEEPEST_MAIL = 3
"""How many messages may be attached one inside the other."""
_MOST_ATTACHMENTS = 50


def read_documents(
    data: bytes, name: str, *, max_bytes: int
) -> Iterator[Document | InvalidRequestError]:
    """The documents in a file, with an error in place of each bad row. Raises for a bad file."""
    data = unpacked(data, name, max_bytes)
    kind = format_of(data, name)
    if kind is None:
        ending = extension(name)
        why = Message.of("files.ends_in", ending=ending)
        raise unsupported(name, why if ending else Message.of("files.no_extension"))
    if kind == "jsonl":
        return row_documents(decode(data, name), name)
    return iter(_documents(kind, data, name, max_bytes))


def source_text(data: bytes, name: str, *, max_bytes: int) -> list[Document]:
    """A file as sources for a check. Plain text is unchanged, so offsets point into the file."""
    data = unpacked(data, name, max_bytes)
    kind = format_of(data, name)
    if kind not in (None, "text", "jsonl"):
        return _documents(kind, data, name, max_bytes)
    text = decode(data, name)
    if kind != "jsonl" or not holds_documents(text):
        return [Document(None, title_of(Converted(text)) or stem(name), text)]
    documents = []
    for row in row_documents(text, name):
        if isinstance(row, InvalidRequestError):
            raise row
        documents.append(row)
    return documents


def _documents(
    kind: Format, data: bytes, name: str, max_bytes: int, depth: int = 0
) -> list[Document]:
    try:
        if kind == "eml":
            return _mail(data, name, max_bytes, depth)
        return [_document(kind, _convert(kind, data, name, max_bytes), name)]
    except RecursionError:
        raise InvalidRequestError(english("files.too_deep", name=name)) from None
    except OversizedTableError as error:
        raise LimitExceededError(
            english("general.sentences", all=[name, message_of(error)])
        ) from None


def _mail(data: bytes, name: str, max_bytes: int, depth: int) -> list[Document]:
    """The attachments, and then the message: once that is stored, an ingest skips the file."""
    from groundwire_shared.documents.mail import read_mail

    converted, attachments = read_mail(data, name)
    # They share the limit on what a file unpacks to.
    share = max_bytes // max(1, min(len(attachments), _MOST_ATTACHMENTS))
    documents: dict[str, Document] = {}
    unread = []
    for number, (own_name, content) in enumerate(attachments, start=1):
        is_allowed = number <= _MOST_ATTACHMENTS and depth < _DEEPEST_MAIL
        found = (
            _attached(content, own_name, max(share, len(content)), depth + 1) if is_allowed else []
        )
        unread += [own_name] * (not found)
        for document in found:
            key = "#".join(filter(None, [own_name, document.id]))
            key = f"{key} ({number})" if key in documents else key
            documents[key] = replace(document, id=key)
    converted = replace(converted, unread=(*converted.unread, *unread_parts(attachment=unread)))
    return [*documents.values(), _document("eml", converted, name)]


def _attached(data: bytes, name: str, max_bytes: int, depth: int) -> list[Document]:
    try:
        data = unpacked(data, name, max_bytes)
        kind = format_of(data, name)
        return _documents(kind, data, name, max_bytes, depth) if kind and kind != "jsonl" else []
    except InvalidRequestError:
        return []


def _document(kind: Format, converted: Converted, name: str) -> Document:
    text = converted.text if kind in ("text", "csv") else _as_meant(converted.text)
    if not has_text(text):
        causes = [Message.of("files.no_text", name=name), *unread_messages(name, converted.unread)]
        raise InvalidRequestError(english("general.sentences", all=causes[1:] or causes))
    title = title_of(converted) or stem(name)
    return Document(None, title, text, converted.unread, converted.ocr_pages)


def _as_meant(text: str) -> str:
    """Converted text with what takes the whole document to tell: footnote marks, cut tables."""
    notes = cache(lambda: notes_in(text))
    return with_tables_continued(with_scripts_read(text, notes, keep_powers=True))


def _convert(kind: Format, data: bytes, name: str, max_bytes: int) -> Converted:
    match kind:
        case "pdf":
            from groundwire_shared.documents.pdf.reader import read_pdf

            return read_pdf(data, name, max_bytes)
        case "docx":
            from groundwire_shared.documents.docx.reader import read_docx

            return read_docx(data, name, max_bytes)
        case "xlsx":
            from groundwire_shared.documents.xlsx.reader import read_xlsx

            return read_xlsx(data, name, max_bytes)
        case "pptx":
            from groundwire_shared.documents.pptx import read_pptx

            return read_pptx(data, name, max_bytes)
        case "html":
            from groundwire_shared.documents.html.reader import read_html

            return read_html(data, name)
        case "rst":
            from groundwire_shared.documents.rst import read_rst

            return read_rst(decode(data, name))
        case "csv":
            return read_csv(decode(data, name), name)
    return Converted(decode(data, name))
