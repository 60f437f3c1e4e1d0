"""Markdown fragments that every parser writes the same way."""

import re


def one_line(text: str) -> str:
    """The text on one line. No-break spaces stay, because they can group a number's digits."""
    return re.sub(r"[ \t\r\n\f\v]+", " ", text).strip()


def heading(level: int, text: str) -> str:
    return f"{'#' * min(level, 6)} {one_line(text)}"


def paragraph(text: str) -> str:
    """The text, escaped where a line would be read as a heading, a fence or HTML."""
    return re.sub(r"(?m)^(?=#{1,6}\s|```|~~~|<!--|<script|<style)", r"\\", text)


def fenced(code: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall(r"`+", code)), default=0))
    return f"{fence}\n{code}\n{fence}"
