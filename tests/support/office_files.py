"""Small workbooks and presentations, written by the libraries that scripts use."""

import io

import xlsxwriter
from openpyxl import Workbook
from pptx import Presentation


def saved(document) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def workbook(*rows, merged=(), hidden=None) -> bytes:
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    if hidden:
        sheet = book.create_sheet(hidden)
        sheet["A1"], sheet.sheet_state = "Private.", "hidden"
    return saved(book)


def formatted_workbook(write) -> bytes:
    """A workbook as Excel stores it. `write` gets its sheet and the function that makes formats."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        write(book.add_worksheet(), book.add_format)
    return file.getvalue()


def presentation(*titles):
    """A presentation and its slides, each with a title and an empty body."""
    deck = Presentation()
    slides = [deck.slides.add_slide(deck.slide_layouts[1]) for _ in titles]
    for slide, title in zip(slides, titles, strict=True):
        slide.shapes.title.text = title
    return deck, slides
