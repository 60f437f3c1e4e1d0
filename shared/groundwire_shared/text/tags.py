"""The parts of an answer that are not meant for the reader: thinking, and wrapping tags."""

import re

from groundwire_shared.text.sentences import Range, trim

_THINKING = "think|thinking|thought|reasoning|scratchpad"
_TAG = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*`"
    r"|<(?P<closes>/?)(?P<name>[A-Za-z][\w-]{0,40})(?: [^<>\n]{0,200})?>",
    re.DOTALL,
)
_INLINE = re.compile(r"[abius]|em|strong|su[bp]|code|span|kbd|mark|small")


def thinking_in(answer: str) -> list[Range]:
    """The blocks of thinking, with their tags. Some servers leave out the opening tag."""
    blocks: list[Range] = []
    opened = None
    for tag in _TAG.finditer(answer):
        if not re.fullmatch(_THINKING, tag["name"] or "", re.IGNORECASE):
            continue
        if not tag["closes"]:
            opened = tag.start() if opened is None else opened
        elif opened is not None or not blocks:
            blocks.append(trim(answer, opened or 0, tag.end()))
            opened = None
    # A block that is never closed is thinking only where a model would put it.
    is_cut_short = opened is not None and not answer[:opened].strip()
    return [*blocks, trim(answer, 0, len(answer))] if is_cut_short else blocks


def spoken_part(answer: str) -> str:
    """The answer with line breaks for its thinking and its tags, so that offsets still hold."""
    for start, end in thinking_in(answer):
        answer = answer[:start] + "\n" * (end - start) + answer[end:]
    closed = {tag["name"] for tag in _TAG.finditer(answer) if tag["closes"]}
    wrapping = {name for name in closed if not _INLINE.fullmatch(name)}
    return _TAG.sub(lambda tag: "\n" * len(tag[0]) if tag["name"] in wrapping else tag[0], answer)
