"""The limits and the errors that all Office files share, since each is a ZIP archive of XML."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.files import too_large
from groundwire_shared.documents.tables import OversizedTableError
from groundwire_shared.lang import english


@contextmanager
def opened(data: bytes, name: str, kind: str, max_bytes: int) -> Iterator[zipfile.ZipFile]:
    """The archive, if it unpacks within the limit. A failure while it is open means damage."""
    try:
        # The libraries warn of each feature that they skip, about which a user can do nothing.
        with (
            zipfile.ZipFile(io.BytesIO(data)) as archive,
            warnings.catch_warnings(action="ignore", category=UserWarning),
        ):
            if (size := sum(entry.file_size for entry in archive.infolist())) > max_bytes:
                raise too_large(name, Message.of("sizes.unpacked", seen=size), max_bytes)
            # This unpacks in small steps, and finds an entry that is larger than it declares.
            if damaged := archive.testzip():
                raise zipfile.BadZipFile(f"{damaged} is damaged")
            yield archive
    except (InvalidRequestError, OversizedTableError, RecursionError):
        raise
    except Exception as error:  # On a damaged file, the parsers fail in any way at all.
        detail = str(error)[:100] or Message.of("files.unparsable")
        raise InvalidRequestError(
            english("files.corrupt_as", name=name, format=kind, detail=detail)
        ) from None
