"""The same marks, forms and tables in every format that can carry them."""

from email.message import EmailMessage

import pytest
from support.docx_files import cell, docx, p, run, table
from support.meaning import assert_twins, premises, quoted
from support.office_files import formatted_workbook, presentation, saved, workbook
from support.pdf_files import at, pdf
from support.verifying import by_rules, evidence, repaired


def in_html(before, marked, after, setting):
    tag = {"raised": "sup", "lowered": "sub", "struck": "del"}[setting]
    return f"<p>{before}<{tag}>{marked}</{tag}>{after}", "a.html"


def in_css(before, marked, after, setting):
    style = {"raised": "vertical-align:super", "lowered": "vertical-align:sub"}
    rule = style.get(setting, "text-decoration: red line-through")
    return (
        f"<style>p .c1{{{rule}}}</style><p>{before}<span class=c1>{marked}</span>{after}",
        "a.htm",
    )


def in_mail(*parts):
    message = EmailMessage()
    message["Subject"] = "Terms"
    message.set_content("".join(parts[:3]))
    message.add_alternative(in_html(*parts)[0], subtype="html")
    return message.as_bytes(), "a.eml"


def in_docx(before, marked, after, setting):
    ends = {"raised": "superscript", "lowered": "subscript"}
    own = f'<w:vertAlign w:val="{ends[setting]}"/>' if setting in ends else "<w:dstrike/>"
    return docx(f"<w:p>{run(before)}{run(marked, own)}{run(after)}</w:p>"), "a.docx"


def in_docx_styles(before, marked, after, setting):
    style = '<w:rStyle w:val="{}"/>'.format("Gone" if setting == "struck" else "Mark")
    own = '<w:position w:val="-4"/>' if setting == "lowered" else style
    letters = "".join(run(letter, own) for letter in marked)
    return docx(f"<w:p>{run(before)}{letters}{run(after)}</w:p>"), "a.docx"


def in_pdf(before, marked, after, setting, annotation=False):
    if setting != "struck":
        shifted = f"/F 7 Tf {4 if setting == 'raised' else -2} Ts ({marked}) Tj /F 10 Tf 0 Ts"
        return pdf(f"BT /F 10 Tf 50 600 Td ({before}) Tj {shifted} ({after}) Tj ET"), "a.pdf"
    page = at(50, 200, before) + at(118, 200, marked) + at(154, 200, after)
    if annotation:
        entries = "/Annots[<</Subtype/StrikeOut/Rect[118 598 154 608]>>]"
        return pdf(page, entries=entries), "a.pdf"
    return pdf(f"{page} 118 603 m 154 603 l S 154 598.5 m 195 598.5 l S"), "a.pdf"


def in_annotated_pdf(*parts):
    return in_pdf(*parts, annotation=True)


def in_xlsx(before, marked, after, setting):
    font = {"raised": {"font_script": 1}, "lowered": {"font_script": 2}}
    own = font.get(setting, {"font_strikeout": True})
    data = formatted_workbook(
        lambda s, of: s.write_rich_string(0, 0, before, of(own), marked, after)
    )
    return data, "a.xlsx"


def in_pptx(before, marked, after, setting):
    deck, [slide] = presentation("Terms")
    line = slide.placeholders[1].text_frame.paragraphs[0]
    for text in (before, marked, after):
        line.add_run().text = text
    own = {"raised": ("baseline", "30000"), "lowered": ("baseline", "-25000")}
    line.runs[1].font._element.set(*own.get(setting, ("strike", "sngStrike")))
    return saved(deck), "a.pptx"


WRITERS = [in_html, in_css, in_mail, in_docx, in_docx_styles, in_pdf, in_annotated_pdf]


@pytest.mark.parametrize("write", [*WRITERS, in_xlsx, in_pptx])
@pytest.mark.parametrize(
    ("parts", "true", "false"),
    [
        (("The fee is $85", "2", " a year.", "raised"), "$85 a year", "$852 a year"),
        (("The fee is $85", "1,2", " a year.", "raised"), "$85 a year", "$851 a year"),
        (("The limit is 10", "12", " cells.", "raised"), "10^12 cells", "1012 cells"),
        (("The limit is 40 ppm of CO", "2", ".", "lowered"), "40 ppm of CO2", "402 ppm of CO2"),
        (("The notice is ", "90 days", " 30 days.", "struck"), "30 days", "90 days"),
    ],
    ids=["footnote", "footnotes", "power", "subscript", "struck"],
)
def test_marks(read, write, parts, true, false):
    text = read(*write(*parts)).text
    true, false = (f"{parts[0].partition(' is ')[0]} is {value}." for value in (true, false))
    assert quoted(text) == [true]
    assert_twins(text, true, false)


def test_a_rule_behind_a_title_strikes_nothing(read):
    assert read(pdf("50 603 m 550 603 l S " + at(280, 200, "Terms")), "a.pdf").text == "Terms\n\f"


def test_a_linked_footnote_mark_is_left_out(read):
    page = '<p>It is 10<sup><a href="#n">2</a></sup> or 12<a href="#_ftn1">[1]</a> m.'
    assert read(page, "a.html").text == "It is 10 or 12 m.\n"


def test_a_tracked_deletion_of_a_row_and_an_equation(read):
    power = "<w:oMath><w:sSup><w:e>{}</w:e><w:sup>{}</w:sup></w:sSup></w:oMath>"
    gone = "<w:trPr><w:del/></w:trPr>" + cell(p("B")) + cell(p("9"))
    kept = cell(p("A")) + cell(f"<w:p>{power.format(run('10'), run('6'))}</w:p>")
    text = read(docx(table(cell(p("Tank")) + cell(p("Limit")), gone, kept)), "a.docx").text
    assert quoted(text) == ["Tank: A; Limit: 10^6"]


def word_form(box):
    return docx(f"<w:p>{run('Smoker: ')}{box(0)}{run(' Yes ')}{box(1)}{run(' No')}</w:p>"), "a.docx"


def legacy_box(state):
    box = f'<w:checkBox><w:default w:val="0"/><w:checked w:val="{state}"/></w:checkBox>'
    return f"<w:r><w:fldChar><w:ffData>{box}</w:ffData></w:fldChar></w:r>"


def control_box(state):
    box = f'<w:sdtPr><w:checkbox><w:checked w:val="{state}"/></w:checkbox></w:sdtPr>'
    return f"<w:sdt>{box}<w:sdtContent>{run('☐')}</w:sdtContent></w:sdt>"


def symbol_box(state):
    return f'<w:r><w:sym w:font="Wingdings" w:char="{"F0FE" if state else "F0A8"}"/></w:r>'


LABELS = at(50, 200, "Smoker:") + at(114, 200, "Yes") + at(164, 200, "No")
SQUARES = "100 599 10 10 re 150 599 10 10 re S "
WIDGET = "<</Subtype/Widget/FT/Btn/AS/{}/Rect[{} 599 {} 609]>>"
WIDGETS = f"/Annots[{WIDGET.format('Off', 100, 110)}{WIDGET.format('On', 150, 160)}]"
RADIOS = (
    "<label>Yes <input type=radio></label><input type=radio id=n checked><label for=n>No</label>"
)
FORMS = {
    "legacy": word_form(legacy_box),
    "control": word_form(control_box),
    "symbol": word_form(symbol_box),
    "cells": (docx(table(cell(p("Smoker")) + cell(p("☐ Yes")) + cell(p("☒ No")))), "a.docx"),
    "radio": (f"<fieldset><legend>Smoker</legend>{RADIOS}</fieldset>", "a.html"),
    "widgets": (pdf(LABELS, entries=WIDGETS), "a.pdf"),
    "crossed": (pdf(LABELS + SQUARES + "150 599 m 160 609 l S 150 609 m 160 599 l S"), "a.pdf"),
    "typed": (pdf(LABELS + SQUARES + at(152, 200, "X")), "a.pdf"),
    "columns": (workbook(["Question", "Yes", "No"], ["Smoker", None, "x"]), "a.xlsx"),
}


@pytest.mark.parametrize("form", FORMS)
def test_tick_boxes(read, form):
    text = read(*FORMS[form]).text
    assert quoted(text) in (["Smoker: ☒ No"], ["Smoker: ☑ No"])
    assert by_rules("The patient is not a smoker.", evidence(text)) == ["supported"]
    assert by_rules("The patient is a smoker.", evidence(text)) == ["wrong_value"]


def test_squares_with_no_tick_are_bullets(read):
    assert "☐" not in read(pdf(LABELS + SQUARES), "a.pdf").text


ENTRIES = '<w:result w:val="1"/><w:listEntry w:val="$5"/><w:listEntry w:val="$7"/>'
DROP_DOWN = f"<w:r><w:fldChar><w:ffData><w:ddList>{ENTRIES}</w:ddList></w:ffData></w:fldChar></w:r>"
PROMPT = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('e.g. $5')}</w:sdt>"
FIELD = "/Annots[<</Subtype/Widget/Parent<</FT/Tx/V($7)>>/Rect[100 597 200 611]>>]"


@pytest.mark.parametrize(
    "file",
    [
        ("<label>Fee</label><input value=$7 placeholder=$5><input type=hidden value=$5>", "a.html"),
        ("Fee: <select><option>$5<option selected>$7</select>", "a.html"),
        (docx(f"<w:p>{run('Fee: ')}{DROP_DOWN}{PROMPT}</w:p>"), "a.docx"),
        (pdf(at(50, 200, "Fee"), entries=FIELD), "a.pdf"),
    ],
    ids=["input", "select", "docx", "pdf"],
)
def test_form_values(read, file):
    text = read(*file).text
    assert premises(text) == ["Fee: $7"]
    assert_twins(text, "The fee is $7.", "The fee is $5.")


HEADER = ("Tent", "Sleeps", "Price")
ROWS = [("Solo", "1", "$140"), ("Duo", "2", "$190"), ("Ridge", "3", "$260"), ("Lodge", "6", "$590")]
MORE = [("Barn", "8", "$710"), ("Hall", "9", "$820"), ("Yurt", "7", "$930")]


def drawn(rows, *, ruled, top=300):
    return "".join(
        at(105 + 100 * column, top + 14 + 20 * n, text)
        + ruled * f"{100 + 100 * column} {780 - top - 20 * n} 100 20 re S "
        for n, row in enumerate(rows)
        for column, text in enumerate(row)
    )


def assert_price(text, tent, price):
    true, false = (f"The price of the {tent} tent is {each}." for each in (price, "$140"))
    assert by_rules(true, evidence(text)) == ["supported"]
    assert repaired(false, evidence(text)) == true


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize("turn", ["0 1 -1 0 700 100", "0 -1 1 0 -100 700", "-1 0 0 -1 600 800", ""])
def test_a_table_printed_sideways(read, ruled, turn):
    sideways = f"q {turn or '1 0 0 1 0 0'} cm {drawn([HEADER, *ROWS], ruled=ruled)} Q"
    data = pdf(at(50, 110, "We sell four tents.") + sideways, entries="" if turn else "/Rotate 90")
    text = read(data, "a.pdf").text
    assert text.startswith("We sell four tents.\n\n| Tent | Sleeps | Price |\n")
    assert_price(text, "Ridge", "$260")


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize(("first", "later"), [(4, 3), (4, 1), (0, 3)])
@pytest.mark.parametrize(
    ("below", "above"),
    [("", ""), ("Continued on the next page", ""), ("", "Table 1 \\(continued\\)")],
)
def test_a_table_continued_over_a_page(read, ruled, first, later, below, above):
    pages = (
        drawn([HEADER, *ROWS[:first]], ruled=ruled) + at(100, 600, below),
        at(100, 250, above) + drawn([*MORE[:later], *ROWS[: not first]], ruled=ruled),
    )
    assert_price(read(pdf(*pages), "a.pdf").text, "Barn", "$710")


def test_a_table_continued_under_a_footnote(read):
    pages = drawn([HEADER, *ROWS], ruled=True) + at(100, 600, "Prices include tax.")
    assert_price(read(pdf(pages, drawn(MORE, ruled=True)), "a.pdf").text, "Barn", "$710")


@pytest.mark.parametrize(
    ("above", "header"), [("", ("Stove", "Burners", "Cost")), ("Table 2", ("Stove", "1", "2"))]
)
def test_another_table_on_the_next_page_keeps_its_header(read, above, header):
    second = at(100, 250, above) + drawn([header, *MORE], ruled=True)
    text = read(pdf(drawn([HEADER, *ROWS], ruled=True), second), "a.pdf").text
    assert f"| {' | '.join(header)} |\n| --- |" in text


def word_table(rows):
    return table(*("".join(cell(p(text)) for text in row) for row in rows))


def test_a_table_continued_in_word(read):
    body = word_table([HEADER, *ROWS]) + p("Tableau 1 (suite)") + word_table(MORE)
    assert_price(read(docx(body), "a.docx").text, "Barn", "$710")


SHIFTS = [["Site", "Shift", "Pay"], ["Leeds", "Day", "$12"], ["", "Night", "$31"]]
SHIFTS += [["York", "Day", "$14"], ["", "Night", "$36"]]


def shifts_on_slides():
    deck, slides = presentation("Pay", "Pay (continued)")
    for slide, rows in zip(slides, (SHIFTS[:3], SHIFTS[3:]), strict=True):
        grid = slide.shapes.add_table(len(rows), 3, 0, 0, 900, 900).table
        for cells, texts in zip(grid.rows, rows, strict=True):
            for own, text in zip(cells.cells, texts, strict=True):
                own.text = text
        grid.cell(len(rows) - 2, 0).merge(grid.cell(len(rows) - 1, 0))
    return saved(deck), "a.pptx"


GROUPS = """<table><tr><th>Shift<th>Pay<tr><th colspan=2>Leeds<tr><td>Day<td>$12<tr><td>Night<td>$31
<tr><th colspan=2>York<tr><td>Day<td>$14<tr><td>Night<td>$36</table>"""


@pytest.mark.parametrize(
    "file",
    [
        (workbook(*SHIFTS, merged=["A2:A3", "A4:A5"]), "a.xlsx"),
        shifts_on_slides(),
        (docx(word_table(SHIFTS)), "a.docx"),
        (pdf(drawn(SHIFTS, ruled=False)), "a.pdf"),
        (pdf(drawn(SHIFTS[:4], ruled=True), drawn(SHIFTS[4:], ruled=True)), "a.pdf"),
        (GROUPS, "a.html"),
    ],
    ids=["xlsx", "pptx", "docx", "pdf", "over a page", "group rows"],
)
def test_merged_cells(read, file):
    text = read(*file).text
    true, false = (f"The night shift pay in York is {pay}." for pay in ("$36", "$31"))
    assert_twins(text, true, false)
    assert repaired(false, evidence(text)) == true
