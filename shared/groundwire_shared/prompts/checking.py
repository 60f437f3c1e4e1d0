"""The prompts for checking and correcting an answer."""

from typing import Annotated, Literal

from pydantic import Field

from groundwire_shared.prompts.prompt import EVIDENCE_ONLY, SAME_LANGUAGE, Prompt
from groundwire_shared.prompts.replies import Form
from groundwire_shared.prompts.tags import Data

Text = Annotated[str, Field(min_length=1)]


class Sentence(Data):
    """A numbered sentence of the answer."""

    tag = "sentence"
    id: int
    text: Text


class ToSplit(Data):
    """The input of `EXTRACT`."""

    question: str
    sentences: Annotated[list[Sentence], Field(min_length=1)]


class Atom(Form):
    """A claim of one fact."""

    sentence: int
    """The id of its sentence."""
    words: str
    """The part of that sentence which makes the claim, copied exactly."""
    claim: str
    """The claim as a sentence that stands alone."""


class Atoms(Form):
    """The reply to `EXTRACT`."""

    claims: list[Atom]


EXTRACT = Prompt(
    "extract",
    1,
    "fast",
    ToSplit,
    Atoms,
    "Split each sentence into claims of one fact each. Cut the sentence into consecutive parts "
    "that together hold all of its words. Restate each part so that it stands alone: name what a "
    "pronoun means, and repeat the subject, any condition and any negation. Keep every word and "
    "figure of the part as it is and in its order, even if it seems wrong. Add only "
    "words that the sentences have.",
    (SAME_LANGUAGE,),
)


class Case(Data):
    """A claim with its context and its evidence."""

    tag = "case"
    id: int
    question: str = ""
    under: list[Text] = []
    """The list items, cells and headings that the claim stands under, nearest first."""
    subject: str = ""
    claim: Text
    role: str = ""
    evidence: list[Text] = []


class Cases(Data):
    """The input of `VERIFY` and `RECALL`."""

    cases: Annotated[list[Case], Field(min_length=1)]


class Ruling(Form):
    """The LLM judge's verdict on one claim."""

    id: int
    quotes: list[str]
    """The words of that case's evidence which decide it, copied exactly. None if none do."""
    verdict: Literal["supported", "contradicted", "unsupported", "no_claim"]
    wrong_words: str
    """The words of the claim that are at fault, copied exactly. Empty if none is."""


class Rulings(Form):
    """The reply to `VERIFY`."""

    rulings: list[Ruling]
    """One for each case."""


_READING_A_CASE = (
    "A case's claim is part of an assistant's reply. Its question, its subject and the list items, "
    "cells and headings that it stands under, nearest first, say what it is about. They are no "
    "evidence. Its role is a guess at what it does: statement gives a fact, action says that "
    "something was done, failure says that something could not be done or found, recap repeats "
    "what the user said or asked for, and aside is a fact within a question, an offer or a "
    "courtesy."
)
_WEIGHING_EVIDENCE = (
    "Judge a claim on the record that it is about: a value of another record does not support it, "
    "and a later result replaces an earlier one. An action needs a call that did it, with those "
    "arguments, and succeeded. A true report of a failed call or an empty result is supported. "
    "The user's words and the assistant's own earlier words are no evidence of facts, only of what "
    "was said or asked for."
)
VERIFY = Prompt(
    "verify",
    2,
    "fast",
    Cases,
    Rulings,
    "Rule on each case by its own evidence. A claim is supported if the evidence says all of it, "
    "in whatever words, or if it follows by counting or arithmetic. It is contradicted if the "
    "evidence says otherwise. If any part of it is neither said nor denied, or it drops a "
    "condition, it is unsupported. Rule no_claim if it asserts nothing, as a question, an offer, a "
    "plan, a courtesy or general advice does. A fact within one of those is still a claim.",
    (EVIDENCE_ONLY, _READING_A_CASE, _WEIGHING_EVIDENCE),
)


class Opinion(Form):
    """The model's opinion of one claim, from memory."""

    id: int
    opinion: Literal["true", "false", "unknown"]


class Opinions(Form):
    """The reply to `RECALL`."""

    opinions: list[Opinion]
    """One for each case."""


RECALL = Prompt(
    "recall",
    1,
    "fast",
    Cases,
    Opinions,
    "Say from your own knowledge whether each claim is true. Say unknown unless you are sure, and "
    "for anything that depends on a particular company, product or person that you do not know.",
)


class Repair(Data):
    """A faulty sentence with its neighbours and its evidence."""

    tag = "repair"
    id: int
    before: str
    sentence: Text
    after: str
    fault: Annotated[list[Text], Field(min_length=1)]
    evidence: list[Text]


class Repairs(Data):
    """The input of `CORRECT`."""

    repairs: Annotated[list[Repair], Field(min_length=1)]


class Rewrite(Form):
    """One corrected sentence."""

    id: int
    sentence: str
    """The new sentence. Empty if nothing true would be left of it."""


class Rewrites(Form):
    """The reply to `CORRECT`."""

    rewrites: list[Rewrite]
    """One for each repair."""


CORRECT = Prompt(
    "correct",
    1,
    "strong",
    Repairs,
    Rewrites,
    "Rewrite each sentence so that it no longer has its faults. Where the evidence gives the right "
    "fact, use it, and otherwise leave the faulty part out. Keep the rest, and the sentence's tone "
    "and markup. It has to read well between the text before and after it. Do not mention the "
    "evidence or the repair.",
    (EVIDENCE_ONLY, SAME_LANGUAGE),
)
