"""Reads the columns of a dataset that DeepEval saved."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from groundwire.batch_files.columns import field_for, is_called, is_fallback
from groundwire.batch_files.literals import parse_literal
from groundwire.batch_files.values import is_empty

_FROM_A_SOURCE = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.DOTALL)
_TABLE = re.compile(r"^\||\|$| \| |-\|:?-", re.MULTILINE)


def translated(cells: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """A row's cells in our own forms, without those that another column outranks."""
    filled = [(name, cell) for name, cell in cells if not (is_empty(cell) or cell == [])]
    is_deepevals = any(is_called(name, "actual_output") for name, _ in filled)
    # DeepEval's `context` is the ideal one, and the model saw `retrieval_context`.
    if is_deepevals and any(is_called(name, "retrieval_context") for name, _ in filled):
        filled = [(name, cell) for name, cell in filled if not is_called(name, "context")]
    taken = {field_for(name) for name, _ in filled if not is_fallback(name)}
    for name, cell in filled:
        if is_fallback(name):
            if field_for(name) in taken:
                continue
            taken.add(field_for(name))
        if is_called(name, "retrieval_context") or (is_deepevals and is_called(name, "context")):
            yield name, _passages(cell)
        elif is_called(name, "tools_called"):
            yield name, _tool_messages(cell)
        elif not (is_fallback(name) and isinstance(cell, list | dict)):
            yield name, cell


def _passages(cell: object) -> object:
    """The passages of a context. CSV and JSON Lines join them with `|`, which tables have too."""
    if isinstance(cell, str):
        if isinstance(listed := parse_literal(cell), list):
            cell = listed
        elif cell.lstrip().startswith(("[", "{")) or _TABLE.search(cell):
            return cell
        else:
            cell = cell.split("|")
    if not isinstance(cell, list):
        return cell
    return [_passage(position, each) for position, each in enumerate(cell, start=1)]


def _passage(position: int, passage: object) -> object:
    found = isinstance(passage, str) and _FROM_A_SOURCE.fullmatch(passage)
    # Several passages may have one source, and no two may have one id.
    return {"id": f"{position} ({found[1]})", "text": found[2]} if found else passage


def _tool_messages(cell: object) -> list[dict[str, Any]] | None:
    """The calls of `tools_called` and their results, or None if the cell holds no results."""
    calls = parse_literal(cell)
    messages: list[dict[str, Any]] = []
    for position, call in enumerate(calls if isinstance(calls, list) else [], start=1):
        if isinstance(call, dict) and call.get("output") is not None:
            arguments = call.get("inputParameters") or call.get("input_parameters") or {}
            both = {"call_id": str(position), "name": call.get("name")}
            messages.append({"type": "function_call", "arguments": arguments, **both})
            messages.append({"type": "function_call_output", "output": call["output"], **both})
    return messages or None
