"""Converts reStructuredText by way of HTML. Files that it includes or embeds are not opened."""

import re
from collections.abc import Callable, Iterable
from textwrap import dedent
from typing import Any, TypeVar, cast

from docutils import nodes
from docutils.core import publish_doctree, publish_from_doctree
from docutils.parsers.rst import Parser
from docutils.parsers.rst.states import Inliner
from docutils.readers.standalone import Reader
from docutils.transforms import Transform
from docutils.transforms.misc import Transitions
from docutils.utils import escape2null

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
_ROLE = re.compile(r":[\w:.+-]+:`~?(.*?)(?:(?<!\s)\s*<[^<>]*>)?`|`?(.*?)`?_{1,2}", re.DOTALL)
_CODE = ("code", "code-block", "sourcecode", "csv-table", "doctest", "testcode")
_NO_PROSE = re.compile(
    r"toctree|contents|index|raw|image|highlight|tabularcolumns|graphviz|auto\w+|\w*(module|include)"
)
_ERROR = 3
_LONGEST_WORD = 1000
_MOST_MARKS = 1000

Found = TypeVar("Found", bound=nodes.Element)


class _Reader(Reader):  # type: ignore[type-arg]
    """A reader that does not tidy horizontal rules, which is quadratic. They are dropped later."""

    def get_transforms(self) -> list[type[Transform]]:
        return [each for each in super().get_transforms() if each is not Transitions]


def _inliner() -> Inliner:
    """A reader of inline markup that takes linear time. docutils cannot run a subclass of it."""
    inliner: Any = Inliner()
    parse = inliner.parse

    def parse_if_plausible(text: str, *context: Any) -> Any:
        # docutils scans to the word's end from each sign in it, and to the text's from each mark.
        is_plausible = (
            max(map(len, text.split()), default=0) <= _LONGEST_WORD
            and sum(map(text.count, "*`|_")) <= _MOST_MARKS
        )
        return parse(text, *context) if is_plausible else ([nodes.Text(escape2null(text))], [])

    inliner.parse = parse_if_plausible
    # This finds bare addresses, slowly, to make links that would be dropped.
    inliner.implicit_inline = lambda text, _: [nodes.Text(text)] if text else []
    return cast(Inliner, inliner)


def read_rst(text: str) -> Converted:
    # docutils gives up on a document that has one line over its limit.
    settings = _SETTINGS | {"line_length_limit": max(10_000, *map(len, text.split("\n"))) * 8}
    tree = _parse(text, settings)
    page: Any = publish_from_doctree(tree, writer="html5", settings_overrides=settings)
    return Converted(html_to_markdown(page).text)


def _parse(text: str, settings: dict[str, Any]) -> nodes.document:
    reader = _Reader(Parser(inliner=_inliner()))
    tree: nodes.document = publish_doctree(
        text, reader=reader, parser=reader.parser, settings_overrides=settings
    )
    tree.transform_messages.clear()
    for section in list(tree.findall(nodes.section)):
        if "system-messages" in section["classes"]:
            section.parent.remove(section)
    _replace(tree, nodes.system_message, lambda message: _recovered(message, settings))
    _replace(tree, nodes.problematic, lambda problem: [nodes.Text(_words_of(problem))])
    _replace(tree, nodes.image, lambda _: [nodes.inline()])  # The writer would open some of them.
    return tree


def _replace(
    tree: nodes.document, kind: type[Found], by: Callable[[Found], Iterable[nodes.Node]]
) -> None:
    """Replaces all nodes of a kind. Singly, each would be searched for among its siblings."""
    for parent in {id(node.parent): node.parent for node in tree.findall(kind)}.values():
        old = list(parent.children)
        parent.clear()
        for node in old:
            parent.extend(by(node) if isinstance(node, kind) else [node])


def _words_of(problem: nodes.problematic) -> str:
    role = _ROLE.fullmatch(problem.astext())
    return role[1] or role[2] or "" if role else problem.astext()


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
