"""Reads the label and the request from a row of an evaluation file."""

from typing import Self, TypeVar

from pydantic import BaseModel, StrictBool, ValidationError, model_validator

from groundwire.batch import place_of, request_fields
from groundwire.batch_files import Row
from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.limits import Kind, Limits, describe, validate_request

AnyLabel = TypeVar("AnyLabel", bound=BaseModel)


class Label(BaseModel, coerce_numbers_to_str=True):
    """An answer, with the truth about it."""

    answer: str
    hallucinated: StrictBool
    spans: list[tuple[int, int]] | None = None
    """The false words. None if the row does not mark them."""
    reference: str | None = None
    """The faithful version."""
    dataset: str | None = None
    task: str | None = None
    group: str | None = None
    """The source document. Rows that share one are resampled together."""

    @model_validator(mode="after")
    def _spans_fit(self) -> Self:
        for start, end in self.spans or ():
            if not 0 <= start <= end <= len(self.answer):
                raise ValueError(f"the span [{start}, {end}] does not lie within the answer")
        return self

    @property
    def slice_name(self) -> str:
        return "/".join(filter(None, (self.dataset, self.task)))


def label_of(row: Row, kind: type[AnyLabel]) -> AnyLabel:
    """The row's label. A bad row raises, because a score over part of a file would mislead."""
    if row.problem:
        raise InvalidRequestError(f"{place_of(row)}: {row.problem}")
    try:
        return kind.model_validate(row.fields)
    except ValidationError as error:
        raise InvalidRequestError(f"{place_of(row)}: {describe(error)}.") from None


def request_of(row: Row, kind: type[Kind], limits: Limits, **defaults: object) -> Kind:
    try:
        return validate_request(kind, defaults | request_fields(row, kind), limits)
    except InvalidRequestError as error:
        raise InvalidRequestError(f"{place_of(row)}: {error}") from None
