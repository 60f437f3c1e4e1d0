"""Texts for users, which travel as a code with arguments until they are shown."""

import json
from collections.abc import Sequence
from typing import Self

from pydantic import ConfigDict, RootModel

from groundwire_contracts.base import Tolerant

_OPENING = '{"code": '


class Message(RootModel[str]):
    """A reason, a warning or an error. `groundwire_shared.lang.in_words` words it in a language.

    It is a string on the bus and in stored runs, where earlier releases wrote finished English.
    Such a text has no code, and is shown as it is.
    """

    model_config = ConfigDict(frozen=True)

    @classmethod
    def of(cls, code: str, /, **arguments: "Argument") -> Self:
        """`code` names an entry of `lang/*/messages.toml`, as `section.entry`."""
        parts = {"code": code, "arguments": arguments}
        return cls(json.dumps(parts, ensure_ascii=False, default=lambda m: {"message": m.root}))

    def parts(self) -> "tuple[str, dict[str, Argument]]":
        """The code and the arguments."""
        if not self.root.startswith(_OPENING):
            return "general.text", {"text": self.root}
        parts = json.loads(self.root)
        return parts["code"], {name: _decoded(each) for name, each in parts["arguments"].items()}


Argument = str | int | float | Message | Sequence["Argument"]


class Worded(str):
    """A text with the message that it was worded from. Any exception can take it as its text."""

    message: Message | None

    def __new__(cls, text: str, message: Message | None = None) -> Self:
        worded = super().__new__(cls, text)
        worded.message = message
        return worded


def carried_by(error: BaseException) -> Message | None:
    """The message of an exception that was raised with a `Worded` text."""
    return next((text.message for text in error.args if isinstance(text, Worded)), None)


def message_of(error: BaseException) -> Message:
    """The message that an exception carries, or else its text, which is shown as it is."""
    return carried_by(error) or Message.of("general.text", text=str(error))


class CodedError(Tolerant):
    """An error that has not been put into words."""

    code: str
    message: Message


def _decoded(argument: Argument | dict[str, str]) -> Argument:
    if isinstance(argument, dict):
        return Message(argument["message"])
    return [_decoded(each) for each in argument] if isinstance(argument, list) else argument
