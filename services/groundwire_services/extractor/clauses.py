"""Splits a compound sentence, so that a true half survives a false one."""

import re

from groundwire_services.extractor.grammar import NEW_CLAUSE, WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.text.sentences import Range

# Only a conjunction that a new subject follows: "a pump, a hose, and two clamps" stays whole.
_JOINT = by_language(
    lambda: re.compile(
        rf"(?: ?;\s+(?:{WORDING.after_a_semicolon.pattern},\s+)?"
        rf"|,\s+{(WORDING.after_a_comma | WORDING.contrasts).pattern}\s+"
        rf"|\s+{WORDING.contrasts.pattern}\s+)(?={NEW_CLAUSE})"
    )
)
# What follows a condition or a report of speech depends on it, and would be false alone.
_GOVERNS_THE_REST = by_language(
    lambda: re.compile(rf"\b{WORDING.subordinators.pattern}\b", re.IGNORECASE)
)
_SHORTEST = 3


def split_clauses(text: str, start: int, end: int) -> list[Range]:
    """The independent clauses of the sentence `text[start:end]`, without their conjunctions."""
    clauses = []
    for joint in _JOINT.finditer(text, start, end):
        left, right = text[start : joint.start()], text[joint.end() : end]
        long_enough = min(len(left.split()), len(right.split())) >= _SHORTEST
        if long_enough and _is_closed(left) and not _GOVERNS_THE_REST.search(left):
            clauses.append((start, joint.start()))
            start = joint.end()
    return [*clauses, (start, end)]


def _is_closed(text: str) -> bool:
    paired = all(text.count(a) == text.count(b) for a, b in ("()", "[]", "«»"))
    paired &= sum(map(text.count, "“”„")) % 2 == 0  # "“" opens in English, and closes in German.
    return paired and all(text.count(mark) % 2 == 0 for mark in ('"', "**", "`"))
