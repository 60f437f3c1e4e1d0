"""Names what a reader left unread, and words it for a result."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.unread import Unread

_KINDS = ("scanned", "illegible", "picture", "object", "hidden", "formula", "attachment", "style")
_LONGEST = 280


def unread_parts(**places: Sequence[int] | Sequence[str]) -> tuple[Unread, ...]:
    """One entry for each kind that has places. Numbers in a row become a range, as in "3-5"."""
    return tuple(Unread(kind=kind, where=_listed(own)) for kind, own in places.items() if own)


def unread_messages(name: str, parts: Iterable[Unread]) -> list[Message]:
    return [
        Message.of(f"unread.{p.kind if p.kind in _KINDS else 'other'}", name=name, where=p.where)
        for p in parts
    ]


def unread_in(chunks: Iterable[Chunk]) -> list[Message]:
    """What was left unread of the chunks' documents."""
    by_name = {chunk.source: chunk.unread for chunk in chunks}
    return [message for name, parts in by_name.items() for message in unread_messages(name, parts)]


def _listed(places: Sequence[int] | Sequence[str]) -> str:
    def run_of(pair: tuple[int, object]) -> object:
        return pair[1] - pair[0] if isinstance(pair[1], int) else pair

    runs = ([place for _, place in run] for _, run in groupby(enumerate(places), run_of))
    text = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    text = text.encode(errors="replace").decode()
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}… ({len(places)})"
