"""Reads records from a workbook: from each visible sheet that has the required column."""

from collections.abc import Iterator

from groundwire.batch_files.columns import Needed, field_for, missing_column
from groundwire.batch_files.csv_records import possible_headers
from groundwire.batch_files.records import RawRow
from groundwire_contracts.errors import LimitExceededError
from groundwire_shared.documents.tables import OversizedTableError, limit_repeats
from groundwire_shared.documents.xlsx.workbook import Sheet, read_workbook


def read_sheets(data: bytes, name: str, max_bytes: int) -> list[Sheet]:
    try:
        sheets = read_workbook(data, name, max_bytes).sheets
        limit_repeats(c for sheet in sheets for row in sheet.rows.values() for c in row.values())
    except OversizedTableError as error:
        raise LimitExceededError(f"{name} {error}") from None
    return [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]


def xlsx_records(sheets: list[Sheet], needed: Needed) -> list[RawRow]:
    headers = [(sheet, _header_row(sheet, needed)) for sheet in sheets]
    if sheets and not any(number for _, number in headers):
        raise missing_column(_texts(sheets[0], min(sheets[0].rows)).values(), needed)
    return [record for sheet, number in headers if number for record in _records(sheet, number)]


def _header_row(sheet: Sheet, needed: Needed) -> int | None:
    numbers = list(sheet.rows)
    # A title that is merged over the columns counts as one cell.
    rows = ([cell.text for cell in dict.fromkeys(sheet.rows[n].values())] for n in numbers)
    headers = [(len(names) > 1, -at) for at, names in possible_headers(rows, needed)]
    return numbers[-max(headers)[1]] if headers else None


def _records(sheet: Sheet, header_row: int) -> Iterator[RawRow]:
    names = _texts(sheet, header_row)
    lacking = {row: names[c] for row, c in sheet.uncalculated if field_for(names.get(c, ""))}
    for number in sorted(n for n in {*sheet.rows, *lacking} if n > header_row):
        cells = _texts(sheet, number)
        if number in lacking:
            cause = "is a formula with no saved result; save the file in a spreadsheet program"
            yield RawRow(number, problem=f"{lacking[number]!r} {cause}")
        elif cells != names:
            yield RawRow(number, [(names[c], text) for c, text in cells.items() if c in names])


def _texts(sheet: Sheet, row: int) -> dict[int, str]:
    return {column: cell.text for column, cell in sorted(sheet.rows.get(row, {}).items())}
