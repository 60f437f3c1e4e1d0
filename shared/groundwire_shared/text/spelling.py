"""Finds the word that a misspelt one stands for."""

from difflib import get_close_matches

_SHORTEST_MISSPELT = 5


def closest_spelling(word: str, words: set[str]) -> str | None:
    """The one of `words` that `word` is a misspelling of, if any."""
    if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
        return None
    alike = sorted(other for other in words if other[:2] == word[:2] and other.isalpha())
    return next(iter(get_close_matches(word, alike, 1, 0.82)), None)
