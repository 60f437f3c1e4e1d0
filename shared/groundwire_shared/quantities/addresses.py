"""Links and e-mail addresses."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from .values import Value

_EMAIL = re.compile(r"(?<![\w.+%-])[^\W_][\w.+%'-]{0,63}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}\b")
_MARKDOWN_TARGET = re.compile(r"\]\(<?((?:[^\s()<>\[\]]|\([^\s()]{0,200}\)){1,2000}+)>?(?:\)| \")")
_URL_CHARACTER = r"(?:[^\s<>\"“”«»`|\[\]{}\\]|\\/)"
# Without a scheme, only well-known endings count: "Node.js" and "done.It" are not sites.
_LINK = re.compile(
    rf"\b(?i:(?:https?|ftp):\\?/\\?/|www\.)\w{_URL_CHARACTER}*+"
    r"|(?<![\w@./-])(?:[A-Za-z0-9-]{1,63}\.){1,6}"
    r"(?:com|org|net|edu|gov|io|fr|de|es|eu|uk|ca|dev|info)"
    rf"(?![\w@-]|\.[a-z])(?:\\?/{_URL_CHARACTER}*+)?"
)
_SCHEME = re.compile(r"^(?:(?:https?|ftp)://)?(?:www\.)?(?:\./)?", re.IGNORECASE)
_HOST = re.compile(r"[^/?#]*")
_TRAILING_PUNCTUATION = ".,;:!?'’*_…"


def find_addresses(text: str) -> Iterator[Value]:
    """Links and e-mail addresses. Of two that overlap, the caller keeps the first."""
    if "](" in text:
        for match in _MARKDOWN_TARGET.finditer(text):
            if re.search("[./]", match[1]) and not match[1].startswith(("#", "mailto:", "tel:")):
                yield Value("link", *match.span(1), match[1])
    emails = [Value("email", *m.span(), m[0]) for m in _EMAIL.finditer(text)] if "@" in text else []
    links = [_link(match) for match in _LINK.finditer(text)]
    yield from sorted(emails + links, key=lambda value: (value.start, -value.end))


def _link(match: re.Match[str]) -> Value:
    depth, end = 0, len(match[0])
    for bracket in re.finditer("[()]", match[0]):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0:  # it closes a bracket that the sentence opened
            end = bracket.start()
            break
    link = match[0][:end].rstrip(_TRAILING_PUNCTUATION + "(")
    return Value("link", match.start(), match.start() + len(link), link)


def host_and_path(link: str) -> tuple[str, str]:
    """A link without what makes no difference: scheme, www, the host's case, a final slash."""
    address = _SCHEME.sub("", unquote(link.replace("\\/", "/"))).rstrip("/")
    path = _HOST.sub("", address, count=1)
    return address.removesuffix(path).lower(), path
