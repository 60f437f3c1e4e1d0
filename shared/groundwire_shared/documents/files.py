"""Reads a file's bytes or text, within a size limit."""

import gzip
import io
import sys
import zlib
from pathlib import Path

from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.encoding import decode
from groundwire_shared.lang import english

_GZIP_MAGIC = b"\x1f\x8b"


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    """The content of a file, a pipe or standard input ("-"), unpacked if it is gzipped."""
    name = display_name(path)
    try:
        data = _read(path, max_bytes)
    except FileNotFoundError:
        raise InvalidRequestError(f"{name} does not exist") from None
    except IsADirectoryError:
        raise InvalidRequestError(f"{name} is a folder, not a file") from None
    except OSError as error:
        raise InvalidRequestError(f"{name} cannot be read: {error.strerror or error}") from None
    return unpacked(data, name, max_bytes)


def read_text(path: Path, *, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes=max_bytes), display_name(path))


def unpacked(data: bytes, name: str, max_bytes: int) -> bytes:
    """The data, unpacked if it is gzipped. Raises if it is over the limit either way."""
    if len(data) > max_bytes:
        raise too_large(name, Message.of("sizes.file_so_far", seen=len(data)), max_bytes)
    return _gunzip(data, name, max_bytes) if data.startswith(_GZIP_MAGIC) else data


def display_name(path: Path) -> str:
    """The file's name in messages."""
    return "standard input" if str(path) == "-" else str(path)


def too_large(name: str, size: Message, max_bytes: int) -> LimitExceededError:
    return LimitExceededError(english("files.too_large", name=name, size=size, limit=max_bytes))


def _read(path: Path, max_bytes: int) -> bytes:
    """Reads one byte past the limit at most, so an endless pipe cannot fill the memory."""
    if str(path) == "-":
        return sys.stdin.buffer.read(max_bytes + 1) if sys.stdin else b""
    if path.is_file() and (size := path.stat().st_size) > max_bytes:
        raise too_large(str(path), Message.of("sizes.file", seen=size), max_bytes)
    with path.open("rb") as file:
        return file.read(max_bytes + 1)


def _gunzip(packed: bytes, name: str, max_bytes: int) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            data = file.read(max_bytes + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InvalidRequestError(
            english("files.damaged_gzip", name=name, detail=str(error))
        ) from None
    if len(data) > max_bytes:
        raise too_large(name, Message.of("sizes.unpacked_so_far", seen=len(data)), max_bytes)
    return data
