"""Every language's folder gives what the English one does."""

import re
import subprocess
import sys
from dataclasses import dataclass
from importlib import import_module

import httpx
import pytest
from fastapi import FastAPI

from groundwire_services.gateway.routes import words
from groundwire_shared import lang
from groundwire_shared.lang import LANGUAGES, Pattern, Phrases, active, files, reading

FOLDER = files.FOLDER
TOPICS = sorted(path.stem for path in (FOLDER / "en").glob("*.toml"))
READERS = [
    *(f"groundwire_services.{s}.handlers" for s in ("extractor", "verifier", "corrector")),
    *(f"groundwire_services.{s}.handlers" for s in ("generator", "guard", "tools", "retriever")),
]


def test_the_list_names_every_folder():
    assert {path.parent.name for path in FOLDER.glob("*/*.toml")} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("topic", TOPICS)
def test_a_language_has_every_entry_of_a_topic(topic, language):
    assert files.read(topic, language).keys() == files.read(topic, "en").keys()


async def test_the_page_gets_the_same_phrases_in_every_language():
    app = FastAPI()
    app.include_router(words.router)
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url="http://test/static/words") as http:
        names = re.findall(r'"\./(\w+\.js)"', (await http.get("index.js")).text)
        keys = [re.findall(r'(?m)^  "([\w.]+)":', (await http.get(name)).text) for name in names]
        assert (await http.get("it.js")).is_client_error
    assert keys[0]
    assert keys == [keys[0]] * len(LANGUAGES)


def test_a_language_with_no_folder_gets_the_words_of_the_active_ones(monkeypatch):
    @dataclass(frozen=True)
    class Greetings:
        words: Phrases
        asking: Pattern

    written = {
        "en": {"words": "hello, good *", "asking": "how are\n  (?: you)?"},
        "fr": {"words": "salut", "asking": ""},
    }
    monkeypatch.setattr(files, "read", lambda topic, language: written[language])
    english, italian = (lang.load(Greetings, "greetings", code) for code in ("en", "it"))
    assert ("salut" in english.words, "salut" in italian.words) == (False, True)
    assert str(italian.asking) == "(?:how are(?: you)?)"
    assert str(lang.load(Greetings, "greetings", "fr").asking) == "(?:(?!))"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pattern_can_be_built_in_a_language(language):
    for name in READERS:
        import_module(name)
    modules = [module for name, module in sys.modules.items() if name.startswith("groundwire")]
    proxies = [v for module in modules for v in vars(module).values() if type(v) is active._Proxy]
    with reading(language):
        assert proxies
        assert all(str(proxy) for proxy in proxies)


def test_no_constant_keeps_the_words_that_are_active_on_import():
    # With no context variable, a module fails where it asks for the active languages.
    script = "from groundwire_shared.lang import active; active._active = None"
    script += "".join(f"; import {name}" for name in READERS)
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ((), ("en", "fr")),
        (("fr", "other"), ("en", "fr")),
        (("de",), ("en", "de")),
        (("es", "fr"), ("en", "fr", "es")),
    ],
)
def test_the_active_languages_are_those_of_the_texts_and_english(found, expected):
    with reading("de"):
        with reading(*found):
            assert lang.active_languages() == expected
        assert lang.active_languages() == ("en", "de")
