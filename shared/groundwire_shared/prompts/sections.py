"""Parses a reply in tags, which unlike JSON can be shown while it streams."""

import re
from collections.abc import Iterator
from typing import Literal, get_args

Section = Literal["thinking", "action", "answer"]
Delta = tuple[Section, str]

_OPENINGS: dict[str, Section] = {f"<{name}>": name for name in get_args(Section)}
_ANY_TAG = re.compile(f"</?(?:{'|'.join(get_args(Section))})>")


class Splitter:
    """Splits a streamed reply into sections, with the same result however it is chunked.

    It holds back less than one tag. Text outside any tag makes the reply malformed, and everything
    from there on counts as the answer.
    """

    def __init__(self) -> None:
        self.held_back, self.is_malformed = "", False
        self._inside: Section | None = None

    def feed(self, chunk: str) -> list[Delta]:
        return [delta for delta in self._split(self.held_back + chunk) if delta[1]]

    def end(self) -> list[Delta]:
        """The text that was held back. An answer may lack its closing tag."""
        rest, self.held_back = self.held_back, ""
        self.is_malformed |= self._inside == "thinking" or bool(rest and not self._inside)
        return [(self._inside or "answer", rest)] if rest else []

    def _split(self, text: str) -> Iterator[Delta]:
        self.held_back = ""
        while text and not self.is_malformed:
            if section := self._inside:
                said, closed, text = text.partition(closing := f"</{section}>")
                if closed:
                    self._inside = None
                elif (at := said.rfind("<")) >= 0 and closing.startswith(said[at:]):
                    said, self.held_back = said[:at], said[at:]
                yield section, said
            else:
                text = self._open(text.lstrip())
        yield "answer", text

    def _open(self, text: str) -> str:
        """Reads an opening tag, and returns the text after it."""
        for tag, section in _OPENINGS.items():
            if text.startswith(tag):
                self._inside = section
                return text[len(tag) :]
        if any(tag.startswith(text) for tag in _OPENINGS):
            self.held_back = text
            return ""
        self.is_malformed = True
        return text


def sections_of(reply: str) -> dict[Section, str]:
    """The text of each section. All of a malformed reply counts as the answer."""
    splitter = Splitter()
    deltas = [*splitter.feed(reply), *splitter.end()]
    if splitter.is_malformed:
        deltas = [("answer", _ANY_TAG.sub("", reply))]
    return {
        name: "".join(text for section, text in deltas if section == name).strip()
        for name in _OPENINGS.values()
    }
