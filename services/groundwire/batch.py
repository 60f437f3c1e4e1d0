"""Runs the rows of a batch file, and gives one result for each row even if some are invalid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from groundwire.batch_files import Row
from groundwire_contracts import AskResult, Error, ErrorResult, Report
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import rejection
from groundwire_contracts.requests import Request

Fields = dict[str, object]
Done = TypeVar("Done", Report, AskResult)


def run_rows(
    rows: Sequence[Row],
    kind: type[Request],
    run_many: Callable[[Iterable[Fields]], Iterator[Done | ErrorResult]],
    complete: Callable[[Fields], Fields],
) -> Iterator[Done | ErrorResult]:
    """The result of each row, in order. `complete` adds the options that hold for all rows."""
    requests = (complete(request_fields(row, kind)) for row in rows if not row.problem)
    results = run_many(requests)
    for row in rows:
        if row.problem:
            result: Done | ErrorResult = rejection(
                row.fields, InvalidRequestError(row.problem).as_error()
            )
        else:
            result = next(results)
        if isinstance(result, ErrorResult):
            message = f"{place_of(row)}: {result.error.message}"
            result = result.model_copy(
                update={"error": Error(code=result.error.code, message=message)}
            )
        yield result
    next(results, None)  # Lets it end, and clean up.


def place_of(row: Row) -> str:
    """The row's position for a message, such as "Row 3 (line 5)"."""
    return f"Row {row.number}" + (
        f" (line {row.line})" if row.line not in (None, row.number) else ""
    )


def request_fields(row: Row, kind: type[Request]) -> Fields:
    return {name: value for name, value in row.fields.items() if name in kind.model_fields}
