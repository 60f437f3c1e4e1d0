"""Finds inline code, flags and identifiers that no source has.

A model cannot be trusted with these: it reads `--preview` as a paraphrase of `--dry-run`.
"""

import re
from collections.abc import Iterator

from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.quantities import Value

_INLINE = re.compile(r"`([^`\n]+)`")
_FLAG = r"--[A-Za-z][\w-]*"
_IN_PROSE = re.compile(
    rf"(?<![\w/.@=#?&-])(?:{_FLAG}|[A-Za-z]\w*(?:\.\w+)*(?=\(\))|[A-Z]+(?:_[A-Z]+)+\b)"
)
_IN_CODE = re.compile(
    rf"""(?<![\w/.<{{$~:-])(?:{_FLAG}|-[A-Za-z]\b|(?:/[\w.-]+)+|[A-Za-z_][\w-]*)|(?<=\w\.)[A-Za-z_]\w*"""
)
_ARGUMENT = re.compile(r"""(["']).*?\1|(?<==)\S+|\S+://\S+|\S+@\S+""")
_IS_NAME = re.compile(r"^[-/]|_|[a-z][A-Z]")
_COMMON = ("true", "false", "null", "none")


def invented_code(pair: ClaimPair) -> list[Value]:
    """The claim's code tokens that no source or user message has, with offsets into its text."""
    found = list(_code_in(pair.statement.text))
    said = (turn.text for turn in pair.index.turns if turn.role == "user")
    texts = [*(source.text for source in pair.index.sources), *said] if found else []
    return [value for value in found if not any(_has(value.text, text) for text in texts)]


def _code_in(text: str) -> Iterator[Value]:
    for span in _INLINE.finditer(text):
        code = _ARGUMENT.sub(lambda argument: " " * len(argument[0]), span[1])
        for at, token in enumerate(_IN_CODE.finditer(code)):
            # A plain word further on may be the user's own file or value.
            is_member = code[token.start() - 1 : token.start()] == "." and " " not in code
            is_call = code[token.end() : token.end() + 1] == "("
            is_name = at == 0 or is_member or is_call or _IS_NAME.search(token[0])
            if is_name and token[0].lower() not in _COMMON:
                start = span.start(1) + token.start()
                yield Value("identifier", start, start + len(token[0]), token[0])
    for token in _IN_PROSE.finditer(_INLINE.sub(lambda span: " " * len(span[0]), text)):
        yield Value("identifier", *token.span(), token[0])


def _has(code: str, text: str) -> bool:
    """Whether the text has this code token. The path `/orders/7` matches `/orders/{id}`."""
    pattern = re.sub(r"/[\w\\-]*\d[\w\\-]*$", r"/[^/\\s]+", re.escape(code))
    before = "" if code[0] == "/" else r"(?<![\w])" if code[0] != "-" else r"(?<![\w-])"
    flags = re.NOFLAG if code[0] == "-" else re.IGNORECASE
    return bool(
        re.search(
            rf"{before}{pattern}(?![\w]|(?<=\w)-\w)"
            if code[0] in "-/"
            else rf"{before}{pattern}(?!\w)",
            text,
            flags,
        )
    )
