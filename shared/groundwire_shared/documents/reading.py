"""A file's bytes as documents, for a collection or for one check."""

from collections.abc import Iterator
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
from groundwire_shared.lang import english
from groundwire_shared.text.outline import has_text
from groundwire_shared.text.superscripts import notes_in, with_scripts_read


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
    return iter([_document(kind, data, name, max_bytes)])


def source_text(data: bytes, name: str, *, max_bytes: int) -> list[Document]:
    """A file as sources for a check. Plain text is unchanged, so offsets point into the file."""
    data = unpacked(data, name, max_bytes)
    kind = format_of(data, name)
    if kind not in (None, "text", "jsonl"):
        return [_document(kind, data, name, max_bytes)]
    text = decode(data, name)
    if kind != "jsonl" or not holds_documents(text):
        return [Document(None, title_of(Converted(text)) or stem(name), text)]
    documents = []
    for row in row_documents(text, name):
        if isinstance(row, InvalidRequestError):
            raise row
        documents.append(row)
    return documents


def _document(kind: Format, data: bytes, name: str, max_bytes: int) -> Document:
    try:
        converted = _convert(kind, data, name, max_bytes)
    except RecursionError:
        raise InvalidRequestError(english("files.too_deep", name=name)) from None
    except OversizedTableError as error:
        raise LimitExceededError(
            english("general.sentences", all=[name, message_of(error)])
        ) from None
    text = converted.text if kind in ("text", "csv") else _as_meant(converted.text)
    if not has_text(text):
        raise InvalidRequestError(english("files.no_text", name=name))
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
        case "html":
            from groundwire_shared.documents.html.reader import read_html

            return read_html(data, name)
        case "rst":
            from groundwire_shared.documents.rst import read_rst

            return read_rst(decode(data, name))
        case "csv":
            return read_csv(decode(data, name), name)
    return Converted(decode(data, name))
