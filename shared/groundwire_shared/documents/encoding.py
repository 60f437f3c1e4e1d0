"""Bytes to text, for files as people save them.

The rules are fixed, and where they leave doubt the file is refused: a wrong guess at an
encoding would go on to be checked as if the author had written it.
"""

import codecs
import re

from groundwire_contracts.errors import InvalidRequestError

_BINARY_FORMATS = {
    rb"%PDF-\d": "a PDF",
    rb"PK\x03\x04|PK\x05\x06": "a ZIP archive, such as a DOCX or XLSX file",
    rb"\xd0\xcf\x11\xe0": "a DOC or XLS file",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*": "an image",
    rb"PAR1\x15": "a Parquet file",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": "compressed data",
}
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x1a]")

# Nearly any bytes decode as Windows-1252. These are the things that Western text does not do.
_PUNCTUATION = "\xa0\xad‘’“”„«»‹›…–—•·´°®™"
_TRAIL = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore")  # UTF-8's continuation bytes
_NOT_WESTERN = re.compile(
    rf"""
      [^\x00-\x7f{_PUNCTUATION}]{{3}}       # no plain letter between: Cyrillic, Greek, Chinese
    | [a-z][À-ÖØ-ÞŠŽŒŸ‚] | [ƒˆ]             # Mac and DOS code pages, Shift-JIS
    | [A-Za-z][¡-¬¯±³¶¸¹¼-¿][a-z]           # a symbol inside a word: Polish
    | [ìùý][a-zšž]                          # Czech, Turkish
    | [Â-ÅÎ-Ñ][{_TRAIL}] | â[{_TRAIL}]{{2}}   # UTF-8: accents, Greek, Cyrillic, punctuation
    | [Æ-ß](?![{_PUNCTUATION}])[{_TRAIL}]   # the rest of UTF-8, but not “ÉTÉ” or « café »
    | [à-ô](?![{_PUNCTUATION}]{{2}}|\xa0)[{_TRAIL}]{{2}}
    """,
    re.VERBOSE,
)


def decode(data: bytes, name: str) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252. Line endings stay as they are."""
    if kind := binary_kind(data):
        raise _not_text(name, kind)
    encoding = _unicode_encoding(data)
    if encoding is None and _is_binary(data.decode("latin-1")):
        raise _not_text(name, "binary data")
    try:
        text = data.decode(encoding or "UTF-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if encoding is None and (western := _as_windows_1252(data)):
            return western
        raise _undecodable(name, encoding, error) from None
    if encoding and _is_binary(text):
        raise _not_text(name, "binary data")
    return text


def binary_kind(data: bytes) -> str | None:
    """What the first bytes say that the file is, if it is not text."""
    kinds = (kind for mark, kind in _BINARY_FORMATS.items() if re.match(mark, data, re.DOTALL))
    return next(kinds, None)


def _unicode_encoding(data: bytes) -> str | None:
    """The encoding that the bytes declare or, for UTF-16, give away."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    for encoding, high_bytes in (("UTF-16-LE", data[1::2]), ("UTF-16-BE", data[::2])):
        if len(data) % 2 == 0 and high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _is_binary(text: str) -> bool:
    # Text copied out of a PDF or a terminal has a stray control character here and there.
    sample = text[:10_000]
    return "\0" in text or len(_CONTROL_CHARACTER.findall(sample)) > max(1, len(sample) / 20)


def _as_windows_1252(data: bytes) -> str | None:
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None
    return None if _NOT_WESTERN.search(text) else text


def _undecodable(name: str, declared: str | None, error: UnicodeDecodeError) -> InvalidRequestError:
    line = error.object[: error.start].decode(declared or "UTF-8").count("\n") + 1
    cause = (
        f"is damaged {declared}"
        if declared
        else "is damaged, or in an encoding other than UTF-8, UTF-16 or Windows-1252"
    )
    byte = error.object[error.start]
    return InvalidRequestError(
        f"{name} {cause} (byte {byte:#04x} on line {line}); save it as UTF-8"
    )


def _not_text(name: str, kind: str) -> InvalidRequestError:
    return InvalidRequestError(f"{name} looks like {kind}, not text; save its text as UTF-8")
