"""The part of a user's message that is a document: pasted context, or a text to work on.

"Returns last 90 days, right?" says nothing about returns. The passages that a framework puts under
"Context:" do, and so does an article that the user asks to have summarised.
"""

import re

from groundwire_shared.lang import ANY, by_language
from groundwire_shared.text.sentences import split_sentences, without_questions

_LABEL = r"^[ \t#*]*{}(?: \d+)?(?:\** ?:\**|[ \t]*$)"
_QUESTION = by_language(
    lambda: re.compile(_LABEL.format(ANY.question_labels.pattern), re.IGNORECASE | re.MULTILINE)
)
_CONTEXT = by_language(
    lambda: re.compile(
        rf"<{ANY.context_labels.pattern}(?: [^<>]*)?>(?P<tagged>.*?)"
        rf"(?:</{ANY.context_labels.pattern}>|\Z)"
        rf"|{_LABEL.format(ANY.context_labels.pattern)}(?P<labelled>.*?)(?={_QUESTION.pattern}|\Z)",
        re.IGNORECASE | re.MULTILINE | re.DOTALL,
    )
)
_DELIMITED = re.compile(r'^(-{3,}|={3,}|"{3}|`{3})\w*\s*?\n(.*?)^\1', re.MULTILINE | re.DOTALL)


def supplied_text(message: str) -> str:
    """The document text in a message, with all else blanked out so that offsets still hold."""
    spans = [found.span(found.lastgroup or 0) for found in _CONTEXT.finditer(message)]
    asks_for_work = ANY.text_tasks.search(message)
    if not spans and (asks_for_work or ANY.context_labels.search(message)):
        spans = [found.span(2) for found in _DELIMITED.finditer(message)]
    if spans:
        return _only(message, spans)
    if not asks_for_work:
        return ""
    # The request itself supplies nothing: "Based on your 90-day policy, refund me."
    start, end = next(s for s in split_sentences(message) if s[1] > asks_for_work.start())
    opens = re.compile(r":\s|\n").search(message, asks_for_work.end(), end)
    start = max(start, message.rfind("\n", start, asks_for_work.start()))
    rest = _only(message, [(0, start), (opens.end() if opens else end, len(message))])
    return without_questions(rest)


def without(message: str, supplied: str) -> str:
    """The user's own words: the message with the supplied text blanked out."""
    pairs = zip(message, supplied.ljust(len(message)), strict=True)
    return "".join(own if other.isspace() else " " for own, other in pairs)


def _only(text: str, spans: list[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += ["\n" * (start - done), text[start:end]]
        done = end
    return "".join(parts)
