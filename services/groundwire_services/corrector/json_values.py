"""Repairs inside a JSON answer, which has to stay valid and keep its keys."""

import json
import re

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.results import EditKind
from groundwire_services.corrector.changes import Change
from groundwire_shared.text.json_tree import Node, read_json
from groundwire_shared.text.layout import read_blocks

_LITERAL = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false")


def json_scalars(answer: str) -> list[Node]:
    """The values of an answer that is JSON, or of the JSON in its blocks of code."""
    code = (block for block in read_blocks(answer) if block.kind == "code")
    documents = read_json(answer) or [
        document for block in code for document in read_json(answer, block.start, block.end) or ()
    ]
    return [scalar for document in documents for scalar in document.scalars()]


def repair_value(
    answer: str, node: Node, claim: JudgedClaim, *, only_remove: bool
) -> list[tuple[EditKind, Change]]:
    """Changes to the source's values if known. Otherwise removes the sentence, or writes null."""
    known = [] if only_remove else [f for f in claim.finding.faults if f.replacement]
    changes = [
        Change(claim.start + fault.start, claim.start + fault.end, written)
        for fault in known
        if (written := _as_json(fault.replacement or "", node))
    ]
    if changes:
        return [("replace_value", change) for change in changes]
    if node.kind == "literal":
        return [("remove", Change(node.value_start, node.value_end, "null"))]
    # A string stays a string, so that a parser which expects one goes on working.
    is_last = claim.end == node.value_end
    start = len(answer[: claim.start].rstrip(" ")) if is_last else claim.start
    end = claim.end + (answer[claim.end] == " ")
    return [("remove", Change(start, end))]


def _as_json(replacement: str, node: Node) -> str | None:
    if node.kind == "string":
        return json.dumps(replacement, ensure_ascii=False)[1:-1]
    number = replacement.replace(",", "") if re.search(r",\d{3}\b", replacement) else replacement
    return number if _LITERAL.fullmatch(number) else None
