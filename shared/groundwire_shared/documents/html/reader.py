"""Converts an HTML page's bytes to Markdown."""

import codecs
import re
import warnings
from contextlib import suppress

from bs4 import BeautifulSoup, UnusualUsageWarning
from bs4.dammit import EncodingDetector

from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.encoding import decode
from groundwire_shared.documents.html.content import content_of
from groundwire_shared.documents.html.forms import show_values
from groundwire_shared.documents.html.markdown import Markdown
from groundwire_shared.documents.html.styles import apply_styles
from groundwire_shared.documents.unread import unread_parts

_SITE_NAME = re.compile(r" [|—·•] .*")


def read_html(data: bytes, name: str) -> Converted:
    return html_to_markdown(_in_declared_charset(data) or decode(data, name))


def html_to_markdown(page: str) -> Converted:
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(page, "lxml")
    title = soup.select_one("head > title")
    declared = _SITE_NAME.sub("", title.get_text()) if title else ""
    show_values(soup)
    ignored = apply_styles(soup)
    return Converted(Markdown().of(content_of(soup)), declared, unread_parts(style=ignored))


def _in_declared_charset(data: bytes) -> str | None:
    """The text in the page's declared legacy charset, or None to detect the encoding.

    Valid UTF-8 overrules the declaration, because editors that save as UTF-8 leave the old one.
    """
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    if not declared or EncodingDetector.strip_byte_order_mark(data)[1] or b"\0" in data:
        return None
    with suppress(UnicodeDecodeError):
        if not data.decode().isascii():
            return None
    with suppress(LookupError, ValueError):
        charset = codecs.lookup(declared).name
        if not charset.startswith("utf"):
            # Browsers read these two labels as Windows-1252, and pages count on it.
            return data.decode("cp1252" if charset in ("iso8859-1", "ascii") else charset)
    return None
