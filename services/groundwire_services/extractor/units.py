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
    """The headings, parent items and fields above the unit, nearest first."""
    subject: str = ""
    """The heading or parent item that completes the unit, if it is a fragment."""
    context: str = ""
    lead_in: str = ""
    """The sentence that introduces its list."""
    listed: tuple[str, ...] = ()
    """The items of the list that it introduces."""
    is_partial: bool = False
    """Whether the unit is less than a sentence: a clause, a list item or a short answer."""
    is_field: bool = False
    """Whether the unit is a label with a value, and so a statement whatever its wording."""
    is_code: bool = False
