"""Reads a PDF a page at a time, or says why it cannot be read."""

import io
import logging
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page
from pdfplumber.pdf import PDF
from pypdfium2 import PdfiumError

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.files import too_large
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.pdf import ocr
from groundwire_shared.documents.pdf.columns import with_columns
from groundwire_shared.documents.pdf.headings import body_type, heading_key
from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.pdf.margins import without_margins
from groundwire_shared.documents.pdf.markdown import pages_to_markdown
from groundwire_shared.documents.pdf.order import in_reading_order
from groundwire_shared.documents.pdf.ruled import lines_and_tables
from groundwire_shared.documents.pdf.stray_rows import with_stray_rows
from groundwire_shared.documents.titles import first_plausible
from groundwire_shared.documents.unread import unread_parts
from groundwire_shared.lang import english

# They report every quirk of a font, about which a user can do nothing.
for _library in ("pdfminer", "pdfplumber"):
    logging.getLogger(_library).addHandler(logging.NullHandler())
    logging.getLogger(_library).propagate = False

_STAMP = 40
"""Fewer characters than this, over a picture that fills the page, are a scanner's stamp."""
_CAPTION = 200
"""With fewer characters than this, such a picture is the page's content, and no background."""
_State = Literal["text", "scanned", "illegible", "picture"]
_MOST_BOOKMARKS = 10_000
_DEFLATED = re.compile(rb"(?<!end)stream\r?\n(?=[\x48\x58\x68\x78])")


@dataclass(frozen=True)
class _PdfPage:
    """The lines of one page, and what is still unread of it."""

    lines: list[PdfLine]
    height: float
    state: _State
    is_ocr: bool = False


def read_pdf(data: bytes, name: str, max_bytes: int) -> Converted:
    _refuse_bombs(data, name, max_bytes)
    try:
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            title, bookmarks = pdf.metadata.get("Title"), _bookmarks(pdf)
            pages = [_read_page(page) for page in pdf.pages]
    except Exception as error:  # On a damaged file, the parser fails in any way at all.
        if isinstance(error.__context__, PDFEncryptionError):
            raise InvalidRequestError(english("files.locked", name=name)) from None
        detail = str(error)[:100] or Message.of("files.unparsable")
        raise InvalidRequestError(english("files.corrupt_pdf", name=name, detail=detail)) from None
    if not pages:
        detail = Message.of("files.no_pages")
        raise InvalidRequestError(english("files.corrupt_pdf", name=name, detail=detail))
    pages = _with_ocr(pages, data)
    scanned = _numbers_of(pages, "scanned")
    if scanned and all(page.state == "scanned" or not page.lines for page in pages):
        raise InvalidRequestError(english("files.scanned", name=name))
    body_size, _ = body_type(line for page in pages for line in page.lines)
    bodies, header = without_margins([p.lines for p in pages], [p.height for p in pages], body_size)
    ordered = with_stray_rows([in_reading_order(lines) for lines in bodies])
    illegible, pictures = _numbers_of(pages, "illegible"), _numbers_of(pages, "picture")
    return Converted(
        pages_to_markdown(ordered, bookmarks),
        first_plausible(title, header, stem(name)),
        unread_parts(scanned=scanned, illegible=illegible, picture=pictures),
        tuple(number for number, page in enumerate(pages, start=1) if page.is_ocr),
    )


def _read_page(page: Page) -> _PdfPage:
    text = "".join(character["text"] for character in page.chars).strip()
    # A font that does not say what its glyphs mean is no more legible than a picture.
    illegible = text.count("(cid:") > len(page.chars) / 2
    pictured = sum(image["width"] * image["height"] for image in page.images)
    is_pictured = pictured > page.width * page.height / 2
    scanned = (
        illegible
        or (is_pictured and len(text) < _STAMP)
        or (not text and bool(page.images or page.curves))
    )
    lines = [] if illegible else list(with_columns(lines_and_tables(page)))
    page.close()  # or every character of every page would stay in memory
    is_captioned = is_pictured and len(text) < _CAPTION
    state: _State = "scanned" if scanned else "picture" if is_captioned else "text"
    return _PdfPage(lines, page.height, state)


def _bookmarks(pdf: PDF) -> dict[str, int]:
    with suppress(Exception):  # The pages are worth reading without them.
        entries = islice(pdf.doc.get_outlines(), _MOST_BOOKMARKS)
        return {heading_key(title): level for level, title, *_ in entries}
    return {}


def _with_ocr(pages: list[_PdfPage], data: bytes) -> list[_PdfPage]:
    scans = [at for at, page in enumerate(pages) if page.state == "scanned"]
    read = list(pages)
    for at in scans[: ocr.MOST_PAGES] if ocr.is_installed() else ():
        try:
            lines, is_whole = ocr.scanned_lines(data, at)
        except PdfiumError:
            lines, is_whole = [], False
        state: _State = "text" if is_whole else "illegible"
        read[at] = _PdfPage(list(with_columns(lines)), pages[at].height, state, bool(lines))
    return read


def _numbers_of(pages: list[_PdfPage], state: _State) -> list[int]:
    return [number for number, page in enumerate(pages, start=1) if page.state == state]


def _refuse_bombs(data: bytes, name: str, max_bytes: int) -> None:
    """Raises if a stream unpacks beyond the limit. The parser unpacks all but pictures whole."""
    for stream in _DEFLATED.finditer(data):
        dictionary = data[max(0, stream.start() - 500) : stream.start()].rpartition(b" obj")[2]
        if re.search(rb"/Subtype\s*/Image", dictionary):
            continue
        inflater, size = zlib.decompressobj(), 0
        with suppress(zlib.error):
            for at in range(stream.end(), len(data), 4096):
                size += len(inflater.decompress(data[at : at + 4096]))
                if size > max_bytes:
                    raise too_large(name, Message.of("sizes.unpacked_so_far", seen=size), max_bytes)
                if inflater.eof:
                    break
