"""The parts of a text that are a form: lines and table rows with tick boxes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.layout import Block
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.tick_boxes import (
    ANSWER,
    BOX,
    FORMS,
    SURE_BOX,
    TICK,
    TICKED,
    UNTICKED,
    Option,
    Question,
    are_boxes,
    questions_in,
)

_TASK = re.compile(r"(?<=[-*+] )\[[ xX]\](?=\s+\Z)")
_MARK = re.compile(r"[xX✓✔✗✘×•]")
_MOST_OPTIONS = 8
"""A longer list is read line by line, so that an answer does not quote all of it."""
_LONGEST_LABEL = 200
_NEARBY = 1000
_LONGEST_LINE = 2000


@dataclass(frozen=True)
class Form:
    """The questions in a range of the text."""

    start: int
    end: int
    questions: tuple[Question, ...]

    @property
    def shown(self) -> str:
        return "; ".join(question.shown for question in self.questions)


def with_forms(text: str, blocks: Sequence[Block]) -> list[Block | Form]:
    """The blocks, with a form in place of those that have tick boxes."""
    if not (BOX.search(text) or any(_answer_columns(text, b) for b in _first_rows(blocks))):
        return list(blocks)
    parts: list[Block | Form] = []
    for kind, group in groupby(blocks, lambda block: block.header or _shape(text, block)):
        run = list(group)
        if kind == "options":
            parts += _options(text, run, parts)
        elif kind == "line":
            parts += (part for block in run for part in _line(text, block))
        else:
            parts += _rows(text, run) if kind else run
    return parts


def _first_rows(blocks: Sequence[Block]) -> Iterator[Block]:
    return (next(rows) for header, rows in groupby(blocks, lambda b: b.header) if header)


def _said(text: str, block: Block) -> str:
    """The block's text with the box of a task list, which `layout` counts as its marker."""
    task = _TASK.search(text, block.line_start, block.start)
    return (f"{task[0]} " if task else "") + plain_text(text, block.start, block.end)


def _shape(text: str, block: Block) -> str:
    """`options` for a line that is one option, `line` for another line with boxes."""
    is_text = block.kind not in ("code", "heading") and block.end - block.start < _LONGEST_LINE
    if not (is_text and BOX.search(text, block.line_start, block.end)):
        return ""
    parts = BOX.split(said := _said(text, block))
    is_listed = not parts[0] and (len(parts) == 3 or are_boxes(said))
    return "options" if is_listed else "line" if are_boxes(said) else ""


def _line(text: str, block: Block) -> Iterator[Block | Form]:
    """A line that starts with its question. The sentences before that stay prose."""
    box = BOX.search(text, block.start, block.end)
    end = box.start() if box else block.start
    sentences = split_sentences(text, block.start, text.rfind("?", block.start, end) + 1 or end)
    if sentences[1:]:
        yield replace(block, end=sentences[-2][1])
    start = sentences[-1][0] if sentences else block.start
    yield Form(start, block.end, tuple(questions_in(plain_text(text, start, block.end))))


def _options(text: str, run: list[Block], before: list[Block | Form]) -> list[Block | Form]:
    """Lines that start with a box. Their question is taken off the end of `before`."""
    lines = [_said(text, block) for block in run]
    whole = " ".join(lines)
    is_bulleted = lines[1:] and re.search("[■●✅✓✔]", whole) and not SURE_BOX.search(whole)
    if is_bulleted or not are_boxes(whole):
        return list(run)
    asked = [tuple(questions_in(line)) for line in lines]
    joined = Question("", tuple(o for line in asked for question in line for o in question.options))
    if len(joined.options) == len(run) and not joined.is_yes_or_no and _is_checklist(text, run):
        return list(run)
    above = before[-1] if before and isinstance(before[-1], Block) else None
    label = _label(text, above, joined) if above and max(map(len, asked)) == 1 else ""
    if above and label and len(joined.options) <= _MOST_OPTIONS:
        start = above.start if above.kind != "heading" else run[0].line_start
        del before[len(before) - (above.kind != "heading") :]
        return [Form(start, run[-1].end, (joined._replace(label=label),))]
    return [
        Form(block.line_start, block.end, questions)
        for block, questions in zip(run, asked, strict=True)
    ]


def _is_checklist(text: str, run: list[Block]) -> bool:
    """Whether the boxes are for the reader to tick, as in a manual, and so deny nothing."""
    start, end = max(0, run[0].line_start - _NEARBY), run[-1].end + _NEARBY
    boxes = SURE_BOX.findall(text, start, end)
    is_ticked = TICK.search(text, run[0].line_start, run[-1].end) or any(map(TICK.match, boxes))
    return len(boxes) > 2 and not is_ticked


def _label(text: str, above: Block, question: Question) -> str:
    if above.kind in ("row", "code") or above.end - above.start > _LONGEST_LABEL:
        return ""
    said = plain_text(text, above.start, above.end)
    if said.startswith(("!!!", "???", ":::")):  # a notice's opening
        return ""
    is_title = above.kind != "heading" and not above.is_listed and not said.endswith(".")
    is_label = said.endswith((":", "?")) or question.is_yes_or_no or is_title
    return re.sub(r"[.!?] +", ", ", said.rstrip(" \xa0:?.")) if is_label else ""


def _answer_columns(text: str, row: Block) -> dict[int, str]:
    """The columns that are named "Yes", "No" and the like, if the table has them."""
    names = (text[start:end].strip("* ") for start, end in row.header)
    columns = {at: name for at, name in enumerate(names) if ANSWER.fullmatch(name)}
    return columns if len(columns) > 1 and any(n in FORMS.yes for n in columns.values()) else {}


def _rows(text: str, rows: list[Block]) -> Iterator[Block | Form]:
    header = [plain_text(text, *cell) for cell in rows[0].header]
    columns = _answer_columns(text, rows[0])
    table = [[plain_text(text, *cell) for cell in row.cells] for row in rows]
    # Under "Vaccinated", each row's boxes answer the header, and the row stays a record.
    asks_in_header = bool(header[-1]) and header[-1] not in FORMS.answer_columns
    asks_in_header = asks_in_header and all(BOX.search(cells[-1]) for cells in table if cells)
    for row, cells in zip(rows, table, strict=True):
        questions: tuple[Question, ...] = ()
        if columns:
            questions = _under_yes_and_no(header, cells, columns)
        elif len(options := [c for c in cells[1:] if c]) > 1 and all(map(_is_option, options)):
            label = cells[0] if _is_option(cells[0]) else f"{cells[0].rstrip(':?')}:"
            questions = tuple(questions_in(" ".join([label, *options])))
        elif len(cells) == 2 and SURE_BOX.fullmatch(cells[0]):
            questions = tuple(questions_in(" ".join(cells)))
        elif len(cells) == 2 and are_boxes(cells[1]):
            is_question = cells[0].endswith(("?", ":")) or not asks_in_header
            label = cells[0] if SURE_BOX.fullmatch(cells[1]) else f"{cells[0].rstrip(':?')}:"
            questions = tuple(questions_in(f"{label} {cells[1]}")) if is_question else ()
        yield Form(row.start, row.end, questions) if questions else row


def _is_option(cell: str) -> bool:
    parts = BOX.split(cell)
    return len(parts) == 3 and bool(parts[0]) != bool(parts[2]) and bool(SURE_BOX.search(cell))


def _under_yes_and_no(
    header: list[str], cells: list[str], columns: dict[int, str]
) -> tuple[Question, ...]:
    marks = {name: cells[at] if at < len(cells) else "" for at, name in columns.items()}
    others = [
        (name, cell)
        for at, (name, cell) in enumerate(zip(header, cells, strict=False))
        if at not in columns and cell and not cell.rstrip(".").isdecimal()
    ]
    if not others or any(
        m and not (BOX.fullmatch(m) or _MARK.fullmatch(m)) for m in marks.values()
    ):
        return ()  # such as counts of votes
    options = tuple(
        Option(TICKED if TICK.match(mark) or _MARK.match(mark) else UNTICKED, name)
        for name, mark in marks.items()
    )
    label = others[0][1].rstrip(" :?.")
    rest = (Question(f"{label}, {name}: {cell}") for name, cell in others[1:])
    return Question(label, options), *rest
