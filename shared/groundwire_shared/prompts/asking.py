"""The prompts for answering a question."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.prompts.checking import Text
from groundwire_shared.prompts.prompt import EVIDENCE_ONLY, SAME_LANGUAGE, Prompt
from groundwire_shared.prompts.replies import Form, Tagged
from groundwire_shared.prompts.tags import Data


class Excerpt(Data):
    """A numbered passage."""

    tag = "passage"
    id: int
    place: str
    text: Text


def excerpts_of(chunks: Sequence[Chunk]) -> list[Excerpt]:
    return [
        Excerpt(id=number, place=chunk.place, text=chunk.lead + chunk.text)
        for number, chunk in enumerate(chunks, start=1)
    ]


class ToRead(Data):
    """The input of `GRADE` and `WRITE`."""

    passages: Annotated[list[Excerpt], Field(min_length=1)]
    question: Text
    findings: str = ""
    note: str = ""


class Grade(Form):
    """Whether one passage is relevant."""

    id: int
    relevant: bool


class Grades(Form):
    """The reply to `GRADE`."""

    grades: list[Grade]
    """One for each passage."""


GRADE = Prompt(
    "grade",
    1,
    "fast",
    ToRead,
    Grades,
    "Say of each passage whether it helps to answer the question. One on the same subject that "
    "lacks what is asked for, or that is about another product or model, does not.",
    (EVIDENCE_ONLY,),
)


class ToReword(Data):
    """The input of `REWORD`."""

    question: Text
    already_tried: list[Text]
    found_instead: list[Text]


class Rewording(Form):
    """A new search query."""

    query: str


REWORD = Prompt(
    "reword",
    1,
    "fast",
    ToReword,
    Rewording,
    "A search of some documents found no answer to the question. Write one other query of a few "
    "words, in the terms and the language that such documents would use. Do not answer it.",
)


class Said(Data):
    """An earlier question and its answer."""

    tag = "earlier"
    question: Text
    answer: str


class ToResolve(Data):
    """The input of `RESOLVE`."""

    earlier: list[Said]
    question: Text


class Resolved(Form):
    """A follow-up question, rewritten to stand alone."""

    question: str


RESOLVE = Prompt(
    "resolve",
    1,
    "fast",
    ToResolve,
    Resolved,
    "Rewrite the last question so that it can be understood without the earlier ones: name what it "
    "refers to, and fill in what it leaves out. Add no fact, and do not answer it. If it stands "
    "alone, copy it.",
    (SAME_LANGUAGE,),
)


class Draft(Form):
    """An answer that has not been checked yet."""

    is_answerable: bool
    """Whether the passages answer the question."""
    answer: str
    """In Markdown. Empty if they do not."""


WRITE = Prompt(
    "write",
    2,
    "strong",
    ToRead,
    Draft,
    "Answer the question from the passages, briefly. End each sentence with the id of the passage "
    "that it rests on, as in [1]. Give a procedure whole, in order and with its warnings. Where "
    "passages differ, give each with its source. Add no link or image that they do not have. "
    "Any findings show what matters in the passages. Keep to the note, if there is one.",
    (EVIDENCE_ONLY, SAME_LANGUAGE),
)


class LiveDraft(Tagged):
    """A `Draft` in tags, for streaming."""

    thinking: str
    """A line or two on which passages answer the question."""
    action: str
    """The word answer, or the word refuse if they do not."""
    answer: str
    """In Markdown. Empty if they do not."""

    @property
    def is_answerable(self) -> bool:
        return bool(self.answer) and "refuse" not in self.action.lower()


WRITE_LIVE = Prompt("write", 2, "strong", ToRead, LiveDraft, WRITE.task, WRITE.rules)
"""The same task, for a run that streams."""


class ToJudge(Data):
    """The input of `JUDGE`."""

    question: Text
    answer: Text


class Judgement(Form):
    """Whether an answer is relevant to its question."""

    answers_it: bool


JUDGE = Prompt(
    "judge",
    1,
    "fast",
    ToJudge,
    Judgement,
    "Say whether the answer gives what the question asks for. Take it as true. One that is only "
    "about the same subject, or that says it does not know, does not.",
)
