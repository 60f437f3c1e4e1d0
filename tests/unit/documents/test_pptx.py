import io

import pytest
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from support.meaning import assert_twins
from support.office_files import presentation, saved

from groundwire_contracts import Unread
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents import chunk_document


def test_slides_are_pages_with_their_lists_groups_and_notes(read):
    deck, (first, second) = presentation("Launch", "Costs")
    first.placeholders[1].text = "Spain\nMadrid"
    first.placeholders[1].text_frame.paragraphs[1].level = 1
    group = second.shapes.add_group_shape().shapes
    group.add_textbox(0, 900_000, 9, 9).text = "Below."
    group.add_textbox(0, 0, 9, 9).text = "Above."
    second.notes_slide.notes_text_frame.text = "The budget is $4 million."
    document = read(saved(deck), "a.pptx")
    assert document.title == "Launch"
    assert document.text == (
        "## Launch\n\n- Spain\n   - Madrid\n\n\f\n"
        "## Costs\n\nAbove.\n\nBelow.\n\nThe budget is $4 million.\n\n\f"
    )
    assert [chunk.page for chunk in chunk_document(document, "a.pptx")] == [1, 2]
    assert_twins(document.text, "The budget is $4 million.", "The budget is $5 million.")


def test_labelled_columns_are_read_one_after_the_other(read):
    deck, _ = presentation()
    comparison = deck.slides.add_slide(deck.slide_layouts[4])
    texts = ["Plans", "Basic", "10 GB\nEmail support", "Pro", "200 GB"]
    for shape, text in zip(comparison.placeholders, texts, strict=True):
        shape.text = text
    assert read(saved(deck), "a.pptx").text == (
        "## Plans\n\nBasic:\n\n- 10 GB\n- Email support\n\nPro:\n\n- 200 GB\n\n\f"
    )


def test_a_grid_of_short_lines_is_read_by_rows(read):
    deck, [slide] = presentation("Plans")
    for at, text in enumerate(["Storage", "10 GB", "Price", "$5"]):
        slide.shapes.add_textbox(at % 2 * 900_000, at // 2 * 300_000, 9, 9).text = text
    assert "Storage\n\n10 GB\n\nPrice\n\n$5" in read(saved(deck), "a.pptx").text


def test_a_chart_is_a_table(read):
    deck, [slide] = presentation("Results")
    data = CategoryChartData(number_format="0%")
    data.categories = ["East", "West"]
    data.add_series("Share", (0.19, 0.21))
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 9, 9, data)
    text = read(saved(deck), "a.pptx").text
    assert_twins(text, "The share of the West is 21%.", "The share of the West is 19%.")


def test_hidden_slides_and_pictures_are_named(read):
    deck, (_, hidden, pictured) = presentation("Launch", "Draft", "")
    hidden.element.set("show", "0")
    Image.new("L", (1, 1)).save(picture := io.BytesIO(), "PNG")
    pictured.shapes.add_picture(picture, 0, 0)
    document = read(saved(deck), "a.pptx")
    assert "Draft" not in document.text
    assert document.unread == (Unread(kind="hidden", where="2"), Unread(kind="picture", where="3"))


def test_a_damaged_file_is_refused(read):
    with pytest.raises(InvalidRequestError, match=r"a\.pptx is a corrupt PPTX"):
        read(saved(presentation("Launch")[0])[:-40], "a.pptx")
