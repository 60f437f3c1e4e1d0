"""Turns a form's tick boxes into passages, such as "Allergic to penicillin: no."."""

from collections.abc import Iterator

from groundwire_contracts.requests import Source
from groundwire_services.verifier.sources.passages import SourcePassage, TickBox
from groundwire_shared.text.forms import Form
from groundwire_shared.text.tick_boxes import FORMS, Question, wording_for


def form_passages(source: Source, form: Form, topic: str) -> Iterator[SourcePassage]:
    for question in form.questions:
        for text, box in _statements(question):
            yield SourcePassage(source, form.start, form.end, f"{text}.", topic=topic, box=box)


def _statements(question: Question) -> Iterator[tuple[str, TickBox | None]]:
    label, ticked, words = question.label, question.ticked, wording_for(question)
    if not question.options:
        yield label.rstrip("."), None
    elif label and not ticked and question.options[1:]:  # Nobody answered it.
        yield f"{label}: {words.blank}", None
    elif question.is_yes_or_no:
        answer = ticked[0].text if len(ticked) == 1 else words.blank
        is_clear = label and (answer in FORMS.yes or answer in FORMS.no)
        box = TickBox(label, "", answer in FORMS.yes) if is_clear else None
        yield f"{label}: {answer}".removeprefix(": "), box
    else:
        for option in question.options:
            name, asked = (option.text, label) if option.text else (label, "")
            box = TickBox(name, asked, option.is_ticked)
            if option.is_ticked:
                yield f"{asked}: {name}" if asked else f"{name}: {words.ticked}", box
            else:
                yield f"{name}: {words.unticked}", box
