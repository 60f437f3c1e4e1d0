"""Chooses a document's title from its front matter, its headings or its metadata."""

import re

from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.wording import WORDING
from groundwire_shared.text.markup import front_matter, label
from groundwire_shared.text.outline import read_outline

_OPENING = 20_000
"""The characters searched for a title. A heading further in names only a section."""
_TITLE_FIELD = re.compile(r"""^title[ \t]*[:=][ \t]*(["']?)([^|>\s].*?)\1\r?$""", re.I | re.M)
_PLACEHOLDER = re.compile(
    rf"(?i){WORDING.placeholder_titles.pattern}?[\W\d]*|microsoft \w+ - .*|.*\.[a-z]{{3,4}}"
)


def title_of(document: Converted) -> str:
    """The document's title, or an empty string if it has none."""
    opening = document.text[:_OPENING]
    if field := _TITLE_FIELD.search(front_matter(opening)):
        return label(field[2])
    pieces = [piece for piece in read_outline(opening) if piece.size]
    headings = [piece for piece in pieces if piece.kind == "heading"]
    top = [heading for heading in headings if heading.number == 1]
    if not top and headings and headings[0] is pieces[0]:
        alone = all(other.number > headings[0].number for other in headings[1:])
        top = headings[:1] if alone else []
    declared = label(document.declared_title)
    # One of several top headings is only the first chapter.
    chapters = len(top) > 1 or "\n# " in document.text[_OPENING:]
    if (chapters or not top) and _is_plausible(declared):
        return declared
    return top[0].label if top else ""


def first_plausible(*titles: object) -> str:
    """The first title that is not a placeholder, or an empty string."""
    return next((title for title in titles if isinstance(title, str) and _is_plausible(title)), "")


def _is_plausible(title: str) -> bool:
    """Whether the title is real, and not a placeholder such as "Untitled"."""
    return not _PLACEHOLDER.fullmatch(title.strip(" \0"))
