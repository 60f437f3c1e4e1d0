"""A reply in tags, which unlike JSON can be shown while it is written."""

import re
from collections.abc import Iterator
from typing import Literal, get_args

Section = Literal["thinking", "action", "answer"]
Delta = tuple[Section, str]

_OPENINGS: dict[str, Section] = {f"<{name}>": name for name in get_args(Section)}
_ANY_TAG = re.compile(f"</?(?:{'|'.join(get_args(Section))})>")


class Splitter:
    """Splits it as it comes, the same wherever it is cut. It keeps back less than one tag.

    Text outside any tag makes the reply malformed, and all from there on counts as the answer.
    """

    def __init__(self) -> None:
        self.kept, self.is_malformed = "", False
        self._inside: Section | None = None

    def feed(self, chunk: str) -> list[Delta]:
        return [delta for delta in self._split(self.kept + chunk) if delta[1]]

    def end(self) -> list[Delta]:
        """An answer may lack its closing tag."""
        rest, self.kept = self.kept, ""
        self.is_malformed |= self._inside == "thinking" or bool(rest and not self._inside)
        return [(self._inside or "answer", rest)] if rest else []

    def _split(self, text: str) -> Iterator[Delta]:
        self.kept = ""
        while text and not self.is_malformed:
            if section := self._inside:
                said, closed, text = text.partition(closing := f"</{section}>")
                if closed:
                    self._inside = None
                elif (at := said.rfind("<")) >= 0 and closing.startswith(said[at:]):
                    said, self.kept = said[:at], said[at:]
                yield section, said
            else:
                text = self._open(text.lstrip())
        yield "answer", text

    def _open(self, text: str) -> str:
        """Returns what is left to split."""
        for tag, section in _OPENINGS.items():
            if text.startswith(tag):
                self._inside = section
                return text[len(tag) :]
        if any(tag.startswith(text) for tag in _OPENINGS):
            self.kept = text
            return ""
        self.is_malformed = True
        return text


def sections_of(reply: str) -> dict[Section, str]:
    """If it is malformed, the answer is all of its text."""
    splitter = Splitter()
    deltas = [*splitter.feed(reply), *splitter.end()]
    if splitter.is_malformed:
        deltas = [("answer", _ANY_TAG.sub("", reply))]
    return {
        name: "".join(text for section, text in deltas if section == name).strip()
        for name in _OPENINGS.values()
    }
