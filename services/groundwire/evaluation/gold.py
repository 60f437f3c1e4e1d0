"""The gold answers in a row of a question file."""

import re
import unicodedata
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from groundwire_shared.text.aligned import plain_text


class Gold(BaseModel, coerce_numbers_to_str=True):
    """A question with its accepted answers. A question with none should be refused."""

    question: str
    answers: list[str] = []
    kind: Literal["answerable", "absent", "near_miss"] | None = None
    lang: str | None = None
    group: str | None = None

    @model_validator(mode="after")
    def _answers_fit_the_kind(self) -> Self:
        self.kind = self.kind or ("answerable" if self.answers else "absent")
        if (self.kind == "answerable") != bool(self.answers):
            raise ValueError("an answerable question needs answers, and no other may have any")
        if not all(map(_normalized, self.answers)):
            raise ValueError("an answer is empty, and every text would contain it")
        return self

    def is_in(self, answer: str) -> bool:
        """Whether a gold answer occurs, in any case or markup. "3" is not in "1933" or "2.3"."""
        said = _normalized(answer)
        return any(re.search(_whole(_normalized(gold)), said) for gold in self.answers)


def _normalized(text: str) -> str:
    plain = unicodedata.normalize("NFKC", plain_text(text, 0, len(text)))
    return plain.casefold().replace("’", "'")


def _whole(gold: str) -> str:
    before = r"(?<!\d)(?<!\d[.,])" if gold[0].isdigit() else ""
    return before + re.escape(gold) + (r"(?![.,]?\d)" if gold[-1].isdigit() else "")
