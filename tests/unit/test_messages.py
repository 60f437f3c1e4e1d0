"""Every message can be put into words in every language."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from groundwire_contracts.internal.claims import Finding
from groundwire_contracts.internal.messages import Message
from groundwire_shared.lang import LANGUAGES, files, in_words

ROOT = Path(__file__).parents[2]


def arguments_by_code(language):
    return {
        f"{section}.{entry}": {name for _, name, _, _ in Formatter().parse(text) if name}
        for section, entries in files.read("messages", language).items()
        for entry, text in entries.items()
    }


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_each_message_with_the_same_arguments(language):
    assert arguments_by_code(language) == arguments_by_code("en")


def test_each_code_in_the_source_has_an_entry_with_its_arguments():
    paths = [
        path for part in ("contracts", "shared", "services") for path in (ROOT / part).rglob("*.py")
    ]
    texts = [
        text
        for path in paths
        if re.search(r"Message.of\(|english\(", text := path.read_text("utf-8"))
    ]
    used = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for text in texts
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message.of", "english")
        if isinstance(node.args[0], ast.Constant)
    ]
    known = arguments_by_code("en")
    assert used
    assert [(code, names) for code, names in used if known.get(code) != names] == []


@pytest.mark.parametrize(
    ("message", "english", "french"),
    [
        (
            Message.of("reasons.unsupported", words=["free", "45 {Nm}"]),
            "The sources do not back “free”, “45 {Nm}”.",
            "Les sources ne confirment pas «\xa0free\xa0», «\xa045 {Nm}\xa0».",
        ),
        (
            Message.of("warnings.budget_spent", budget="cost_usd", amount=1200.5),
            "The cost_usd budget of 1,200.5 was spent.",
            "Le budget cost_usd de 1\u202f200,5 est épuisé.",
        ),
        (
            Message.of("general.sentences", all=[Message.of("reasons.supported"), Message("Old.")]),
            "The source bears it out. Old.",
            "La source le confirme. Old.",
        ),
    ],
)
def test_a_message_crosses_the_bus_and_is_worded_afterwards(message, english, french):
    sent = Finding(verdict="unchecked", risk=None, reason=message).model_dump_json()
    received = Finding.model_validate_json(sent).reason
    assert [in_words(received, code) for code in ("en", "fr", "ja")] == [english, french, english]


def test_an_argument_that_looks_like_a_message_stays_text():
    text = Message.of("reasons.supported").root
    assert in_words(Message.of("reasons.other_value", values=text)) == f"The source says {text}."
