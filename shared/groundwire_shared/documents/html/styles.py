"""Turns styles that change the meaning of text into the elements that say the same."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag

MOST_RULES = 100
"""Each rule is tried on every element, so their number is bounded."""
_WORDS = ("line-through", "super", "sub")
_PLAIN = "plain"


def apply_styles(soup: BeautifulSoup) -> list[str]:
    """Wraps styled content in `del`, `sup` or `sub`. Returns the selectors that were too many."""
    rules = list(dict.fromkeys(_rules(soup)))
    styled: dict[int, tuple[Tag, str]] = {}
    for selector, element in rules[:MOST_RULES]:
        with suppress(soupsieve.SelectorSyntaxError, NotImplementedError, ValueError):
            styled |= {id(tag): (tag, element) for tag in soup.select(selector)}
    for tag in soup.find_all(style=True):
        if own := _element_for(str(tag["style"])):
            styled[id(tag)] = tag, own
    for tag, element in styled.values():
        if element not in (_PLAIN, tag.name):
            _wrap(tag, element, soup)
    return [selector for selector, _ in rules[MOST_RULES:]]


def _rules(soup: BeautifulSoup) -> Iterator[tuple[str, str]]:
    for sheet in soup.find_all("style"):
        css = sheet.get_text()
        for rule in tinycss2.parse_stylesheet(css) if any(w in css for w in _WORDS) else ():
            element = _element_for(rule.content) if rule.type == "qualified-rule" else None
            selector = tinycss2.serialize(rule.prelude).strip() if element else ""
            # These search the rest of the page for each element.
            is_slow = any(sign in selector for sign in ("~", ":has", ":nth", ":-soup", "contains"))
            if element and element != _PLAIN and not is_slow:
                yield selector, element


def _element_for(declarations: Any) -> str | None:
    element = None
    for found in tinycss2.parse_blocks_contents(declarations):
        if found.type != "declaration":
            continue
        words = {token.lower_value for token in found.value if token.type == "ident"}
        if found.lower_name.startswith("text-decoration") and "line-through" in words:
            return "del"
        if found.lower_name in ("vertical-align", "font-variant-position"):
            element = "sup" if "super" in words else "sub" if "sub" in words else element
        elif found.lower_name == "text-decoration" and "none" in words:
            element = element or _PLAIN
    return element


def _wrap(tag: Tag, element: str, soup: BeautifulSoup) -> None:
    if tag.name == "span" or (element == "del" and tag.name in ("table", "tbody", "ul", "ol")):
        tag.name = element
        return
    # A row keeps its cells, which may be merged with those of other rows.
    for holder in tag.find_all(["td", "th"], recursive=False) if tag.name == "tr" else [tag]:
        wrapper = soup.new_tag(element)
        wrapper.extend(holder.contents[:])
        holder.append(wrapper)
