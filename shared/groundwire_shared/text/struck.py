"""Text that is struck out in Markdown. It stays in the file, so it is blanked and not removed."""

import re

_STRUCK = re.compile(
    r"""
      (?P<code>^[ ]*+```[^`\n]*+\n(?:[^`]++|`(?!``))*+``` | `[^`\n]++`)
    | \{--(?:(?!--\}|\{--).)*+--\} | \{~~[^~]*+~> | ~~\}                     # CriticMarkup
    | (?<![~\\])~~(?=[^\s~])(?:[^~\n]++|~(?!~)|\n(?![ \t\r]*+\n))++(?<=\S)~~(?!~)
    | <(?P<tag>del|s|strike)(?:\s[^<>]*+)?>(?:(?!</?(?P=tag)\b).)*+</(?P=tag)>
    | <span\s(?=[^<>]*?line-through)[^<>]*+>(?:(?!</?span\b).)*+</span>
    | (?:[^\n]\u0336)++                                                      # a combining stroke
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_SIGNS = ("~~", "{--", "</del>", "</s>", "</strike>", "line-through", "\u0336")
_NOT_LAYOUT = re.compile(r"[^\r\n\f|]")


def blank_struck(text: str) -> str:
    """The text with spaces for what is struck out, so that offsets, lines and cells still hold."""
    if not any(sign in text for sign in _SIGNS):
        return text
    return _STRUCK.sub(lambda found: found["code"] or _NOT_LAYOUT.sub(" ", found[0]), text)
