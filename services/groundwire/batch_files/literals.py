"""Lists and objects written inside a cell: as JSON, or as Python or numpy prints them."""

import ast
import json
import re
import warnings

# A string, a number, None or a closing bracket, and whether another value follows with no comma.
_END_OF_VALUE = re.compile(
    r"""
    ( '(?:[^'\\]++|\\.)*+' | "(?:[^"\\]++|\\.)*+" | \d++ | None | [\]})] )
    ( \s*+ (?=['"\[{(\d]|None) )?
    """,
    re.VERBOSE | re.DOTALL,
)


def parse_literal(cell: object) -> object:
    """The list or object that the cell spells out, or else the cell itself."""
    if not isinstance(cell, str) or not cell.lstrip().startswith(("[", "{")):
        return cell
    for parse in (json.loads, _parse_python):
        try:
            return parse(cell.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return cell


def _parse_python(text: str) -> object:
    # numpy prints no commas, and Python would read ['a' 'b'] as the one string 'ab'.
    with_commas = _END_OF_VALUE.sub(lambda end: end[0] if end[2] is None else f"{end[1]},", text)
    with warnings.catch_warnings(action="ignore"):  # about escapes such as \d
        value = ast.literal_eval(with_commas)
    # Through JSON, which turns tuples into lists and refuses the ... of a shortened array.
    return json.loads(json.dumps(value))
