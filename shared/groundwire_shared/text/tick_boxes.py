"""The questions and options on one line of a form, such as "Smoker: ☐ Yes ☒ No"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from groundwire_shared.lang import Phrases, load, load_all
from groundwire_shared.text.language import language_of

TICKED, UNTICKED = "☒", "☐"
_TYPED = r"(?<![^\s|*]){}(?![^\s|.,;*])"
SURE_BOX = re.compile("[☐☑☒🗹🗷⊠⌧]|" + _TYPED.format(r"\[[ xX✓✔]\]"))
BOX = re.compile(rf"({SURE_BOX.pattern}|[□⬜○◯■●◉✅✓✔]|" + _TYPED.format(r"\([ xX•]\))"))
"""Also the shapes that are boxes only beside their opposite, and otherwise bullets."""
TICK = re.compile(r"[☑☒🗹🗷⊠⌧■●◉✅✓✔]|[\[(][xX✓✔•][\])]")
_SEPARATORS = " \xa0,;/|_"
_NEXT_QUESTION = re.compile(r"[.;] |\s(?=[A-ZÀ-Ý])")


@dataclass(frozen=True)
class FormWording:
    """The keys of `forms.toml`."""

    yes: Phrases
    """Options that affirm a question. In lower case."""
    no: Phrases
    neither: Phrases
    """Options that stand beside yes and no."""
    ticked: str
    """What is written after the label of a ticked box."""
    unticked: str
    blank: str
    """What an answer shows after an empty box, and where a question has no tick."""
    answer_columns: Phrases
    """Names of a table's column that say nothing about the question."""
    fillers: Phrases
    """Words with which a claim speaks of a form or of whoever filled it in."""


FORMS = load_all(FormWording, "forms")
ANSWER = re.compile(rf"(?i){(FORMS.yes | FORMS.no | FORMS.neither).pattern}(?!\w)")


class Option(NamedTuple):
    """A box as it is written, and its label."""

    box: str
    text: str

    @property
    def is_ticked(self) -> bool:
        return bool(TICK.match(self.box))


class Question(NamedTuple):
    """A label with its options. Either may be empty."""

    label: str
    options: tuple[Option, ...] = ()

    @property
    def is_yes_or_no(self) -> bool:
        return bool(self.options) and all(ANSWER.fullmatch(o.text) for o in self.options)

    @property
    def ticked(self) -> list[Option]:
        return [option for option in self.options if option.is_ticked]

    @property
    def shown(self) -> str:
        """The question as one sentence, in which no option reads as ticked unless it is."""
        blank = f"({wording_for(self).blank})"
        said = [f"{option.box} {option.text}".strip() for option in self.ticked]
        if not self.is_yes_or_no:
            unticked = (option for option in self.options if not option.is_ticked)
            said += [" ".join(filter(None, [*option, blank])) for option in unticked]
        options = "; ".join(said) or blank * bool(self.options)
        return ": ".join(filter(None, [self.label, options]))


def wording_for(question: Question) -> FormWording:
    words = " ".join([question.label, *(option.text for option in question.options)])
    return load(FormWording, "forms", language_of(words))


def are_boxes(text: str) -> bool:
    """Whether the text's boxes are a form's, and not bullets or symbols that it speaks of."""
    parts = BOX.split(text)
    if len(parts) == 3:
        before, after = parts[0].strip(), parts[2].strip(" .")
        stands_apart = not before or before[-1] in ":?" or (len(parts[1]) == 1 and not after)
        return bool(SURE_BOX.search(parts[1]) and stands_apart)
    states = {bool(TICK.match(box)) for box in parts[1::2]}
    are_answers = len(parts) > 3 and all(ANSWER.match(part.strip()) for part in parts[2::2])
    return bool(SURE_BOX.search(text)) or len(states) == 2 or are_answers


def questions_in(line: str) -> Iterator[Question]:
    """Each question of a line that has boxes."""
    parts = BOX.split(line)
    label, *texts = (text.strip(_SEPARATORS) for text in parts[::2])
    if label and not texts[-1].strip("."):  # Each box follows its option.
        label, first = _split_off_option(label) if texts[1:] else ("", label)
        texts = [first, *texts[:-1]]
    options: list[Option] = []
    for box, text in zip(parts[1::2], texts, strict=True):
        text, following = _before_next_question(text, follows_another=bool(options))
        options.append(Option(box, re.sub(r"[.!?] +", ", ", text.rstrip(" \xa0.:?"))))
        if following:
            yield Question(label.rstrip(" \xa0:?"), tuple(options))
            label, options = following, []
    yield Question(label.rstrip(" \xa0:?"), tuple(options))


def _split_off_option(text: str) -> tuple[str, str]:
    cut = max(text.rfind(":"), text.rfind("?")) + 1
    if not 0 < cut < len(text):
        last = text.rpartition(" ")[2]
        cut = len(text) - len(last) if ANSWER.fullmatch(last) else 0
    return text[:cut].strip(), text[cut:].strip()


def _before_next_question(text: str, *, follows_another: bool) -> tuple[str, str]:
    """An option's text, and whatever follows it on the same line."""
    answer = ANSWER.match(text)
    end = _NEXT_QUESTION.match(text, answer.end()) if answer else None
    if not answer and text.endswith((":", "?")):
        end = _NEXT_QUESTION.search(text)
    if not (end and follows_another):
        return text, ""
    return text[: end.start()], text[end.end() :].strip()
