"""Small things that every parser must write the same way."""

import re

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_NUMBER = re.compile(r"[-+−\d, ]+")


def superscript(text: str) -> str:
    """Left on the line, a power or a footnote's mark would turn 10³ into 103."""
    return text.translate(_RAISED) if _NUMBER.fullmatch(text) else text


def one_line(text: str) -> str:
    """No-break spaces stay, since they hold the digits of a French number together."""
    return re.sub(r"[ \t\r\n\f\v]+", " ", text).strip()


def heading(level: int, text: str) -> str:
    return f"{'#' * min(level, 6)} {one_line(text)}"


def paragraph(text: str) -> str:
    """So that prose which begins like a heading or a fence is not read as one."""
    return re.sub(r"(?m)^(?=#{1,6}\s|```|~~~|<!--|<script|<style)", r"\\", text)


def fenced(code: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall(r"`+", code)), default=0))
    return f"{fence}\n{code}\n{fence}"
