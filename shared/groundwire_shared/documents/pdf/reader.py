"""Reads a PDF a page at a time, or says why it cannot be read."""

import io
import logging
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page
from pdfplumber.pdf import PDF

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.files import too_large
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.pdf.columns import with_columns
from groundwire_shared.documents.pdf.headings import body_type, heading_key
from groundwire_shared.documents.pdf.lines import PdfLine
from groundwire_shared.documents.pdf.margins import without_margins
from groundwire_shared.documents.pdf.markdown import pages_to_markdown
from groundwire_shared.documents.pdf.order import in_reading_order
from groundwire_shared.documents.pdf.ruled import lines_and_tables
from groundwire_shared.documents.titles import first_plausible
from groundwire_shared.lang import english
from groundwire_shared.telemetry import logger

# They report every quirk of a font, about which a user can do nothing.
for _library in ("pdfminer", "pdfplumber"):
    logging.getLogger(_library).addHandler(logging.NullHandler())
    logging.getLogger(_library).propagate = False

_STAMP = 40
"""Fewer characters than this, over a picture that fills the page, are a scanner's stamp."""
_MOST_BOOKMARKS = 10_000
_DEFLATED = re.compile(rb"(?<!end)stream\r?\n(?=[\x48\x58\x68\x78])")


@dataclass(frozen=True)
class _PdfPage:
    """The lines of one page, and whether the page is only a picture."""

    lines: list[PdfLine]
    height: float
    scanned: bool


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
    _report_scans(pages, name)
    body_size, _ = body_type(line for page in pages for line in page.lines)
    bodies, header = without_margins([p.lines for p in pages], [p.height for p in pages], body_size)
    text = pages_to_markdown([in_reading_order(lines) for lines in bodies], bookmarks)
    return Converted(text, first_plausible(title, header, stem(name)))


def _read_page(page: Page) -> _PdfPage:
    text = "".join(character["text"] for character in page.chars).strip()
    # A font that does not say what its glyphs mean is no more legible than a picture.
    illegible = text.count("(cid:") > len(page.chars) / 2
    pictured = sum(image["width"] * image["height"] for image in page.images)
    stamped = pictured > page.width * page.height / 2 and len(text) < _STAMP
    scanned = illegible or stamped or (not text and bool(page.images or page.curves))
    lines = [] if illegible else list(with_columns(lines_and_tables(page)))
    page.close()  # or every character of every page would stay in memory
    return _PdfPage(lines, page.height, scanned)


def _bookmarks(pdf: PDF) -> dict[str, int]:
    with suppress(Exception):  # The pages are worth reading without them.
        entries = islice(pdf.doc.get_outlines(), _MOST_BOOKMARKS)
        return {heading_key(title): level for level, title, *_ in entries}
    return {}


def _report_scans(pages: list[_PdfPage], name: str) -> None:
    if not pages:
        raise InvalidRequestError(
            english("files.corrupt_pdf", name=name, detail=Message.of("files.no_pages"))
        )
    scanned = [number for number, page in enumerate(pages, start=1) if page.scanned]
    if scanned and all(page.scanned or not page.lines for page in pages):
        raise InvalidRequestError(english("files.scanned", name=name))
    if scanned:
        ranges = [
            [n for _, n in run] for _, run in groupby(enumerate(scanned), lambda p: p[1] - p[0])
        ]
        named = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ranges)
        which = f"pages {named} are" if scanned[1:] else f"page {named} is"
        logger.warning("%s: %s scanned, and cannot be read without OCR", name, which)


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
