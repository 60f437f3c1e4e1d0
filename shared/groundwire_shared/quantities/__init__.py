"""Exact values in a text: where they are, and whether two of them agree.

An entailment model reads "500" and "5,000" as nearly the same word, so numbers, dates, codes and
links are checked here instead. A false value or a false disagreement costs more than a missed
value: wherever the text is ambiguous, a value keeps every reading, or is not reported at all.
"""

from .agreement import agrees, comparable
from .derivation import Operation, derivable
from .parse import find_values
from .rewriting import rewrite
from .search import in_text
from .values import Kind, Value

__all__ = [
    "Kind",
    "Operation",
    "Value",
    "agrees",
    "comparable",
    "derivable",
    "find_values",
    "in_text",
    "rewrite",
]
