"""Maps a column's name to the field that it stands for."""

import re
from collections.abc import Iterable
from typing import Literal

from groundwire.batch_files.records import UnreadableFileError

Needed = Literal["answer", "question"]
"""The field that every row has. Its column is how the header is found."""

REQUEST_FIELDS = {"run_id", "id", "question", "answer", "sources", "messages", "collection"}
REQUEST_FIELDS |= {"tools", "fix", "agent", "sensitivity", "budget", "tags", "context"}
EVALUATION_FIELDS = {"hallucinated", "spans", "reference", "task", "dataset", "group"}
EVALUATION_FIELDS |= {"answers", "kind", "lang"}
_ALIASES = {
    "user_input": "question",
    "response": "answer",
    "retrieved_contexts": "sources",
    "contexts": "sources",
    "context": "sources",
    "source": "sources",
    "earlier_text": "context",  # A column called `context` holds sources.
}
# DeepEval's names, and one of Ragas's. They are common words, so any other column outranks them.
_FALLBACKS = {
    "input": "question",
    "actual_output": "answer",
    "retrieval_context": "sources",
    "tools_called": "messages",
    "expected_output": "reference",
    "ground_truth": "reference",
}


def _spelling(name: str) -> str:
    """The name in a form that is the same for `user_input`, ` User Input ` and `userInput`."""
    return re.sub(r"(?<=[^\W_])[_-](?=[^\W_])|[\s\u200b\ufeff]", "", name).casefold()


_FIELDS = {_spelling(field): field for field in REQUEST_FIELDS | EVALUATION_FIELDS} | {
    _spelling(alias): field for alias, field in (_ALIASES | _FALLBACKS).items()
}


def field_for(name: str) -> str | None:
    return _FIELDS.get(_spelling(name))


def is_called(name: str, *names: str) -> bool:
    return _spelling(name) in map(_spelling, names)


def is_fallback(name: str) -> bool:
    return is_called(name, *_FALLBACKS)


def has_column(names: Iterable[str], needed: Needed) -> bool:
    return any(field_for(name) == needed for name in names)


def missing_column(names: Iterable[str], needed: Needed) -> UnreadableFileError:
    found = ", ".join(repr(name[:40]) for name in list(dict.fromkeys(names))[:12])
    alias = next(alias for alias, field in _ALIASES.items() if field == needed)
    return UnreadableFileError(
        f"no column is named {needed!r} or {alias!r}; found {found or 'none'}"
    )
