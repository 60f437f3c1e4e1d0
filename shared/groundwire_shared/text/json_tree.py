"""JSON, or Python's `repr` of it, as a tree whose nodes keep their offsets.

`json` reports no offsets, and refuses a result that was cut short.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.sentences import trim

_TOKEN = re.compile(
    r"""
    \s*+(?: (?P<mark>[][{}:,])
          | (?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
          | (?P<literal>-?\d[\d.eE+-]*|true|false|null|True|False|None|NaN|nan|-?Infinity|-?inf)
          | (?P<comment>//[^\n]*) )
    """,
    re.VERBOSE,
)
_COLON = re.compile(r"\s*+:")
_OPENING = re.compile(r"""(?:\[\s*+)?\{\s*+["']""")
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\.")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": None}
_FENCED = re.compile(r"\s*```\w*\s*\n(?P<inside>.*)```\s*", re.DOTALL)
_EXPONENT = re.compile(r"-?\d+(?:\.\d+)?[eE][+-]?\d\d?")
_DEEPEST = 100


@dataclass(eq=False)
class Node:
    """A JSON value. `start` includes its key; `value_start` and `value_end` leave out quotes."""

    kind: Literal["object", "array", "string", "literal"]
    key: str
    start: int
    end: int
    value_start: int
    value_end: int
    value: str | bool | None = None
    children: list["Node"] = field(default_factory=list)

    @property
    def is_scalar(self) -> bool:
        return self.kind in ("string", "literal")

    def scalars(self) -> Iterator["Node"]:
        if self.is_scalar:
            yield self
        for child in self.children:
            yield from child.scalars()


def read_json(text: str, start: int = 0, end: int | None = None) -> list[Node] | None:
    """The JSON documents of a text, fenced or not, or None if the text holds anything else."""
    end = len(text) if end is None else end
    fenced = _FENCED.fullmatch(text, start, end)
    at, end = trim(text, *(fenced.span("inside") if fenced else (start, end)))
    documents = []
    while at < end:
        document, at = _read_document(text, at, end)
        if not document:
            return None
        documents.append(document)
    return documents or None


def find_json(text: str) -> Iterator[Node]:
    """The objects, and lists of objects, that stand anywhere in a text."""
    at = 0
    while opening := _OPENING.search(text, at):
        document, at = _read_document(text, opening.start(), len(text))
        at = max(at, opening.end())
        if document:
            yield document


def unescape(raw: str) -> str:
    return _ESCAPES.sub(_character, raw)


def traced_string(text: str, start: int, end: int) -> AlignedText:
    """Part of a JSON string without its escapes, aligned with the original."""
    parts, done = [], start
    for escape in _ESCAPES.finditer(text, start, end):
        plain = _character(escape)
        parts.append(AlignedText(text[done : escape.start()], tuple(range(done, escape.start()))))
        parts.append(AlignedText(plain, (None,) * len(plain)))
        done = escape.end()
    return AlignedText.join([*parts, AlignedText(text[done:end], tuple(range(done, end)))])


def spoken_key(key: str) -> str:
    """A key as words: "outdoor seating" for `outdoorSeating`. `WiFi` stays one word."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])|[_-]+", " ", key).lower().strip()


def _character(escape: re.Match[str]) -> str:
    if escape[0][1] == "u" and len(escape[0]) > 2:
        decoded: str = json.loads(f'"{escape[0]}"')
        return decoded.encode(errors="replace").decode()  # half a surrogate pair is no text
    return " " if escape[0][1] in "nrtbf" else escape[0][1]


def _read_document(text: str, at: int, end: int) -> tuple[Node | None, int]:
    """One object or array, and where the reading stopped."""
    stack: list[Node] = []
    key: Node | None = None
    while token := _TOKEN.match(text, at, end):
        at, mark = token.end(), token["mark"]
        if token["comment"]:
            continue
        if not stack and mark not in ("{", "["):
            return None, at
        if mark in ("}", "]"):
            closed = stack.pop()
            closed.end = closed.value_end = at
            if not stack:
                return closed, at
        elif not mark and _COLON.match(text, at, end):
            key = _node(token, None)
        elif mark not in (":", ","):
            node, key = _node(token, key), None
            if stack:
                stack[-1].children.append(node)
            if mark:
                stack.append(node)
            if len(stack) > _DEEPEST:
                return None, at
    for node in stack:
        node.end = node.value_end = at
    return (stack[0] if stack and at == end else None), at


def _node(token: re.Match[str], key: Node | None) -> Node:
    first, last = token.span(token.lastgroup or 0)
    name, start = (str(key.value), key.start) if key else ("", first)
    if token["mark"]:
        return Node("object" if token["mark"] == "{" else "array", name, start, last, first, last)
    if raw := token["string"]:
        return Node("string", name, start, last, first + 1, last - 1, unescape(raw[1:-1]))
    raw = token["literal"]
    # Neither the exact checks nor the model can read 1.2e6.
    value = f"{Decimal(raw):f}" if _EXPONENT.fullmatch(raw) else _CONSTANTS.get(raw.lower(), raw)
    return Node("literal", name, start, last, first, last, value)
