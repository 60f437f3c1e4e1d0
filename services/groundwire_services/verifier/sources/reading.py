"""Cuts a source into passages: its records into fields, and the rest into sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from groundwire_contracts.requests import Source
from groundwire_services.verifier.records.from_json import json_fields
from groundwire_services.verifier.records.from_text import (
    csv_fields,
    pair_fields,
    pairs_in,
    table_fields,
)
from groundwire_services.verifier.records.passages import field_passages
from groundwire_services.verifier.records.record import Field, Record
from groundwire_services.verifier.sources.forms import form_passages
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.forms import Form, with_forms
from groundwire_shared.text.json_tree import Node, find_json, read_json
from groundwire_shared.text.layout import Block, read_blocks
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.struck import blank_struck

_LONGEST_LEAD_IN = 120
_LONGEST_HEADING = 80
_SPEAKER = re.compile(r"[A-Z][\w .#]{0,24}(?= ?: )")


def read_passages(source: Source, root: Record | None = None) -> list[SourcePassage]:
    """The passages of a source. `root` is the record that the source as a whole describes."""
    text, root = source.text, root or Record()
    if documents := read_json(text):
        passages = list(field_passages(source, _of_documents(documents, root)))
    elif fields := csv_fields(text, root):
        passages = list(field_passages(source, fields))
    else:
        documents = list(find_json(text))
        passages = [
            *_of_text(source, blank_struck(_without(text, documents)), root),
            *field_passages(source, _of_documents(documents, root)),
        ]
    return [passage for passage in passages if any(map(str.isalnum, passage.text))]


def _of_documents(documents: Sequence[Node], root: Record) -> list[Field]:
    siblings: list[Record] = []
    records = [root.new_child(root.collection, siblings) for _ in documents if documents[1:]]
    pairs = zip(documents, records or [root], strict=False)
    return [field for document, record in pairs for field in json_fields(document, record)]


def _without(text: str, documents: Sequence[Node]) -> str:
    parts, done = [], 0
    for document in documents:
        parts += [text[done : document.start], "\n" * (document.end - document.start)]
        done = document.end
    return "".join([*parts, text[done:]])


def _of_text(source: Source, text: str, root: Record) -> Iterator[SourcePassage]:
    heading = lead_in = ""
    withdrawn_at = 0
    """The level of the heading whose section no longer holds."""
    above: Block | None = None
    siblings: list[Record] = []
    for run in _runs(text):
        if isinstance(run, Form):
            boxes = form_passages(source, run, heading)
            yield from (replace(passage, is_withdrawn=bool(withdrawn_at)) for passage in boxes)
            continue
        shape, blocks = run
        if shape == "table":
            fields = list(table_fields(text, blocks, root, heading or root.collection))
            passages = _under(heading, field_passages(source, fields))
        elif shape == "pairs":
            title = above if above and _is_title(text, above) else None
            fields = list(pair_fields(text, blocks, title, siblings, root))
            passages = _under("" if title else heading, field_passages(source, fields))
        else:
            [block] = blocks
            whole = plain_text(text, block.start, block.end)
            if block.kind == "heading":
                heading = whole[:_LONGEST_HEADING]
                level = text.count("#", block.line_start, block.start)
                if not withdrawn_at or level <= withdrawn_at or _says_what_holds(heading):
                    withdrawn_at = level if _is_withdrawn(heading) else 0
            passages = list(_sentences(source, text, block, whole, heading, lead_in))
            if not block.is_listed:
                is_lead_in = whole.endswith(":") and len(whole) < _LONGEST_LEAD_IN
                lead_in = whole.rstrip(": ") if is_lead_in else ""
        is_withdrawn = bool(withdrawn_at) or (
            _is_withdrawn(lead_in) and blocks[0].kind != "heading"
        )
        yield from (replace(p, is_withdrawn=True) if is_withdrawn else p for p in passages)
        above = blocks[-1]


def _runs(text: str) -> Iterator[Form | tuple[str, list[Block]]]:
    """Each form, and the runs of the blocks between forms."""
    parts = with_forms(text, read_blocks(text))
    for _, group in groupby(parts, type):
        own = list(group)
        yield from (part for part in own if isinstance(part, Form))
        yield from _block_runs(text, [part for part in own if isinstance(part, Block)])


def _block_runs(text: str, blocks: list[Block]) -> Iterator[tuple[str, list[Block]]]:
    """The rows of each table, each run of `Key: value` lines, and every other block alone."""
    counts = [len(pairs_in(text, block)) for block in blocks]
    run = 0

    def run_of(at: int) -> int:
        nonlocal run
        block, above = blocks[at], blocks[at - 1]
        is_next_line = text.count("\n", above.end, block.start) <= 1
        goes_on = block.header == above.header if block.header else counts[at] and counts[at - 1]
        run += not (at and is_next_line and goes_on)
        return run

    for _, members in groupby(range(len(blocks)), key=run_of):
        positions = list(members)
        own = [blocks[at] for at in positions]
        if own[0].kind == "row":
            yield "table", own
        elif sum(counts[at] for at in positions) > 1:
            yield "pairs", own
        else:
            yield from (("prose", [block]) for block in own)


def _sentences(
    source: Source, text: str, block: Block, whole: str, heading: str, lead_in: str
) -> Iterator[SourcePassage]:
    label = _SPEAKER.match(whole)
    speaker = label[0] if label and block.kind == "paragraph" else ""
    listed = lead_in if block.is_listed else ""
    is_forbidden = block.is_listed and forbids(listed or heading)
    for at, (start, end) in enumerate(split_sentences(text, block.start, block.end)):
        yield SourcePassage(
            source,
            start,
            end,
            plain_text(text, start, end),
            topic=speaker if speaker and at else listed or heading,
            is_forbidden=is_forbidden and not at,
            is_withdrawn=bool(label and not at and _is_withdrawn(label[0])),
        )


def _under(heading: str, passages: Iterator[SourcePassage]) -> list[SourcePassage]:
    return [replace(p, topic=f"{heading} {p.topic}".strip()) if heading else p for p in passages]


def _is_title(text: str, block: Block) -> bool:
    line = plain_text(text, block.start, block.end)
    is_short = len(line.split()) <= 6 and not line.endswith((".", "!", "?"))
    return block.kind == "heading" or (
        is_short and block.kind != "row" and not pairs_in(text, block)
    )


def _is_withdrawn(heading: str) -> bool:
    is_myth = heading.rstrip("0123456789#:. ") in ANY.myths
    return is_myth or (bool(ANY.withdrawn.search(heading)) and not _says_what_holds(heading))


def _says_what_holds(heading: str) -> bool:
    return bool(ANY.current.match(heading))
