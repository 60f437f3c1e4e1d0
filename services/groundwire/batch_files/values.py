"""Cells to typed values.

A value that cannot be converted is passed on as it is, so that the model which validates it
words the complaint, the same way as for any other request.
"""

import json
import math
import re
from collections.abc import Callable

from groundwire.batch_files.literals import parse_literal
from groundwire_shared.documents.wording import WORDING

_TRUTH_VALUES = dict.fromkeys(("1", "1.0", *WORDING.yes.items), True)
_TRUTH_VALUES |= dict.fromkeys(("0", "0.0", *WORDING.no.items), False)
_START_OF_LIST = re.compile(r"""\s*(\[\s*(['"]|np\.str_\()|array\(\[)""")
_PROSE_AFTER_BRACKET = re.compile(r"""\s*\[[^\]]*['"]\]\s*\S""")


class UnreadableCellError(Exception):
    """A cell that validation would accept with the wrong meaning if it were passed on."""


def typed(field: str, cell: object) -> object:
    """The cell's value as `field` takes it, or None if it is empty."""
    return None if is_empty(cell) else _CONVERTERS.get(field, _text)(cell)


def is_empty(cell: object) -> bool:
    if isinstance(cell, float):
        return math.isnan(cell)  # pandas' missing value
    return cell is None or (isinstance(cell, str) and not cell.strip())


def _text(cell: object) -> object:
    return str(cell) if type(cell) in (int, float) else cell


def _label(cell: object) -> object:
    # pandas turns a column of integers into floats as soon as one is missing.
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else str(cell)
    return cell


def _key(cell: object) -> object:
    return cell.strip() if isinstance(cell, str) else _text(_label(cell))


def _truth(cell: object) -> object:
    return _TRUTH_VALUES.get(str(cell).strip().casefold(), cell)


def _sensitivity(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    try:
        # It lies between 0 and 1, so a comma can only be a decimal one.
        return float(cell.replace(",", "."))
    except ValueError:
        return cell.strip().casefold()


def _spans(cell: object) -> object:
    spans = parse_literal(cell)
    return [_span(span) for span in spans] if isinstance(spans, list) else cell


def _span(span: object) -> object:
    if isinstance(span, dict) and span.keys() >= {"start", "end"}:
        span = [span["start"], span["end"]]
    return [_offset(offset) for offset in span] if isinstance(span, list) else span


def _offset(offset: object) -> object:
    whole = re.fullmatch(r"(\d{1,9})(\.0)?", str(offset))
    return int(whole[1]) if whole else offset


def _answers(cell: object) -> object:
    """A list, or one answer by itself."""
    listed = parse_literal(cell)
    return [_text(answer) for answer in (listed if isinstance(listed, list) else [cell])]


def _names(cell: object) -> object:
    """A list, or names between commas."""
    listed = parse_literal(cell)
    return re.findall(r"[^,;\s]+", listed) if isinstance(listed, str) else listed


def _tags(cell: object) -> object:
    """Texts by name. Other tools' files have a list in this column, which is ignored."""
    tags = parse_literal(cell)
    return {name: _text(value) for name, value in tags.items()} if isinstance(tags, dict) else None


def _sources(cell: object) -> object:
    sources = _sources_in_text(cell) if isinstance(cell, str) else cell
    listed = sources if isinstance(sources, list) else [sources]
    return [_source(source) for source in listed] or None


def _sources_in_text(cell: str) -> object:
    value = parse_literal(cell)
    if isinstance(value, list):
        # "[1]" is a citation mark, not a list of sources.
        return value if not value or any(isinstance(v, str | dict) for v in value) else cell
    if value is cell and _START_OF_LIST.match(cell) and not _PROSE_AFTER_BRACKET.match(cell):
        raise UnreadableCellError("looks like a list, but is cut short or wrongly quoted")
    return value if _is_named_source(value) else cell


def _source(source: object) -> object:
    if isinstance(source, str):
        return source
    if is_empty(source):
        return ""  # It keeps its place, since evidence cites sources by position.
    if isinstance(source, dict) and _is_named_source(source):
        return {"id": _text(source["id"]), "text": source["text"]}
    return json.dumps(source, ensure_ascii=False)


def _is_named_source(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == {"id", "text"}


_CONVERTERS: dict[str, Callable[[object], object]] = {
    **dict.fromkeys(("run_id", "task", "dataset", "group", "collection", "kind", "lang"), _key),
    **dict.fromkeys(("fix", "agent", "hallucinated"), _truth),
    **dict.fromkeys(("budget", "messages"), parse_literal),
    "id": _label,
    "sources": _sources,
    "sensitivity": _sensitivity,
    "spans": _spans,
    "tags": _tags,
    "tools": _names,
    "answers": _answers,
}
