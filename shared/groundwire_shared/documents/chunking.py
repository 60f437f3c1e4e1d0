"""Splits a document into chunks that follow its sections, lists and procedures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from groundwire_contracts.internal.chunks import PAGE_BREAK, Chunk
from groundwire_shared.documents.document import Document
from groundwire_shared.documents.spans import MAX_RAW_SIZE, ChunkSpan, cut, pack
from groundwire_shared.documents.step_sections import with_steps_linked
from groundwire_shared.text.outline import Piece, read_outline
from groundwire_shared.text.procedures import introduces, is_notice, procedure_pieces
from groundwire_shared.text.versions import with_version

_Section = tuple[tuple[str, ...], list[Piece]]


def chunk_document(document: Document, source: str) -> Iterator[Chunk]:
    return with_steps_linked(_chunks(document, source), document.text)


def _chunks(document: Document, source: str) -> Iterator[Chunk]:
    text, title = document.text, with_version(document.title, source)
    has_pages = PAGE_BREAK in text
    ocr_pages = set(document.ocr_pages)
    position, page, counted = 0, 1, 0
    for headings, pieces in _sections(document):
        for run in _chunk_groups(text, pieces):
            procedure = (position, position + len(run) - 1) if len(run) > 1 else None
            for start, end, _, lead in run:
                page += text.count(PAGE_BREAK, counted, start)
                counted = start
                pages = range(page, page + text.count(PAGE_BREAK, start, end) + 1)
                yield Chunk(
                    source=source,
                    title=title,
                    headings=headings,
                    lead=lead,
                    text=text[start:end],
                    start=start,
                    page=page if has_pages else None,
                    position=position,
                    procedure=procedure,
                    unread=document.unread,
                    ocr_pages=tuple(number for number in pages if number in ocr_pages),
                )
                position += 1


def _sections(document: Document) -> Iterator[_Section]:
    """The readable pieces under each heading."""
    above: list[Piece] = []
    body: list[Piece] = []
    headings: list[Piece] = []
    has_body = False
    for piece in read_outline(document.text):
        if piece.kind == "heading":
            yield _path(above, document.title), body
            above, body = [*(h for h in above if h.number < piece.number), piece], []
            headings.append(piece)
        elif piece.size:
            body.append(piece)
            has_body = True
    if not has_body:
        above, body = [], [replace(heading, kind="paragraph") for heading in headings]
    yield _path(above, document.title), body


def _path(above: list[Piece], title: str) -> tuple[str, ...]:
    labels = tuple(heading.label for heading in above)
    return labels[1:] if labels[:1] == (title,) else labels


def _chunk_groups(text: str, pieces: list[Piece]) -> Iterator[list[ChunkSpan]]:
    """Groups of chunks: all those of one procedure, or any other chunk alone."""
    waiting: list[ChunkSpan] = []
    at = 0
    for first, last in procedure_pieces(text, pieces):
        waiting += _units(text, pieces[at:first])
        steps = _joined(_units(text, pieces[first : last + 1]))
        at = last + 1
        if len(steps) == 1:
            waiting += steps
        else:
            yield from ([span] for span in pack(waiting))
            yield _without_gaps(pack(steps))
            waiting = []
    yield from ([span] for span in pack(waiting + _units(text, pieces[at:])))


def _units(text: str, pieces: Sequence[Piece]) -> list[ChunkSpan]:
    """Spans that must not be split: a list or notice with its lead-in, or its largest parts."""
    units: list[ChunkSpan] = []
    for group in _groups(text, pieces):
        parts: list[ChunkSpan] = []
        for above, piece in zip([None, *group], group, strict=False):
            spans = cut(text, piece)
            if above and (introduces(text, above) or piece.indent > group[0].indent):
                spans[:1] = _joined([*parts[-1:], *spans[:1]])
                del parts[-1:]
            parts += spans
        units += _joined(parts)
    return units


def _groups(text: str, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    group: list[Piece] = []
    for piece in pieces:
        if group and not _belongs(text, piece, group):
            yield group
            group = []
        group.append(piece)
    if group:
        yield group


def _belongs(text: str, piece: Piece, group: list[Piece]) -> bool:
    """Whether the piece continues the group. A warning stays with the text before it."""
    same_list = piece.kind in ("item", "step") and (
        group[-1].kind in ("item", "step") or group[-1].indent > piece.indent
    )
    return same_list or piece.indent > 0 or introduces(text, group[-1]) or is_notice(text, piece)


def _joined(spans: list[ChunkSpan]) -> list[ChunkSpan]:
    """The spans as one if that fits in a chunk, and otherwise unchanged."""
    if spans and (whole := reduce(ChunkSpan.through, spans)).fits:
        return [whole]
    return spans


def _without_gaps(spans: list[ChunkSpan]) -> list[ChunkSpan]:
    """The spans, each extended to the next. An embedded image may need chunks of its own."""
    reaching = [a._replace(end=b.start) for a, b in pairwise(spans)] + spans[-1:]
    return [
        span._replace(start=start, end=min(span.end, start + MAX_RAW_SIZE))
        for span in reaching
        for start in range(span.start, span.end, MAX_RAW_SIZE)
    ]
