"""Where sentences begin and end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from groundwire_shared.lang import Pattern, Phrases, also_reading, by_language, load_active
from groundwire_shared.text.language import evident_language

Range = tuple[int, int]

LONGEST = 600
"""Characters. A longer run of text is cut at a pause, so that no model has to truncate it."""


@dataclass(frozen=True)
class _Wording:
    abbreviations: Phrases  # never end a sentence
    final_abbreviations: Phrases  # end a sentence if a capital follows
    ambiguous_abbreviations: Phrases  # end a sentence only if one of `openers` follows
    before_an_ordinal: Phrases  # after these, "3." is a rank
    after_an_ordinal: Pattern  # and before this
    openers: Phrases  # start a new sentence even after an initial; case matters


_WORDING = load_active(_Wording, "sentences")
_OPENER = by_language(lambda: re.compile(rf"{_WORDING.openers.pattern}\b"))
_STOP = re.compile(
    r"""
    (?<![.!?…])(?P<mark>[.!?…]++)
    (?:["'”’“«»)\]*_]|\s»)*+        # closing quotes, brackets and emphasis
    (?:\s?\[\^?\d[\d,\ –-]*\])*+    # citation marks belong to the sentence before them
    (?:[⁰¹²³⁴-⁹]++|<sup>\d{1,3}</sup>|\[\^[a-z]\])?+  # and so do footnote marks
    (?=\s+(?P<next>\S))
    | [。！？]+
    | (?<=[a-z]{3})\.(?=[A-Z][a-z]*\ )  # scraped text often loses the space
    """,
    re.VERBOSE,
)
_RANK = re.compile(r"\d{1,3}|\d\d?\.\d\d?|[IVX]{2,5}")
_LAST_WORD = re.compile(r"[\w.]*$")


def split_sentences(text: str, start: int = 0, end: int | None = None) -> list[Range]:
    """The sentences of `text[start:end]`, without the white space around them."""
    end = len(text) if end is None else end
    stops = list(_STOP.finditer(text, start, end))
    # By the whole text, so that every service finds the same sentences in it.
    with also_reading(evident_language(text) if stops else "other"):
        cuts = [stop.end() for stop in stops if _ends_sentence(stop)]
    sentences = (trim(text, a, b) for a, b in zip([start, *cuts], [*cuts, end], strict=True))
    return [part for a, b in sentences if a < b for part in _cut_at_pauses(text, a, b)]


def without_questions(text: str) -> str:
    """The text with its questions blanked out, because a question is no evidence."""
    for start, end in split_sentences(text) if "?" in text else ():
        if text[start:end].rstrip("\"'”’») ").endswith("?"):
            start = max(start, text.rfind("\n", start, end) + 1)
            text = text[:start] + " " * (end - start) + text[end:]
    return text


def trim(text: str, start: int, end: int) -> Range:
    """The range without its outer white space."""
    part = text[start:end]
    start += len(part) - len(part.lstrip())
    return start, start + len(part.strip())


def _ends_sentence(stop: re.Match[str]) -> bool:
    following = stop["next"]
    if following is None:
        return True
    if stop[0] != ".":
        return not following.islower()
    before = stop.string[max(0, stop.start() - 20) : stop.start()]
    word = _LAST_WORD.findall(before)[0]
    if word.lower() in _WORDING.abbreviations.items:
        return False
    if word.lower() in _WORDING.ambiguous_abbreviations.items:
        return _opens_sentence(stop)
    if word.lower() in _WORDING.final_abbreviations.items:
        return following.isupper() or following in "¿¡"
    if _RANK.fullmatch(word) and _is_ordinal(before.removesuffix(word), stop):
        return False
    if re.fullmatch(r"(?:[^\W\d]\.)+[^\W\d]", word):  # U.S., e.g.
        return _opens_sentence(stop)
    if len(word) == 1 and word.isalpha() and not re.search(r"[\d°]\s?.$", before):  # an initial
        return _opens_sentence(stop)
    return True


def _is_ordinal(before: str, stop: re.Match[str]) -> bool:
    """Whether the stop is that of "am 3. Mai". `before` is the text before the digits."""
    if re.compile(str(_WORDING.after_an_ordinal)).match(stop.string, stop.start("next")):
        return True
    is_announced = "".join(before.split()[-1:]) in _WORDING.before_an_ordinal
    return is_announced and not _opens_sentence(stop)


def _opens_sentence(stop: re.Match[str]) -> bool:
    return bool(_OPENER.match(stop.string, stop.start("next")))


def _cut_at_pauses(text: str, start: int, end: int) -> Iterator[Range]:
    while end - start > LONGEST:
        reach = (start + LONGEST // 2, start + LONGEST)
        pauses = (text.rfind(pause, *reach) + 1 for pause in ("; ", ", ", " "))
        cut = next((pause for pause in pauses if pause), start + LONGEST)
        yield trim(text, start, cut)
        start, end = trim(text, cut, end)
    yield start, end
