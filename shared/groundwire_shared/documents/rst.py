"""Converts reStructuredText by way of HTML. Files that it includes or embeds are not opened."""

import re
from textwrap import dedent
from typing import Any

from docutils import nodes
from docutils.core import publish_doctree, publish_from_doctree

from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.html.reader import html_to_markdown

_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "embed_stylesheet": False,
    "stylesheet_path": [],
    # Errors stay in the tree, unprinted, since they hold the text that was not understood.
    "report_level": 1,
    "halt_level": 5,
    "warning_stream": False,
    "traceback": True,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "initial_header_level": 1,
    "footnote_backlinks": False,
    "strip_comments": True,
    "syntax_highlight": "none",
    "math_output": "latex",
    "output_encoding": "unicode",
}
_DIRECTIVE = re.compile(r"\.\. +([\w:.+-]+?) ?::(.*)((?:\n +:[\w -]+:(?: .*)?(?=\n|$))*)")
_ROLE = re.compile(r":[\w:.+-]+:`~?(.*?)(?:\s*<[^<>]*>)?`|`?(.*?)`?_{1,2}", re.DOTALL)
_CODE = ("code", "code-block", "sourcecode", "csv-table", "doctest", "testcode")
_NO_PROSE = re.compile(
    r"toctree|contents|index|raw|image|highlight|tabularcolumns|graphviz|auto\w+|\w*(module|include)"
)
_ERROR = 3


def read_rst(text: str) -> Converted:
    # docutils gives up on a document that has one line over its limit.
    settings = _SETTINGS | {"line_length_limit": max(10_000, *map(len, text.split("\n"))) * 8}
    tree = _parse(text, settings)
    page: Any = publish_from_doctree(tree, writer="html5", settings_overrides=settings)
    return Converted(html_to_markdown(page).text)


def _parse(text: str, settings: dict[str, Any]) -> nodes.document:
    tree: nodes.document = publish_doctree(text, settings_overrides=settings)
    tree.transform_messages.clear()
    for section in list(tree.findall(nodes.section)):
        if "system-messages" in section["classes"]:
            section.parent.remove(section)
    for message in list(tree.findall(nodes.system_message)):
        message.parent.replace(message, _recovered(message, settings))
    for problem in list(tree.findall(nodes.problematic)):
        role = _ROLE.fullmatch(problem.astext())
        words = role[1] or role[2] or "" if role else problem.astext()
        problem.parent.replace(problem, nodes.Text(words))
    for image in list(tree.findall(nodes.image)):  # The writer would open some of them.
        image.parent.replace(image, nodes.inline())
    return tree


def _recovered(message: nodes.system_message, settings: dict[str, Any]) -> list[nodes.Node]:
    """The content of what docutils could not read, which is mostly Sphinx's directives."""
    source = message.next_node(nodes.literal_block)
    if source is None or message["level"] < _ERROR:
        return []
    directive = _DIRECTIVE.match(source.astext())
    if directive is None:
        return [nodes.literal_block(text=source.astext())]
    kind, argument = directive[1].lower(), directive[2].strip()
    body = dedent(source.astext()[directive.end() :]).removeprefix("\n")
    if kind in _CODE:
        return [nodes.literal_block(text=body)]
    if _NO_PROSE.fullmatch(kind):
        return []
    opening = f"{kind.capitalize()}: {argument}" if argument and kind != "only" else ""
    return list(_parse(f"{opening}\n{body}", settings).children)
