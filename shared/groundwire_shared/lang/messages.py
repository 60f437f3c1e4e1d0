"""Puts a message into words, from the `messages.toml` of a language."""

from dataclasses import dataclass

from groundwire_contracts.internal.messages import Argument, Message, Worded
from groundwire_contracts.languages import known
from groundwire_contracts.results import Error
from groundwire_shared.lang.files import read


def in_words(message: Message, language: str | None = "en") -> str:
    """The message in a language, or in English if that language has no folder."""
    code, arguments = message.parts()
    fields = {name: _Field(argument, language) for name, argument in arguments.items()}
    return template(code, language).format_map(fields)


def english(code: str, /, **arguments: Argument) -> Worded:
    """The English text for an exception, with the message that lets the edge word it again."""
    message = Message.of(code, **arguments)
    return Worded(in_words(message), message)


def error_in_words(error: Error, language: str | None = "en") -> Error:
    """The error in a language. It keeps its text for None, and if it has no known code."""
    if not (language and error.coded):
        return error
    text = in_words(message := Message(error.coded), language)
    return error if text == message.parts()[0] else error.model_copy(update={"message": text})


def template(code: str, language: str | None) -> str:
    """An entry as it is written. A code from a newer release stands for itself."""
    section, _, entry = code.partition(".")
    return str(read("messages", known(language)).get(section, {}).get(entry, code))


@dataclass(frozen=True)
class _Field:
    """An argument in a template: `{name}`, `{name:quoted}`, or `{name:,}` for a number.

    `{name:clause}` drops a message's full stop, and `{name:sentences}` joins a list with spaces.
    """

    value: Argument
    language: str | None

    def __format__(self, style: str) -> str:
        match self.value:
            case Message() if style == "clause":
                return in_words(self.value, self.language).rstrip(".")
            case Message():
                return in_words(self.value, self.language)
            case str() if style == "quoted":
                return template("general.quoted", self.language).format(text=self.value)
            case str():
                return self.value
            case int() | float():
                marks = template("general.thousands_and_decimal_marks", self.language)
                return format(self.value, style).translate(str.maketrans(",.", marks))
        separator = " " if style == "sentences" else ", "
        return separator.join(format(_Field(each, self.language), style) for each in self.value)
