"""Tells the versions of one manual apart, by their titles and their paths."""

import re
from pathlib import PurePosixPath

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.codes import CODE_WORDS, NUMBER
from groundwire_shared.text.words import term_of

_DOTTED_FOLDER = re.compile(r"\d{1,3}(?:\.\d{1,3}){1,2}$|\d{1,3}(?=\.x$)")


def with_version(title: str, path: str) -> str:
    """The title, with the version that only the path gives, as `v2/guide.md` does."""
    if _versions(title, title):
        return title
    file = PurePosixPath(path.partition("#")[0])
    for name in (file.stem, *reversed(file.parent.parts)):
        dotted = _DOTTED_FOLDER.match(name) if name != file.stem else None
        if found := _versions(re.sub("[-_]", " ", name), title) or (dotted and [dotted[0]]):
            return f"{title} (v{found[0]})"
    return title


def is_of_another_version(asked: str, chunk: Chunk) -> bool:
    """Whether a question or a claim names a version, and the chunk is of another one."""
    wanted = _versions(asked, chunk.title)
    if not (wanted and _versions(chunk.place, chunk.title)):
        return False
    given = _versions(chunk.in_context, chunk.title)
    return not any(_overlap(one, other) for one in wanted for other in given)


def _versions(text: str, title: str) -> list[str]:
    """The numbers after a word such as "version", or after the product that opens the title."""
    first = "".join(title.split()[:1])
    product = [re.escape(first)] if first.isalpha() and term_of(first) else []
    before = "|".join([r"(?<!\d )v", CODE_WORDS.versions.pattern, *product])
    return re.findall(rf"(?i)\b(?:{before})\.? ?v?({NUMBER})\b", text)


def _overlap(one: str, other: str) -> bool:
    """Whether one includes the other: 2 includes 2.1, and 2.1 does not include 2.10."""
    return all(int(a) == int(b) for a, b in zip(one.split("."), other.split("."), strict=False))
