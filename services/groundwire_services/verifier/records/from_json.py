"""The records of a JSON document. A nested object's fields are those of the record around it."""

from collections.abc import Iterator

from groundwire_services.verifier.records.record import Field, Record, count_of
from groundwire_shared.lang import ANY
from groundwire_shared.text.json_tree import Node, spoken_key

_LONGEST_LABEL = 80
_MOST_NAMED_PARTS = 7
"""An object with more objects in it is a map of records, not `origin` and `destination`."""


def json_fields(node: Node, record: Record, parent_key: str = "") -> Iterator[Field]:
    """The fields of `node`, which belong to `record` or to new records under it."""
    key = spoken_key(node.key)
    label = _label(parent_key, key)
    if node.is_scalar:
        string = (node.value_start, node.value_end) if node.kind == "string" else None
        yield Field(record, label, node.value, node.start, node.end, string=string)
    elif node.kind == "array" or _is_map(node):
        yield from _of_list(node, record, label)
    else:
        for child in node.children:
            yield from json_fields(child, record, "" if key in ANY.wrappers else key or parent_key)


def _of_list(node: Node, record: Record, label: str) -> Iterator[Field]:
    things, siblings = "" if label in ANY.wrappers else label, list[Record]()
    yield count_of(record, things, len(node.children), node.start, node.end)
    for item in node.children:
        if item.is_scalar:
            yield from json_fields(item, record, label)
            continue
        child = record.new_child(things or record.collection, siblings)
        if item.key and all(scalar.value != item.key for scalar in item.children):
            yield Field(child, "id", item.key, item.start, item.value_start, "title")
        if item.kind == "array":
            yield from _of_list(item, child, "parts")
        else:
            yield from (field for part in item.children for field in json_fields(part, child))


def _is_map(node: Node) -> bool:
    """Whether the object's keys name records, as in `{"card_17": {...}, "card_92": {...}}`."""
    if not node.children or any(child.kind != "object" for child in node.children):
        return False
    are_names = all(not c.key.replace("_", "").isalpha() for c in node.children)
    shapes = {tuple(part.key for part in child.children) for child in node.children}
    return are_names or (len(shapes) == 1 and len(node.children) > _MOST_NAMED_PARTS)


def _label(parent: str, key: str) -> str:
    """The key, after its parent's key where that adds something: "hours monday"."""
    adds_nothing = set(parent.split()) & set(key.split())
    return (key if adds_nothing else f"{parent} {key}").strip()[:_LONGEST_LABEL]
