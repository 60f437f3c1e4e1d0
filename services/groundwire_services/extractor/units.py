"""A part of an answer that may be a claim."""

from dataclasses import dataclass

from groundwire_shared.text.aligned import AlignedText


@dataclass(frozen=True)
class Unit:
    """A sentence, a clause, a table cell, a JSON value or a block of code."""

    start: int
    end: int
    standalone: AlignedText
    scope: tuple[str, ...] = ()
    """What it stands under, nearest first."""
    subject: str = ""
    """The heading or parent item without which it means nothing."""
    context: str = ""
    lead_in: str = ""
    """The sentence that introduces its list."""
    listed: tuple[str, ...] = ()
    """The items of the list that it introduces."""
    is_partial: bool = False
    """It is no full sentence: a clause, an item of a list, or a short answer."""
    is_field: bool = False
    """It is a label with a value, and so a statement whatever its wording."""
    is_code: bool = False
