"""Words between quotation marks."""

import re
from collections.abc import Iterator

from .values import Value

# A straight mark opens only before a word and never after one, which rules out 12" records.
_QUOTED = re.compile(
    r'(?<![\w"=\\])"(?![\s,:;)\]}])([^"\n]{1,2000}+)(?<!\s)"(?!\w)'
    r"|“([^“”\n]{1,2000}+)”"
    r"|«([^«»\n]{1,2000}+)»"
    r'|„([^„“”"\n]{1,2000}+)[“”"]'
    r"|(?<!\S)»(?=\w)([^«»\n]{1,2000}+)(?<!\s)«"
)
_LETTER = re.compile(r"[^\W\d_]")


def find_quotations(text: str) -> Iterator[Value]:
    for match in _QUOTED.finditer(text):
        inside = match[0][1:-1]
        if _LETTER.search(inside):
            words = inside.strip()
            start = match.start() + 1 + len(inside) - len(inside.lstrip())
            yield Value("quotation", start, start + len(words), words)
