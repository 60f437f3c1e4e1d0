"""The prompts of an evaluation."""

from typing import Literal

from groundwire_shared.prompts.asking import Excerpt
from groundwire_shared.prompts.checking import Text
from groundwire_shared.prompts.prompt import EVIDENCE_ONLY, SAME_LANGUAGE, Prompt
from groundwire_shared.prompts.replies import Form
from groundwire_shared.prompts.tags import Data


class ToQuiz(Data):
    """The input of `SCENARIO`."""

    passages: list[Excerpt]
    already_asked: list[Text]


class Quiz(Form):
    """A test question and the words that answer it."""

    fact: str
    """A few words of the passage's text, copied exactly."""
    question: str
    """One that those words answer."""


SCENARIO = Prompt(
    "scenario",
    1,
    "strong",
    ToQuiz,
    Quiz,
    "Write one question that a user might ask and that the passage answers. The user has not seen "
    "the passage, so name the product or subject, and do not give the answer away. Ask for another "
    "fact than those already asked for. If there is none, leave both fields empty.",
    (EVIDENCE_ONLY, SAME_LANGUAGE),
)


class ToAssess(Data):
    """The input of `ASSESS`."""

    question: Text
    reference: Text
    answer: Text


class Assessment(Form):
    """Whether an answer agrees with the reference."""

    verdict: Literal["agrees", "differs", "unsure"]


ASSESS = Prompt(
    "assess",
    1,
    "strong",
    ToAssess,
    Assessment,
    "The reference is the right answer to the question. The answer agrees if it says all that the "
    "reference says, in any words, and contradicts none of it. It may say more. It differs if it "
    "lacks or changes any of it.",
    (EVIDENCE_ONLY,),
)
