"""Records from JSON Lines, and from the shapes in which a JSON document holds a table."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from groundwire.batch_files.columns import Needed, field_for, has_column
from groundwire.batch_files.records import RawRow, UnreadableFileError

# Not str.splitlines, which also breaks at U+2028: JSON allows that inside a string.
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_SPACE = re.compile(r"[\s\ufeff]*")


class _Object(dict[str, Any]):
    """A JSON object that remembers a key given twice, where a dict keeps only the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


_DECODER = json.JSONDecoder(object_pairs_hook=_Object)


def json_records(text: str, max_depth: int, needed: Needed) -> list[RawRow]:
    lines = _LINE_BREAK.split(text)
    try:
        values = list(_values("\n".join(lines)))
    except (ValueError, RecursionError) as error:
        if _is_one_document(lines):
            raise UnreadableFileError(_explain(error, max_depth)) from None
        return _line_by_line(lines, max_depth)
    if len(values) == 1 and (table := _table(values[0][1], needed)) is not None:
        return [_record(row, None, max_depth) for row in table]
    return [_record(value, line, max_depth) for line, value in values]


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each top-level value with its first line. One may span several, as jq prints them."""
    line, start, end = 1, 0, 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line += text.count("\n", start, space.end())
        start = space.end()
        value, end = _DECODER.raw_decode(text, start)
        yield line, value


def _is_one_document(lines: list[str]) -> bool:
    """Whether broken JSON was meant as a whole, so that its lines are not rows."""
    filled = [line.strip() for line in lines if line.strip()]
    objects = sum(line.startswith("{") and line.endswith("}") for line in filled)
    if filled[0].startswith("[") and not objects:
        return True
    return filled[0].endswith(("[", "{", ",")) and objects <= len(filled) / 2


def _line_by_line(lines: list[str], max_depth: int) -> list[RawRow]:
    records = []
    for number, line in enumerate(lines, start=1):
        if _SPACE.fullmatch(line):
            continue
        try:
            records.append(_record(_DECODER.decode(line.lstrip("\ufeff")), number, max_depth))
        except (ValueError, RecursionError) as error:
            records.append(RawRow(number, problem=_explain(error, max_depth, line=number)))
    return records


def _explain(error: Exception, max_depth: int, line: int | None = None) -> str:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        return f"invalid JSON at line {line or error.lineno}, column {error.colno}: {cause}"
    if isinstance(error, RecursionError):
        return f"the JSON is nested too deeply to read, and the limit is {max_depth} levels"
    return "a number in the JSON has too many digits"


def _record(value: object, line: int | None, max_depth: int) -> RawRow:
    if (depth := _depth(value)) > max_depth:
        return RawRow(
            line, problem=f"the JSON is {depth} levels deep, and the limit is {max_depth}"
        )
    if not isinstance(value, _Object):
        return RawRow(line, problem="a row must be a JSON object")
    return RawRow(line, value.pairs)


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while nested := [v.values() if isinstance(v, dict) else v for v in level if _nests(v)]:
        depth += 1
        level = [child for children in nested for child in children]
    return depth


def _nests(value: object) -> TypeGuard[list[Any] | dict[str, Any]]:
    return isinstance(value, list | dict)


def _table(document: object, needed: Needed) -> list[Any] | None:
    """The rows that a document holds, or None if it is itself a row."""
    if not isinstance(document, _Object):
        return document if isinstance(document, list) else None
    if has_column(document, needed):
        return _transposed(
            [(name, column) for name, column in document.pairs if field_for(name)], needed
        )
    wrapped = [(name, value) for name, value in document.pairs if _holds_rows(value, needed)]
    if len(wrapped) > 1:
        names = " and ".join(repr(name) for name, _ in wrapped)
        raise UnreadableFileError(f"{names} each hold rows; keep one of them")
    return wrapped[0][1] if wrapped else None


def _holds_rows(value: object, needed: Needed) -> bool:
    return isinstance(value, list) and any(
        isinstance(v, dict) and has_column(v, needed) for v in value
    )


def _transposed(columns: list[tuple[str, Any]], needed: Needed) -> list[Any] | None:
    """Rows from columns, which are lists (Ragas) or objects keyed by row number (pandas)."""
    leading = next(column for name, column in columns if field_for(name) == needed)
    if not (rows := _by_row(leading)):
        return [] if _nests(leading) and not leading else None
    keyed = [(name, _by_row(column)) for name, column in columns]
    for name, column in keyed:
        if column.keys() != rows.keys():
            raise UnreadableFileError(
                f"the {needed}s are a column of {len(rows)}, but {name!r} has no value for each"
            )
    return [_Object([(name, column[row]) for name, column in keyed]) for row in rows]


def _by_row(column: object) -> dict[str, Any]:
    if isinstance(column, list):
        return {str(row): cell for row, cell in enumerate(column)}
    return column if isinstance(column, dict) and all(map(str.isdigit, column)) else {}
