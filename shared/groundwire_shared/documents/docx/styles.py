"""Looks up a paragraph's style and the properties that it inherits."""

import re
from collections.abc import Iterator

from groundwire_shared.documents.docx.package import Element, number, value

_DEEPEST = 20
_BODY_LEVEL = 9


class Styles:
    """The style definitions of one document."""

    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in styles.iterfind("style")}
        self._run_properties: dict[tuple[str | None, ...], Element | None] = {}

    def name(self, paragraph: Element) -> str:
        """The style's name in lower case. Built-in styles have English names in any language."""
        style_id = value(paragraph, "pPr/pStyle")
        return (value(self._by_id.get(style_id), "name") or style_id or "").lower()

    def inherited(self, paragraph: Element, path: str) -> int | None:
        """The number at `path` in the paragraph, or else in its nearest style that has one."""
        numbers = (number(holder, path) for holder in self._with_base_styles(paragraph))
        return next((found for found in numbers if found is not None), None)

    def heading_level(self, paragraph: Element) -> int | None:
        """The heading level from 1, 0 for the title, or None for body text."""
        name = self.name(paragraph)
        if named := re.fullmatch(r"title|heading ?(\d)", name):
            return int(named[1] or 0)
        level = self.inherited(paragraph, "pPr/outlineLvl")
        return None if level is None or level >= _BODY_LEVEL else level + 1

    def run_properties(
        self, run: Element, paragraph_style: str | None, name: str
    ) -> Element | None:
        """The nearest `rPr` that sets `name`: the run's own, its style's, or its paragraph's."""
        own = run.find("rPr")
        if own is not None and own.find(name) is not None:
            return own
        key = value(own, "rStyle"), paragraph_style, name
        if key not in self._run_properties:
            styles = (style for style_id in key[:2] for style in self._chain(style_id))
            found = (style.find(f"rPr[{name}]") for style in styles)
            self._run_properties[key] = next((each for each in found if each is not None), None)
        return self._run_properties[key]

    def _with_base_styles(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        yield from self._chain(value(paragraph, "pPr/pStyle"))

    def _chain(self, style_id: str | None) -> Iterator[Element]:
        for _ in range(_DEEPEST):  # Styles can be based on each other.
            if style_id is None or (style := self._by_id.get(style_id)) is None:
                return
            yield style
            style_id = value(style, "basedOn")
