import io
import zipfile
from datetime import datetime, time, timedelta

import pytest
from support.meaning import assert_twins
from support.office_files import formatted_workbook, workbook

from groundwire_contracts import Unread
from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_shared.documents import source_text
from groundwire_shared.documents.xlsx.formats import shown


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1e-7, "General", "0.0000001"),
        (1e-20, "General", "0.00000000000000000001"),
        (0.256, "0.0%", "25.6%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (-1234.5, "#,##0 [$€-40C];(#,##0)", "-1,235 €"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$5.00"),
        (12, '0" kg"', "12 kg"),
        (42, "00000", "00042"),
        (2_500_000, '0.0,," M"', "2.5 M"),
        (0.5, "# ?/?", "0.5"),
        (12000, "0.00E+00", "12000"),
        (datetime(2024, 3, 4), "dd/mm/yy", "2024-03-04"),
        (datetime(2024, 3, 1), "mmm-yy", "March 2024"),
        (datetime(2024, 3, 4, 9, 30), "m/d/yy h:mm", "2024-03-04 09:30"),
        (time(9, 30), "h:mm", "09:30"),
        (timedelta(hours=30), "[h]:mm", "30:00"),
    ],
)
def test_a_value_is_read_as_it_is_shown(value, number_format, text):
    assert shown(value, number_format) == text


def test_titles_tables_and_notes():
    data = workbook(
        ["Stock"],
        ["Item", "Price", None, None, "Tool", "Fee"],
        [None, "2023", "2024", None, "Saw", "$9"],
        ["Nuts", "$4", "$5", None, "Axe", "$8"],
        ["Bolts", "$6", "$7"],
        [],
        ["Site", "Staff"],
        ["Ghent", 12],
        [],
        ["Lille", 30],
        ["The figures are from last spring."],
        merged=["A1:C1", "A2:A3", "B2:C2"],
    )
    (document,) = source_text(data, "standard input", max_bytes=100_000)
    assert document.text == (
        "Stock\n\n| Item | Price 2023 | Price 2024 |\n| --- | --- | --- |\n"
        "| Nuts | $4 | $5 |\n| Bolts | $6 | $7 |\n\n"
        "| Tool | Fee |\n| --- | --- |\n| Saw | $9 |\n| Axe | $8 |\n\n"
        "| Site | Staff |\n| --- | --- |\n| Ghent | 12 |\n| Lille | 30 |\n\n"
        "The figures are from last spring.\n"
    )
    assert_twins(document.text, "Lille has 30 staff.", "Lille has 12 staff.")


def test_a_formula_gives_its_saved_result(read):
    def write(sheet, _):
        sheet.write_column(0, 0, ["Item", "Nuts"])
        sheet.write(0, 1, "Total")
        sheet.write_formula(1, 1, "=2*430", None, 860)

    document = read(formatted_workbook(write), "a.xlsx")
    assert ("| Nuts | 860 |" in document.text, document.unread) == (True, ())


def test_what_is_left_unread_is_named(read):
    document = read(workbook(["Item", "Total"], ["Nuts", "=2*430"], hidden="Old"), "a.xlsx")
    assert "Private" not in document.text
    assert document.unread == (
        Unread(kind="hidden", where="Old"),
        Unread(kind="formula", where="Sheet!B2"),
    )


def test_two_far_corners_cost_nothing(read):
    def write(sheet, _):
        sheet.write("A1", "First.")
        sheet.write("XFD1048576", "Last.")

    assert read(formatted_workbook(write), "a.xlsx").text == "First.\n\nLast.\n"


def changed(data, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w", 8) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_refusals(read):
    data = workbook(["Title"], merged=["A1:B1"])
    with pytest.raises(LimitExceededError, match=r"a\.xlsx has merged cells or gaps"):
        read(changed(data, b'mergeCell ref="A1:B1"', b'mergeCell ref="A1:XFD99999"'), "a.xlsx")
    with pytest.raises(LimitExceededError, match=r"a\.xlsx unpacks to"):
        read(changed(data, b"Title", b"a" * 2_000_000), "a.xlsx")
    with pytest.raises(InvalidRequestError, match=r"a\.xlsx is a corrupt XLSX"):
        read(data[:-40], "a.xlsx")
    with pytest.raises(InvalidRequestError, match=r"old \.xls; save it as \.xlsx"):
        read(b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"), "a.xls")
