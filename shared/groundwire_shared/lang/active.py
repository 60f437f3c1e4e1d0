"""The active languages: those of the texts in hand, whose words the rules look for.

A word means different things in different languages ("die", "hier", "once", "sin"), and a label or
a clause is too short to tell its own. So the code that takes a text in says which languages it has,
with `reading`, and every rule below follows. Each thread and each task has its own choice.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from groundwire_contracts.languages import LANGUAGES, Language

Built = TypeVar("Built")
Arguments = ParamSpec("Arguments")

DEFAULT: tuple[Language, ...] = ("en", "fr")
"""Active unless a text has another language. The stored terms of collections are made with these
two together, so a new language must never be added here."""

_active = ContextVar("languages", default=DEFAULT)


def active_languages() -> tuple[Language, ...]:
    """The active languages, in the order of `LANGUAGES`."""
    return _active.get()


def languages_for(*found: str) -> tuple[Language, ...]:
    """The languages to read such texts in. English is always one, for keys and tools' names."""
    own = tuple(code for code in LANGUAGES if code == "en" or code in found)
    return DEFAULT if set(own) <= set(DEFAULT) else own


def main_language() -> Language:
    """The language to assume for a piece of text that does not tell its own."""
    return "en" if _active.get() == DEFAULT else _active.get()[-1]


@contextmanager
def reading(*languages: str) -> Iterator[None]:
    """Makes these languages the active ones. A language with no folder is ignored."""
    token = _active.set(languages_for(*languages))
    try:
        yield
    finally:
        _active.reset(token)


@contextmanager
def also_reading(*languages: str) -> Iterator[None]:
    """Adds to the languages that a caller has made active."""
    with reading(*(() if _active.get() == DEFAULT else _active.get()), *languages):
        yield


def cache_by_language(
    size: int,
) -> Callable[[Callable[Arguments, Built]], Callable[Arguments, Built]]:
    """`lru_cache`, for a function whose result depends on the active languages."""

    def decorate(function: Callable[Arguments, Built]) -> Callable[Arguments, Built]:
        cached: Any = lru_cache(size)(lambda _, *args, **kwargs: function(*args, **kwargs))

        @wraps(function)
        def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Built:
            built: Built = cached(_active.get(), *args, **kwargs)
            return built

        vars(call)["cache_clear"] = cached.cache_clear
        return call

    return decorate


def by_language(build: Callable[[], Built]) -> Built:
    """A constant that is built once for each set of active languages, when it is first used.

    The result is a proxy. It forwards attributes, items, iteration, `in` and formatting, but no
    operators: write `PATTERN.search(text)`, and not `re.search(PATTERN, text)`.
    """
    return cast(Built, _Proxy(build))


class _Proxy:
    def __init__(self, build: Callable[[], Any]) -> None:
        self._build = build
        self._built: dict[tuple[Language, ...], Any] = {}

    def _target(self) -> Any:
        if (languages := _active.get()) not in self._built:
            self._built[languages] = self._build()
        return self._built[languages]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target(), name)

    def __getitem__(self, key: object) -> Any:
        return self._target()[key]

    def __contains__(self, item: object) -> bool:
        return item in self._target()

    def __iter__(self) -> Iterator[Any]:
        yield from self._target()

    def __str__(self) -> str:
        return str(self._target())
