"""Reads an answer in JSON value by value."""

import re
from collections.abc import Iterator
from dataclasses import replace

from groundwire_services.extractor.units import Unit
from groundwire_shared.lang import ANY
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.json_tree import Node, spoken_key, traced_string
from groundwire_shared.text.sentences import split_sentences

_SHORTEST_SENTENCE = 5
"""Words."""
_MOST_SIBLINGS = 8


def json_units(
    answer: str,
    node: Node,
    labels: tuple[str, ...] = (),
    scope: tuple[str, ...] = (),
    is_listed: bool = False,
) -> Iterator[Unit]:
    """One unit for each value. The first field of a listed record is the subject of the others."""
    key = spoken_key(node.key)
    if key in ANY.remark_labels:
        return
    if key and key not in ANY.answer_labels and key not in ANY.wrappers:
        labels = (*labels[-1:], key)
    if node.is_scalar:
        yield from _of_scalar(answer, node, " ".join(labels), scope)
    fields = {
        child: f"{spoken_key(child.key)}: {child.value}"
        for child in node.children[:_MOST_SIBLINGS]
        if child.key and isinstance(child.value, str) and not _is_prose(child)
    }
    first = next(iter(node.children), None)
    for child in node.children:
        others = (text for sibling, text in fields.items() if sibling is not child)
        # The key of a list of records names no attribute of theirs.
        is_record = node.kind == "array" and child.kind == "object"
        units = json_units(answer, child, () if is_record else labels, (*others, *scope), is_record)
        if is_listed and first in fields and child is not first:
            subject = fields[first].replace(": ", " ", 1)
            units = (replace(unit, subject=unit.subject or subject) for unit in units)
        yield from units


def _of_scalar(answer: str, node: Node, label: str, scope: tuple[str, ...]) -> Iterator[Unit]:
    start, end = node.value_start, node.value_end
    if _is_prose(node):
        # An escaped line break ends a sentence, as a real one would.
        for line in re.compile(r"(?:[^\\]|\\[^n])+|\\n").finditer(answer, start, end):
            for first, last in split_sentences(answer, *line.span()) if line[0] != r"\n" else ():
                yield Unit(first, last, traced_string(answer, first, last), scope, context=label)
    elif node.value is not None and str(node.value).strip():
        value = traced_string(answer, start, end)
        if isinstance(node.value, bool):
            value = AlignedText.join(["yes" if node.value else "no"])
        standalone = AlignedText.join([f"{label}: ", value, "."]) if label else value
        yield Unit(start, end, standalone, scope, is_field=bool(label))


def _is_prose(node: Node) -> bool:
    return len(str(node.value).split()) >= _SHORTEST_SENTENCE
