"""A presentation as Markdown: a page for each slide, with its tables, charts and notes."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from pptx import Presentation
from pptx.shapes.group import GroupShape
from pptx.shapes.picture import Picture

from groundwire_contracts.internal.chunks import PAGE_BREAK
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.formats import stem
from groundwire_shared.documents.office import opened
from groundwire_shared.documents.runs import Run, joined
from groundwire_shared.documents.slide_order import in_reading_order
from groundwire_shared.documents.symbols import in_unicode
from groundwire_shared.documents.tables import Cell, grid_table, laid_out, markdown_table
from groundwire_shared.documents.titles import first_plausible
from groundwire_shared.documents.typography import heading, one_line, paragraph
from groundwire_shared.documents.unread import unread_parts
from groundwire_shared.documents.xlsx.formats import shown
from groundwire_shared.text.tick_boxes import SURE_BOX

_MARGINS = ("sldNum", "ftr", "dt", "hdr")
_MOST_POINTS = 10_000


def read_pptx(data: bytes, name: str, max_bytes: int) -> Converted:
    with opened(data, name, "PPTX", max_bytes):
        deck = Presentation(io.BytesIO(data))
        reader = _Reader((deck.slide_width or 0) * (deck.slide_height or 0))
        # A slide that is listed twice is read once, so that a small file cannot repeat itself.
        slides = {slide.part: slide for slide in deck.slides}.values()
        pages = [reader.page(slide, number) for number, slide in enumerate(slides, start=1)]
        first = next((page for page in pages if page), "").partition("\n")[0]
        title = first_plausible(first[3:] if first.startswith("## ") else "", stem(name))
    text = "\n".join(f"{page}\n\n{PAGE_BREAK}" for page in pages)
    return Converted(text, title, unread_parts(**{k: sorted(v) for k, v in reader.unread.items()}))


class _Reader:
    """Converts the slides of one presentation, and keeps the numbers of those not wholly read."""

    def __init__(self, slide_area: int) -> None:
        self._slide_area, self._charts = slide_area, set[object]()
        self.unread: dict[str, set[int]] = defaultdict(set)

    def page(self, slide: Any, number: int) -> str:
        if slide.element.get("show") in ("0", "false"):
            self.unread["hidden"].add(number)
            return ""
        title = slide.shapes.title
        label = "" if title is None else _text(title.element)
        body = list(self._blocks((shape for shape in slide.shapes if shape != title), number))
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
            body += _paragraphs(notes, is_list=False)
        if not label and not any(body) and any(isinstance(s, Picture) for s in slide.shapes):
            self.unread["picture"].add(number)
        if slide.element.xpath(".//*[local-name() = 'AlternateContent']//a:t"):  # an equation
            self.unread["object"].add(number)
        # With nothing under it, the title is what the slide says.
        opening = [heading(2, label), label * (not any(body) and number > 1)] if label else []
        return "\n\n".join(filter(None, [*opening, *body]))

    def _blocks(self, shapes: Iterable[Any], number: int) -> Iterator[str]:
        for shape, is_label in in_reading_order(shapes):
            own = shape.element.xpath("./*/p:nvPr/p:ph")
            role = own[0].get("type", "body") if own else ""
            if role in _MARGINS or shape.element.xpath("./*/p:cNvPr[@hidden = '1']"):
                continue
            if isinstance(shape, GroupShape):
                yield from self._blocks(shape.shapes, number)
            elif is_label:
                yield paragraph(f"{_text(shape.element).removesuffix(':')}:")
            elif shape.has_text_frame:
                yield from _paragraphs(shape.text_frame, is_list=role in ("body", "obj"))
            elif getattr(shape, "has_table", False):
                yield _table(shape.table)
            elif getattr(shape, "has_chart", False) and (table := self._chart(shape.chart)):
                yield table
            elif shape.element.tag.endswith("graphicFrame"):
                self.unread["object"].add(number)
            elif isinstance(shape, Picture) and _area(shape) > self._slide_area / 2:
                self.unread["picture"].add(number)

    def _chart(self, chart: Any) -> str:
        """The chart's values by category, or nothing for a kind that has no categories."""
        counts = chart.element.xpath(".//c:ptCount/@val")
        if chart.part in self._charts or sum(map(int, counts)) > _MOST_POINTS:
            return ""
        self._charts.add(chart.part)
        series = chart.element.xpath(".//c:ser[c:cat and c:val]")
        if not series or chart.element.xpath(".//c:multiLvlStrRef | .//c:dateAx"):
            return ""
        columns = [_points(series[0], "cat"), *(_points(each, "val") for each in series)]
        header = ["", *("".join(each.xpath("c:tx//c:v/text()")) for each in series)]
        title = one_line("".join(chart.element.xpath("c:chart/c:title//a:t/text()")))
        table = markdown_table(header, list(zip_longest(*columns, fillvalue="")))
        return f"{paragraph(title)}\n\n{table}".strip()


def _area(shape: Any) -> int:
    return int((shape.width or 0) * (shape.height or 0))


def _points(series: Any, tag: str) -> list[str]:
    """The saved categories or values of a series. python-pptx searches anew for each point."""
    code = "".join(series.xpath(f"c:{tag}//c:formatCode/text()")) or "General"
    saved = {int(p.get("idx")): p.findtext("{*}v", "") for p in series.xpath(f"c:{tag}//c:pt")}
    if series.xpath(f"c:{tag}/c:numRef"):
        saved = {at: shown(float(v), code) for at, v in saved.items() if v[-1:].isdigit()}
    count = sum(map(int, series.xpath(f"c:{tag}//c:ptCount/@val")))
    return [saved.get(at, "") for at in range(count)]


def _table(table: Any) -> str:
    # `table.rows` lists all rows anew for each one.
    rows = (
        [Cell(_text(c), c.gridSpan, c.rowSpan) for c in row.tc_lst if not c.is_spanned]
        for row in table._tbl.tr_lst
    )
    return grid_table(laid_out(rows))


def _text(element: Any) -> str:
    return one_line(" ".join(map(_line, element.xpath("*/a:p"))))


def _paragraphs(frame: Any, *, is_list: bool) -> Iterator[str]:
    """The frame's paragraphs, as one block if they are a list."""
    lines: list[str] = []
    counts: dict[int, int] = {}
    for item in frame.paragraphs:
        if not (text := one_line(_line(item._p))):
            continue
        element, level = item._p, item.level
        counts = {depth: count for depth, count in counts.items() if depth <= level}
        if (numbered := element.find("{*}pPr/{*}buAutoNum")) is not None:
            counts[level] = counts.get(level, int(numbered.get("startAt", 1)) - 1) + 1
            lines.append(f"{'   ' * level}{counts[level]}. {text}")
        elif (bullet := element.find("{*}pPr/{*}buChar")) is not None:
            font = "".join(element.xpath("a:pPr/a:buFont/@typeface"))
            box = in_unicode(bullet.get("char", ""), font)
            is_box = SURE_BOX.fullmatch(box) and bullet.get("char") != "q"  # a stock bullet
            lines.append(f"{'   ' * level}- {f'{box} ' if is_box else ''}{text}")
        elif is_list and element.find("{*}pPr/{*}buNone") is None:
            lines.append(f"{'   ' * level}- {text}")
        else:
            lines.append(f"\n{paragraph(text)}\n")
    yield "\n".join(lines).strip("\n").replace("\n\n\n", "\n\n")


def _line(element: Any) -> str:
    return joined(map(_run, element.xpath("a:r | a:fld | a:br")))


def _run(element: Any) -> Run:
    text, properties = element.findtext("{*}t", " "), element.find("{*}rPr")
    if properties is None:
        return Run(text)
    if properties.get("strike", "noStrike") != "noStrike":
        return Run(text, "struck")
    if (symbols := properties.find("{*}sym")) is not None and not text.isascii():
        font = symbols.get("typeface", "")
        text = "".join(c if c < "\uf000" else in_unicode(c, font) for c in text)
    shift = float(properties.get("baseline", "0").rstrip("%"))
    return Run(text, "raised" if shift > 0 else "lowered" if shift < 0 else "plain")
