"""Markup that a reader does not see: images, addresses, tags and front matter."""

import html
import re

from groundwire_shared.text.aligned import plain_text, scripts_read
from groundwire_shared.text.struck import blank_struck

LONGEST_LABEL = 300

_ADDRESS = r"""\((?:[^()\n]++|\([^()\n]*+\))*+\)"""
# A bare <word> that HTML does not know is a placeholder or a key, such as <serial> or <Enter>.
_TAG = r"""
  </[A-Za-z][\w.-]*+> | <[A-Za-z][\w.-]*+(?:\s[^<>=]*+=[^<>]*+|\s?/)>
| <(?i:[abiupq]|br|hr|em|h\d|[uod]l|li|d[dt]|t[dhr]|su[bp]|kbd|code|pre|div|span|strong|small|mark
  | center|table|thead|tbody|details|summary|figure|figcaption|blockquote|section|Tabs)>
"""
_UNREAD = re.compile(
    rf"""
      (?P<kept>`[^`\n]++` | <su[bp]>[^<>]{{1,20}}</su[bp]>)
    | !\[[^\[\]\n]*+\](?:{_ADDRESS}|\[[^\[\]\n]*+\])(?:\{{[^{{}}\n]*+\}})?  # an image
    | (?<=\]){_ADDRESS}
    | ^\[[^\[\]^\n]++\]:\ ++<?(?:\w++:|[./\#])\S++(?:\ "[^"\n]*+")?(?=\r?$)  # a link's address
    | ^import\ [^\n]{{1,200}}\ from\ ["'][^\n]++                             # MDX
    | <!--(?:(?!-->|<!--).)*+--> | {_TAG}
    | -{{3,}}+ | ={{3,}}+ | _{{3,}}+
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_READABLE = re.compile(r"[^\s!-/:-@\[-`{-~]")
_FRONT_MATTER = re.compile(
    r"""(---|\+\+\+)[ \t]*\r?\n(?:\#.*\n|[ \t\r]*\n)*+[\w"'-]+[ \t]*[:=].*\n
        (?:.*\n){0,200}?(?:\1|\.\.\.)[ \t]*(?:\r?\n|\Z)""",
    re.VERBOSE,
)
_INLINE_TAG = re.compile(
    r"</?(?:a|abbr|b|br|code|em|h\d|i|img|small|span|strong|su[bp]|u)\b[^<>]*+>", re.IGNORECASE
)
_IMAGE_OR_ANCHOR = re.compile(rf"!\[[^\[\]]*+\]{_ADDRESS}|\{{:? ?#[^{{}}]*+\}}|(?<=\s)#++\s*+$")


def blank_markup(text: str) -> str:
    """The text with spaces for images, addresses, tags, rules and struck text, so offsets hold."""
    return _UNREAD.sub(lambda found: found["kept"] or " " * len(found[0]), blank_struck(text))


def readable_size(blanked: str) -> int:
    """The length of a text without extra spaces, or zero if it is only punctuation."""
    return len(" ".join(blanked.split())) if _READABLE.search(blanked) else 0


def front_matter(text: str) -> str:
    found = _FRONT_MATTER.match(text)
    return found[0] if found else ""


def label(heading: str) -> str:
    """A title or a heading as plain text on one line."""
    bare = _INLINE_TAG.sub("", scripts_read(_IMAGE_OR_ANCHOR.sub("", blank_struck(heading)), "", 0))
    return " ".join(html.unescape(plain_text(bare, 0, len(bare))).split())[:LONGEST_LABEL]
