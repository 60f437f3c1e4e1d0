"""Procedures whose steps are sections: "Step 1", "Step 2"."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.procedures import above_steps

_LONGEST_GAP = 2000


def with_steps_linked(chunks: Iterable[Chunk], text: str) -> Iterator[Chunk]:
    """The chunks, with those under sibling step headings marked as one procedure."""
    for above, siblings in groupby(chunks, lambda chunk: above_steps(chunk.headings)):
        if above is None:
            yield from siblings
        else:
            yield from _linked(list(siblings), text)


def _linked(run: list[Chunk], text: str) -> list[Chunk]:
    first = run[0]
    heading = re.search(r"(?m)^#.*\s*\Z", text[max(0, first.start - _LONGEST_GAP) : first.start])
    ends = [
        first.start - (len(heading[0]) if heading else 0),
        *(c.start + len(c.text) for c in run),
    ]
    gaps = [text[end : chunk.start] for end, chunk in zip(ends, run, strict=False)]
    if first.headings == run[-1].headings or max(map(len, gaps)) > _LONGEST_GAP:
        return run
    steps = (first.position, run[-1].position)
    return [c.model_copy(update={"steps": steps, "gap": g}) for c, g in zip(run, gaps, strict=True)]
