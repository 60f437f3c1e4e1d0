"""Every language's folder gives what the English one does."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from groundwire_shared import lang
from groundwire_shared.lang import LANGUAGES, Pattern, Phrases, files

FOLDER = Path(lang.__file__).parent
TOPICS = sorted(path.stem for path in (FOLDER / "en").glob("*.toml"))


def test_the_list_names_every_folder():
    assert {path.parent.name for path in FOLDER.glob("*/*.toml")} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("topic", TOPICS)
def test_a_language_has_every_entry_of_a_topic(topic, language):
    assert files.read(topic, language).keys() == files.read(topic, "en").keys()


def test_a_language_with_no_folder_gets_the_words_of_all(monkeypatch):
    @dataclass(frozen=True)
    class Greetings:
        words: Phrases
        asking: Pattern

    written = {
        "en": {"words": "hello, good *", "asking": "how are\n  (?: you)?"},
        "fr": {"words": "salut", "asking": ""},
    }
    monkeypatch.setattr(files, "read", lambda topic, language: written[language])
    english, german = (lang.load(Greetings, "greetings", code) for code in ("en", "de"))
    assert ("salut" in english.words, "salut" in german.words) == (False, True)
    assert str(german.asking) == "(?:how are(?: you)?)"
    assert str(lang.load(Greetings, "greetings", "fr").asking) == "(?:(?!))"
