"""Markdown as a tree for the web page, whose leaves are ranges of the text.

The page marks claims and quotes by their offsets, which markdown-it does not give. So each piece of
text that it reports is looked up in order. No HTML is made, and nothing that was checked is hidden:
an address stays beside its label, and a text that would lose a word is not formatted at all.
"""

import re
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode


class Element(TypedDict):
    """A block or a span, under the name that HTML has for it."""

    tag: str
    children: list["Node"]
    value: NotRequired[int]
    """The number of a list's item."""


Node = Element | tuple[int, int] | tuple[int, int, str]
"""An element, a range of the text, or a range with the character that it stands for."""

# Indentation and underlines are common in plain text, and `[1]: …` would vanish.
_UNREAD = ["code", "lheading", "reference", "link", "image", "autolink", "text_join"]
_PARSER = MarkdownIt("js-default", {"maxNesting": 20}).disable(_UNREAD)
_ROWS = re.compile(r"(?:\|.*\|(?:\n|\Z))+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_LINK = re.compile(r"\[([^\[\]\n]+)\]\((https?://[^\s()]+)\)")
_MORE_THAN = re.compile(r"^( *)>(?= ?=? ?\d)", re.MULTILINE)
_TIMES = re.compile(r"(?<=\w)\*+(?=\w)")
_WORD = re.compile(r"[^\W_]")
_STAND_IN = "\ue000"


def markdown_tree(text: str) -> list[Node] | None:
    """The text's blocks, or None if it is better shown as it is."""
    # In "2*3*4" and "> 5 bar" the signs are arithmetic, so the parser is not shown them.
    masked = _MORE_THAN.sub(rf"\1{_STAND_IN}", text)
    masked = _TIMES.sub(lambda signs: _STAND_IN * len(signs[0]), masked)
    reader = _Reader(masked)
    try:
        blocks = reader.children(SyntaxTreeNode(_PARSER.parse(masked)))
        reader.skip_to(len(masked))
    except ValueError:
        return None
    return blocks


class _Reader:
    """Turns markdown-it's tree into ours, and raises `ValueError` if a word would be lost."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def children(self, parent: SyntaxTreeNode) -> list[Node]:
        return [node for child in parent.children for node in self._nodes(child)]

    def skip_to(self, offset: int) -> None:
        if _WORD.search(self._text, self._at, offset):
            raise ValueError
        self._at = offset

    def _nodes(self, node: SyntaxTreeNode) -> Iterator[Node]:
        match node.type:
            case "text":
                yield from self._with_links(*self._find(node.content))
            case "text_special":
                yield (*self._find(node.markup), node.content)
            case "softbreak" | "hardbreak":
                yield Element(tag="br", children=[])
            case "code_inline":
                yield Element(tag="code", children=[self._find(node.content)])
            case "fence":
                yield self._fence(node)
            case "paragraph" if _ROWS.fullmatch(node.children[0].content):
                yield from self._rows(node.children[0].content)
            case "list_item" if node.info:
                self._find(node.info)
                yield Element(tag="li", children=self.children(node), value=int(node.info))
            case _ if node.type == "inline" or node.hidden:
                yield from self.children(node)
            case _:
                yield Element(tag=node.tag, children=self.children(node))

    def _find(self, piece: str) -> tuple[int, int]:
        start = self._text.index(piece, self._at)
        self.skip_to(start)
        self._at += len(piece)
        return start, self._at

    def _with_links(self, start: int, end: int) -> Iterator[Node]:
        for link in _LINK.finditer(self._text, start, end):
            yield start, link.start()
            yield link.span(1)
            yield Element(tag="a", children=[link.span(2)])
            start = link.end()
        yield start, end

    def _fence(self, node: SyntaxTreeNode) -> Element:
        self._find(node.markup + node.info)
        lines: list[Node] = []
        for line in node.content.splitlines():
            lines += [self._find(line), Element(tag="br", children=[])]
        return Element(tag="pre", children=lines[:-1])

    def _rows(self, rows: str) -> Iterator[Node]:
        """Rows that were quoted without their table's header."""
        width = max(len(_CELL_EDGE.findall(row)) for row in rows.splitlines()) - 1
        header = f"{'| ' * width}|\n{'|-' * width}|\n"
        table = SyntaxTreeNode(_PARSER.parse(header + rows)).children[0]
        if table.type != "table":
            raise ValueError
        yield Element(tag="table", children=self.children(table)[1:])
