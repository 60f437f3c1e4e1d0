"""Finds a page's content, and removes boilerplate such as menus and footers."""

import re

from bs4 import BeautifulSoup, Tag

_NEVER_READ = frozenset(
    """
    head script style noscript template svg canvas iframe object audio video img
    nav dialog
    """.split()  # noqa: SIM905
)
_SITE_ROLES = frozenset(
    ["navigation", "banner", "contentinfo", "search", "menu", "menubar", "doc-toc"]
)
_SITE_NAMES = re.compile(
    r"""
      (?:(?:site|main|top|global|md|wy)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?)
    | (?:site|global|md)[-_]?(?:header|footer) | sphinxsidebar | rst-versions | pagination
    | toc | table-of-contents | toctree-wrapper | cookies?[-_](?:banner|consent|notice|bar)
    | headerlink | hash-link | permalink | skip-link | linenos | backrefs | mw-editsection | navbox
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FRAME_NAMES = re.compile(r"(?:page[-_]?)?(?:header|footer)", re.IGNORECASE)
_NOTICE_NAMES = re.compile(
    r"(?:\w+[-_]+)*(danger|warning|caution|attention|important|error|note|tip|hint|info)"
)
_NOTICE_BOXES = frozenset(["admonition", "alert", "callout", "notice", "markdown-alert"])
_NOTE_LINK = re.compile(r"doc-noteref|footnote-ref|sdfootnoteanc|#_(?:ftn|edn)\d")
_HIDDEN = re.compile(r"display:\s*none")
_ANCHOR_MARK = re.compile(r"[\s#¶§🔗↩\u200b\ufe0e\ue000-\uf8ff]*")


def content_of(soup: BeautifulSoup) -> Tag:
    """The element that holds the content. Boilerplate is removed from the soup in place."""
    mains = [main for main in soup.select("main, [role=main]") if main.get_text(strip=True)]
    root = mains[0] if mains else soup
    half = len(root.get_text()) / 2
    for tag in root.find_all(True):
        if tag.decomposed:
            continue
        if _is_note_link(tag):
            tag.clear(decompose=True)  # To remove it would search all its siblings.
        elif _is_boilerplate(tag, half):
            tag.decompose()
    return root


def notice_kind(tag: Tag) -> str | None:
    """The kind of notice box that the element is, such as "warning", or None."""
    if tag.name not in ("div", "aside", "section", "blockquote", "details", "p"):
        return None
    classes = [name.lower() for name in tag.get_attribute_list("class")]
    boxed = not _NOTICE_BOXES.isdisjoint(classes)
    kinds = (_NOTICE_NAMES.fullmatch(name) for name in classes)
    # "product-info" is no notice, but "alert alert-info" is one.
    named = (kind[1] for kind in kinds if kind and (boxed or kind[0] == kind[1] != "info"))
    return next(named, "note" if boxed else None)


def _is_boilerplate(tag: Tag, half: float) -> bool:
    if tag.name in _NEVER_READ or tag.get("role") in _SITE_ROLES:
        return True
    if tag.name == "a" and "#" in str(tag.get("href")) and _ANCHOR_MARK.fullmatch(tag.get_text()):
        return True
    if tag.name in ("html", "body") or notice_kind(tag) or tag.get("role") == "tabpanel":
        return False
    # A wrapper may be named for the sidebar that it makes room for, or be shown by a script.
    return _looks_like_boilerplate(tag) and (len(tag.get_text()) <= half or _is_links(tag))


def _is_note_link(tag: Tag) -> bool:
    """Whether the element is a footnote's mark, whose digits would join the number before it."""
    if tag.name == "sup":
        is_linked = tag.find("a", recursive=False) or (tag.parent and tag.parent.name == "a")
        is_mark = is_linked and len(tag.get_text(strip=True)) < 6 and "#" in _address(tag)
        return bool(is_mark) or "reference" in tag.get_attribute_list("class")
    names = " ".join([*tag.get_attribute_list("class"), str(tag.get("role"))])
    return tag.name == "a" and bool(_NOTE_LINK.search(f"{names} {tag.get('href')}"))


def _address(mark: Tag) -> str:
    link = mark.find("a", recursive=False) or mark.parent
    return str(link.get("href")) if isinstance(link, Tag) else ""


def _looks_like_boilerplate(tag: Tag) -> bool:
    if tag.has_attr("hidden") or _HIDDEN.search(str(tag.get("style"))):
        return True
    names = list(tag.get_attribute_list("class"))
    # A section's id comes from its heading, which may well be "Menu" or "Navigation".
    if tag.name in ("div", "ul", "table", "td") and "section" not in names:
        names.append(str(tag.get("id")))
    if any(map(_SITE_NAMES.fullmatch, names)):
        return True
    if tag.name in ("header", "footer", "aside") or any(map(_FRAME_NAMES.fullmatch, names)):
        if tag.name == "tr" or (tag.find("h1") and not tag.find(["nav", "a"])):
            return False
        inside = tag.find_parent(["article", "section", "main", "blockquote", "table"])
        return _is_links(tag) or not (inside or "footnote" in " ".join(names))
    return tag.name in ("ul", "ol") and _is_links(tag, 'a[href^="#"]')


def _is_links(tag: Tag, links: str = "a") -> bool:
    linked = sum(len(link.get_text(strip=True)) for link in tag.select(links))
    return linked > 0.8 * len(tag.get_text(strip=True)) and not tag.find("h1")
