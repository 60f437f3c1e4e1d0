"""What a conversation and its sources give a tool call to work with."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import Source
from groundwire_contracts.results import ClaimVerdict, Evidence
from groundwire_services.verifier.conversation.calls import Call, read_calls
from groundwire_services.verifier.conversation.clock import Clock, read_clock
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.reading import read_passages
from groundwire_services.verifier.sources.stated import values_of
from groundwire_shared.lang import main_language, reading
from groundwire_shared.quantities import Value
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.language import evident_language, language_of

Speaker = Literal["source", "user", "result", "assistant"]
_SPEAKERS: dict[str, Speaker] = {"user": "user", "result": "result", "assistant": "assistant"}
_WORD = re.compile(r"[^\W_]+(?:[-_.@][^\W_]+)*")
_LANGUAGE_SAMPLE = 2000


@dataclass(frozen=True)
class Ruling:
    """The verdict on one argument."""

    verdict: ClaimVerdict
    reason: Message
    evidence: Sequence[Evidence] = ()


@dataclass(frozen=True, eq=False)
class Text:
    """A message, a result or a source."""

    source: Source
    speaker: Speaker
    language: str
    echoes: frozenset[str] = frozenset()
    """The words of the failed call that it answers: "No order NW-99999" gives no order."""

    @cached_property
    def passages(self) -> list[SourcePassage]:
        return read_passages(self.source)

    @cached_property
    def values(self) -> list["Stated"]:
        return [
            Stated(value, passage, self)
            for passage in self.passages
            for value in values_of(passage, self.language)
            if not self.repeats(_as_written(value, passage))
        ]

    def repeats(self, words: str) -> bool:
        return bool(self.echoes) and _words_of(words) <= self.echoes


@dataclass(frozen=True, eq=False)
class Stated:
    """A value, and where it is."""

    value: Value
    passage: SourcePassage
    text: Text = field(repr=False)


@dataclass(frozen=True)
class Given:
    """The evidence for the calls of one reply. Use it inside `reading`."""

    sources: Sequence[Source]
    turns: Sequence[Turn]
    question: str = ""
    presets: str = ""
    is_partial: bool = False

    def reading(self) -> AbstractContextManager[None]:
        found = (evident_language(source.text) for source in self.sources)
        return reading(self._users_language, *found)

    @cached_property
    def texts(self) -> list[Text]:
        """The texts, latest first. The assistant's count only once the user has replied to them."""
        answered = {call.result_id: call for call in self.calls}
        last_said = max((at for at, t in enumerate(self.turns) if t.role == "user"), default=-1)
        texts = [
            self._text(Source(id=turn.id, text=turn.text), turn.role, answered.get(turn.id))
            for at, turn in enumerate(self.turns)
            if turn.role != "call" and (turn.role != "assistant" or at < last_said)
        ]
        if all(text.source.text != self.question for text in texts):
            texts.append(self._text(Source(id="question", text=self.question), "user"))
        in_turns = {turn.id for turn in self.turns}
        others = [source for source in self.sources if source.id not in in_turns]
        others.append(Source(id="tool definitions", text=self.presets))
        texts = [*reversed(texts), *(self._text(source, "source") for source in others)]
        return [text for text in texts if text.source.text.strip()]

    @cached_property
    def calls(self) -> list[Call]:
        return read_calls(self.turns)

    @cached_property
    def clock(self) -> Clock:
        said = self.by("result", "source", "user")
        return read_clock([passage for text in said for passage in text.passages], self.turns)

    @cached_property
    def counts_in_cents(self) -> bool:
        """Whether some record gives an amount in hundredths of its currency."""
        return any(
            isinstance(value := stated.value, Number)
            and (own := stated.passage.field)
            and own.value == f"{value.amount * 100:.0f}" != "0"
            for stated in self.stated_by("result", "source")
        )

    def by(self, *speakers: Speaker) -> list[Text]:
        """The texts of the first speaker, then those of the next."""
        return [text for speaker in speakers for text in self.texts if text.speaker == speaker]

    def stated_by(self, *speakers: Speaker) -> Iterator[Stated]:
        return (stated for text in self.by(*speakers) for stated in text.values)

    @cached_property
    def _users_language(self) -> str:
        said = [turn.text for turn in self.turns if turn.role == "user"]
        return language_of(" ".join([*said, self.question])[-_LANGUAGE_SAMPLE:])

    def _text(self, source: Source, role: str, call: Call | None = None) -> Text:
        speaker, language = _SPEAKERS.get(role, "source"), self._users_language
        if speaker in ("source", "result"):
            language = language_of(source.text[:_LANGUAGE_SAMPLE], main_language())
        # A result without its call is its own `source`, and echoes nothing.
        has_failed = call and call.outcome in ("failed", "empty") and call.source.id != source.id
        echoes = _words_of(call.source.text) if call and has_failed else frozenset[str]()
        return Text(source, speaker, language, echoes)


def found_in(text: Text, evidence: Evidence) -> Ruling:
    code = "arguments.confirmed" if text.speaker == "assistant" else "arguments.given"
    return Ruling("supported", Message.of(code), [evidence])


def _words_of(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


def _as_written(value: Value, passage: SourcePassage) -> str:
    """The source's own words for a value, without a unit. A field's passage has reworded them."""
    return str(passage.field.value) if passage.field else getattr(value, "figure_text", value.text)
