"""HTML elements as the Markdown that `text.layout` reads."""

import re
from textwrap import indent

from bs4 import Tag
from markdownify import MarkdownConverter

from groundwire_shared.documents.html.content import notice_kind
from groundwire_shared.documents.runs import Run, without_struck, written
from groundwire_shared.documents.tables import Cell, grid_table, laid_out
from groundwire_shared.documents.typography import fenced, one_line, paragraph

_BLOCKS = frozenset(["aside", "header", "footer", "details", "summary", "figure", "address"])
_ALL_ROWS = 10**9
"""What `rowspan="0"` stands for."""
_LABEL = re.compile(r"title|heading")


class Markdown(MarkdownConverter):
    """An HTML converter. markdownify calls each `convert_TAG` method for elements of that name."""

    def __init__(self) -> None:
        super().__init__(
            heading_style="atx", escape_asterisks=False, escape_underscores=False, strip=["a", "hr"]
        )

    def of(self, root: Tag) -> str:
        for items in root.find_all("ol"):
            _number(items)
        text = without_struck(self.process_tag(root, set()))
        return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text)).strip() + "\n"

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        parents = parent_tags or set()
        if node.name == "table":
            return self._table(node, parents)
        if node.name in ("del", "s", "strike"):
            return written(Run(node.get_text(), "struck"))
        kind = notice_kind(node)
        label = _take_label(node) if kind else ""
        text: str = super().process_tag(node, parents)  # type: ignore[misc]
        if kind and "_inline" in parents:
            return f" {label or kind.capitalize()}: {text} "
        if kind and (label or text.strip()):
            # As MkDocs writes it, which shows where the notice ends and can hold a table.
            opening = f'!!! {kind} "{label or kind.capitalize()}"'
            return f"\n\n{opening}\n\n{indent(text.strip(), '    ')}\n\n"
        return f"\n\n{text.strip()}\n\n" if node.name in _BLOCKS else text

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = re.sub(r"(?m)^ +", "", text.strip())
        return f" {text} " if "_inline" in parent_tags else f"\n\n{paragraph(text)}\n\n"

    def process_text(self, el: Tag, parent_tags: set[str] | None = None) -> str:
        text: str = super().process_text(el, parent_tags)  # type: ignore[misc]
        text = text.replace("\f", " ").replace("\xad", "")
        return text if "pre" in (parent_tags or ()) else text.replace("\n", " ")

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        marker = f"{el.get('data-marker', '-')} "
        item = indent(without_struck(text).strip(), " " * len(marker)).lstrip()
        return f"{marker}{item}\n" if item else ""

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{one_line(text).removesuffix(':')}: "

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        opens_block = re.match(r"\s*(?:[-|#]|\d+\. |```|!!!)", text)
        return ("\n\n" if opens_block else "") + f"{text.strip()}\n\n"

    def convert_blockquote(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # Behind ">", a table or code would not be recognised.
        return f"\n\n{text.strip()}\n\n"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "_inline" in parent_tags or not text.strip():
            return f" {text} "
        return "\n\n" + fenced(text.strip("\r\n")) + "\n\n"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return written(Run(text, "raised"))

    def convert_sub(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return written(Run(text, "lowered"))

    def convert_legend(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        label = one_line(text)
        return f"\n\n{label}{':' * label[-1:].isalnum()}\n\n"

    def _table(self, table: Tag, parents: set[str]) -> str:
        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        cells = [row.find_all(["td", "th"], recursive=False) for row in rows]
        lays_out_page = table.get("role") == "presentation" or table.find(["h1", "h2"])
        if "_inline" in parents:
            lines = (", ".join(self._inside(cell, parents) for cell in row) for row in cells)
            return f" {'; '.join(lines)} "
        if lays_out_page or all(len(row) < 2 for row in cells):
            parts = [self._inside(cell, parents) for row in cells for cell in row]
        else:
            grid = laid_out([self._cell(cell, parents) for cell in row] for row in cells)
            is_header = [all(cell.name == "th" for cell in row) for row in cells]
            parts = [grid_table(grid, [*is_header, False].index(False))]
        # A caption, or text that stands outside any cell.
        for row in rows:
            row.extract()
        return "\n\n{}\n\n".format("\n\n".join([self._inside(table, parents), *parts]).strip())

    def _cell(self, cell: Tag, parents: set[str]) -> Cell:
        text = self._inside(cell, parents | {"_inline"})
        rows = _integer(cell, "rowspan", 1) or _ALL_ROWS
        return Cell(without_struck(text).strip(), _integer(cell, "colspan", 1), rows)

    def _inside(self, tag: Tag, parents: set[str]) -> str:
        tag.name = "div"
        return self.process_tag(tag, parents).strip()


def _number(items: Tag) -> None:
    """Gives each item the marker that a browser shows."""
    children = items.find_all("li", recursive=False)
    step = -1 if items.has_attr("reversed") else 1
    number = _integer(items, "start", len(children) if step < 0 else 1)
    lettered = items.get("type") in ("a", "A") or "alpha" in str(items.get("class"))
    for item in children:
        number = _integer(item, "value", number)
        is_letter = lettered and 0 < number <= 26
        item["data-marker"] = f"- {chr(ord('a') + number - 1)})" if is_letter else f"{number}."
        number += step


def _take_label(notice: Tag) -> str:
    label = notice.find(class_=_LABEL, recursive=False) or notice.find("summary", recursive=False)
    return one_line(label.extract().get_text()).replace('"', "'").strip("! ") if label else ""


def _integer(tag: Tag, attribute: str, default: int) -> int:
    value = str(tag.get(attribute)).strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default
