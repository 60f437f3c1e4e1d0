"""The settings of human review. Each is described in `docs/settings.md`."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, PositiveInt
from pydantic_settings import NoDecode

from groundwire_shared.settings.types import Seconds, listed

Reason = Literal["low_trust", "disagreement", "escalation", "observation"]


class ReviewOptions(BaseModel):
    """When a run pauses for review, and for how long."""

    review_on: Annotated[tuple[Reason, ...], NoDecode, BeforeValidator(listed)] = ()
    review_expiry_s: Seconds = 7 * 24 * 3600
    max_reviews: PositiveInt = 1000
