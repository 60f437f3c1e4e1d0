"""Reads a JSON tool result, or Python's print of one, as facts that keep their offsets."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from groundwire_shared.text.sentences import trim

_TOKEN = re.compile(
    r"""
    \s*+(?: (?P<mark>[][{}:,])
          | (?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
          | (?P<literal>-?\d[\d.eE+-]*|true|false|null|True|False|None|NaN|nan|-?Infinity|-?inf) )
    """,
    re.VERBOSE,
)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\.")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": None}
_FENCED = re.compile(r"\s*```\w*\s*\n(?P<inside>.*)```\s*", re.DOTALL)
_OPENING_COMMENTS = re.compile(r"(?://[^\n]*\n\s*)+")
_EXPONENT = re.compile(r"-?\d+(?:\.\d+)?[eE][+-]?\d\d?")


@dataclass(frozen=True)
class Field:
    """One scalar. `start` includes its key; `value_start` and `value_end` leave out the quotes."""

    path: tuple[str, ...]
    owners: tuple[int, ...]
    """The objects around it, outermost first, each by the offset of its brace."""
    value: str | bool | None
    start: int
    end: int
    value_start: int
    value_end: int


def read_fields(text: str) -> list[Field] | None:
    """The scalars of one or several JSON documents, or None if the text is anything else."""
    fenced = _FENCED.fullmatch(text)
    at, end = trim(text, *(fenced.span("inside") if fenced else (0, len(text))))
    if comments := _OPENING_COMMENTS.match(text, at):
        at = comments.end()
    if not text.startswith(("{", "["), at):
        return None
    tokens = []
    while at < end:
        token = _TOKEN.match(text, at)
        if not token:
            return None
        tokens.append(token)
        at = token.end()
    return list(_fields(tokens))


def unescape(raw: str) -> str:
    def character(escape: re.Match[str]) -> str:
        if escape[0][1] == "u" and len(escape[0]) > 2:
            decoded: str = json.loads(f'"{escape[0]}"')
            return decoded.encode(errors="replace").decode()  # half a surrogate pair is no text
        return " " if escape[0][1] in "nrtbf" else escape[0][1]

    return _ESCAPES.sub(character, raw)


def _fields(tokens: list[re.Match[str]]) -> Iterator[Field]:
    # Per open bracket: the key that leads to it, and its offset if it is an object.
    stack: list[tuple[str | None, int | None]] = []
    key: re.Match[str] | None = None
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        name = unescape(key["string"][1:-1]) if key and key["string"] else None
        if token["mark"] in ("{", "["):
            stack.append((name, token.end() if token["mark"] == "{" else None))
            key = None
        elif token["mark"] in ("}", "]"):
            del stack[-1:]
        elif token["mark"]:
            continue
        elif following and following["mark"] == ":":
            key = token
        else:
            yield _field(token, key, name, stack[-8:])
            key = None


def _literal(raw: str) -> str | bool | None:
    if _EXPONENT.fullmatch(raw):  # Neither the exact checks nor the model can read 1.2e6.
        return f"{Decimal(raw):f}"
    return _CONSTANTS.get(raw.lower(), raw)


def _field(
    token: re.Match[str],
    key: re.Match[str] | None,
    name: str | None,
    stack: list[tuple[str | None, int | None]],
) -> Field:
    start, end = token.span(token.lastgroup or 0)
    quote = 1 if token["string"] else 0
    raw = token.string[start + quote : end - quote]
    return Field(
        path=tuple(step for step in (*(step for step, _ in stack), name) if step),
        owners=tuple(owner for _, owner in stack if owner is not None),
        value=unescape(raw) if quote else _literal(raw),
        start=key.start(key.lastgroup or 0) if key else start,
        end=end,
        value_start=start + quote,
        value_end=end - quote,
    )
