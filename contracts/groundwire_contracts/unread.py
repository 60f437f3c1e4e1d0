"""The parts of a file that were left unread."""

from typing import Annotated

from pydantic import Field

from groundwire_contracts.base import Tolerant


class Unread(Tolerant):
    """A part of a file that is missing from its text."""

    kind: Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]
    """Such as `scanned`, `illegible`, `picture`, `object`, `hidden`, `formula` or `attachment`."""
    where: Annotated[str, Field(max_length=300)]
    """The numbers of the pages, or the names of the sheets, cells or files."""
