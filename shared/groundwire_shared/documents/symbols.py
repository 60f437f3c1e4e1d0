"""What the characters of symbol fonts stand for. Files store them as letters or private codes."""

import re
from functools import lru_cache

_FONTS = {
    "wingdings2": {"£": "☐", "*": "☐", "R": "☑", "S": "☒", "T": "☒", "Q": "☒", "P": "✓", "O": "✗"},
    "wingdings": dict.fromkeys("¨opqr", "☐") | {"þ": "☑", "ý": "☒", "x": "☒", "ü": "✓", "û": "✗"},
    "zapfdingbats": dict.fromkeys("opqr", "☐") | {"3": "✓", "4": "✔", "7": "✗", "8": "✘"},
    "symbol": {"°": "°", "±": "±", "m": "µ", "W": "Ω", "£": "≤", "³": "≥", "´": "×"},
}
_PRIVATE = 0xF000


def in_unicode(text: str, font: str) -> str:
    """The text, with the symbols of a font such as Wingdings as the characters that they show."""
    table = _table_of(font)
    return text.translate(table) if table else text


@lru_cache(maxsize=256)
def _table_of(font: str) -> dict[int, str]:
    name = re.sub(r"[\W_]|regular|mt$", "", font.lower())
    symbols = {ord(character): shown for character, shown in _FONTS.get(name, {}).items()}
    return symbols | {_PRIVATE + code: shown for code, shown in symbols.items()}
