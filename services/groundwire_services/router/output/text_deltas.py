"""The events that turn one text into another."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from groundwire_contracts import AnswerDeltaEvent, ContentRetractedEvent, Event

_LONGEST_DELTA = 50_000
_MOST_WORDS_COMPARED = 2000
_ALIKE_FROM = 0.6


def events_between(old: str, new: str) -> Iterator[Event]:
    """Retractions run from the last to the first, so each one's offsets are those of `old`."""
    done = len(old)
    if not new.startswith(old):
        done = len(new)
        changes = _changes(old, new)
        if any(len(replacement) > _LONGEST_DELTA for _, _, replacement in changes):
            changes, done = [(0, len(old), "")], 0
        for start, end, replacement in reversed(changes):
            yield ContentRetractedEvent(start=start, end=end, replacement=replacement)
    for at in range(done, len(new), _LONGEST_DELTA):
        yield AnswerDeltaEvent(text=new[at : at + _LONGEST_DELTA])


def _changes(old: str, new: str) -> list[tuple[int, int, str]]:
    before, after = (re.findall(r"\w+(?:[.,]\d+)*|\W", text) for text in (old, new))
    offsets = [0, *accumulate(map(len, before))]
    head = _in_common(before, after)
    tail = _in_common(before[head:][::-1], after[head:][::-1])
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    ranges = [(0, len(before), 0, len(after))]
    if len(before) + len(after) <= _MOST_WORDS_COMPARED:
        matcher = SequenceMatcher(str.isspace, before, after, autojunk=False)
        if matcher.ratio() >= _ALIKE_FROM:
            ranges = [(a, b, c, d) for kind, a, b, c, d in matcher.get_opcodes() if kind != "equal"]
    return [(offsets[head + a], offsets[head + b], "".join(after[c:d])) for a, b, c, d in ranges]


def _in_common(one: list[str], other: list[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
