"""Decodes the bytes of a text file in UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs
import math
import re

from charset_normalizer import from_bytes

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.lang import english

_BINARY_FORMATS = {
    rb"%PDF-\d": Message.of("files.kind_pdf"),
    rb"PK\x03\x04|PK\x05\x06": Message.of("files.kind_zip"),
    rb"\xd0\xcf\x11\xe0": Message.of("files.kind_doc"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*": Message.of(
        "files.kind_image"
    ),
    rb"PAR1\x15": Message.of("files.kind_parquet"),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": Message.of("files.kind_compressed"),
}
_CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x1a]")

# Signs of another encoding in text that was read as Windows-1252. The library lets most of them
# pass, and the garbled text would then be checked as if its author had written it.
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
    """The file's text, with its line endings unchanged. Raises if the bytes are not text."""
    if kind := binary_kind(data):
        raise _not_text(name, kind)
    encodings = ["utf_32", "utf_16", *_unmarked_encodings(data)]
    # The library's scores are ignored: they refuse short French texts, and can rank Windows-1252
    # above valid UTF-8.
    matches = from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    best = min(matches, key=lambda match: encodings.index(match.encoding), default=None)
    if best is None or (best.encoding == "cp1252" and _NOT_WESTERN.search(str(best))):
        raise _undecodable(data, name)
    if _is_binary(text := str(best).removeprefix("\ufeff")):
        raise _not_text(name, Message.of("files.kind_binary"))
    return text


def binary_kind(data: bytes) -> Message | None:
    """The binary format that the first bytes show, such as "a PDF", or None."""
    kinds = (kind for mark, kind in _BINARY_FORMATS.items() if re.match(mark, data, re.DOTALL))
    return next(kinds, None)


def _unmarked_encodings(data: bytes) -> list[str]:
    """The encodings to try, in order, if there is no byte order mark."""
    # In UTF-16, every other byte of Latin text is zero.
    for encoding, high_bytes in (("utf_16_le", data[1::2]), ("utf_16_be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return [encoding]
    return ["utf_8", "cp1252"]


def _is_binary(text: str) -> bool:
    # Text copied out of a PDF or a terminal has a stray control character here and there.
    sample = text[:10_000]
    return "\0" in text or len(_CONTROL_CHARACTER.findall(sample)) > max(1, len(sample) / 20)


def _undecodable(data: bytes, name: str) -> InvalidRequestError:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return InvalidRequestError(english("files.damaged_utf16", name=name))
    try:
        data.decode("latin-1" if b"\0" in data else "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return InvalidRequestError(
            english("files.other_encoding", name=name, byte=data[error.start], line=line)
        )
    return _not_text(name, Message.of("files.kind_binary"))


def _not_text(name: str, kind: Message) -> InvalidRequestError:
    return InvalidRequestError(english("files.not_text", name=name, kind=kind))
