"""The XML parts inside a DOCX file."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.files import too_large
from groundwire_shared.lang import english
from groundwire_shared.text.tick_boxes import TICKED, UNTICKED

Element = etree._Element


@dataclass(frozen=True)
class Package:
    """The XML parts of a DOCX file, without namespaces, so that both dialects read alike."""

    document: Element
    styles: Element
    numbering: Element
    footnotes: Element
    endnotes: Element
    properties: Element
    header: Element


def open_package(data: bytes, name: str, max_bytes: int) -> Package:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
            main = "word/document.xml" if "word/document.xml" in sizes else "word/document2.xml"
            if main not in sizes:
                raise InvalidRequestError(english("files.not_docx", name=name))
            others = (
                f"word/{part}.xml" for part in ("styles", "numbering", "footnotes", "endnotes")
            )
            paths = [main, *others, "docProps/core.xml", "word/header1.xml"]
            if (size := sum(sizes.get(path, 0) for path in paths)) > max_bytes:
                raise too_large(name, Message.of("sizes.unpacked", seen=size), max_bytes)
            # No more is unpacked than was declared.
            parts = (archive.open(p).read(sizes[p]) if p in sizes else b"<none/>" for p in paths)
            return Package(*map(_parse, parts))
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, ValueError) as error:
        raise InvalidRequestError(
            english("files.corrupt_docx", name=name, detail=str(error))
        ) from None
    except (RuntimeError, OSError) as error:  # an encrypted entry, or an unknown compression
        raise InvalidRequestError(
            english("files.locked_or_corrupt", name=name, detail=str(error))
        ) from None


def value(element: Element | None, path: str) -> str | None:
    """The `val` attribute of the element at `path`, or None if there is no such element."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


def number(element: Element | None, path: str) -> int | None:
    found = value(element, path) or ""
    return int(found) if found.isdecimal() and len(found) < 10 else None


def is_on(element: Element | None, path: str) -> bool:
    return value(element, path) not in (None, "0", "false", "off")


def outermost(parent: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with these tags, through wrappers such as links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from outermost(child, *tags)


def _parse(xml: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    root = etree.fromstring(xml, parser)
    for element in root.iter(etree.Element):
        element.tag = str(element.tag).rpartition("}")[2]
        for key, content in element.items():
            element.set(key.rpartition("}")[2], content)
    _settle_controls(root)
    for row in root.findall(".//tr/trPr/del/../.."):
        row.tag = "del"
    # What is not on the page: deleted text, and a drawing's copy for older programs.
    etree.strip_elements(root, "del", "moveFrom", "Fallback", "pPrChange", "rPrChange")
    return root


def _settle_controls(root: Element) -> None:
    """Gives each tick box the character for its state, and removes prompts such as "Click here"."""
    for control in list(root.iter("sdt")):
        if control.find("sdtPr/checkbox") is not None:
            is_ticked = is_on(control, "sdtPr/checkbox/checked")
            for shown in control.xpath("(sdtContent//t | sdtContent//sym)[1]"):
                shown.tag, shown.text = "t", TICKED if is_ticked else UNTICKED
        elif is_on(control, "sdtPr/showingPlcHdr"):
            for prompt in control.iter("t"):
                prompt.text = ""
