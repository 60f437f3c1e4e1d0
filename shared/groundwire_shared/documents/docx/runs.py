"""The text of a paragraph's runs, with the values of its form fields."""

import re
from collections.abc import Iterator

from groundwire_shared.documents.docx.package import Element, is_on, number, outermost, value
from groundwire_shared.documents.docx.styles import Styles
from groundwire_shared.documents.runs import Run, Setting, joined
from groundwire_shared.documents.symbols import in_unicode
from groundwire_shared.text.tick_boxes import TICKED, UNTICKED

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ALIGNMENTS: dict[str | None, Setting] = {"superscript": "raised", "subscript": "lowered"}
_LONGEST_SHIFTED = 6
_RAISED, _LOWERED = 4, -2
"""How far text is moved off its line to be a superscript or a subscript, in half points."""


def paragraph_text(paragraph: Element, styles: Styles) -> str:
    style, holders = value(paragraph, "pPr/pStyle"), outermost(paragraph, "r", "oMath")
    return joined(run for holder in holders for run in _runs(holder, style, styles) if run.text)


def _runs(run: Element, paragraph_style: str | None, styles: Styles) -> Iterator[Run]:
    if run.tag == "oMath":
        yield from _equation(run)
        return

    def holder(name: str) -> Element | None:
        return styles.run_properties(run, paragraph_style, name)

    if is_on(holder("vanish"), "vanish"):
        return
    fonts = run.find("rPr/rFonts")
    text = "".join(
        _characters(child, "" if fonts is None else fonts.get("ascii", "")) for child in run
    )
    if any(is_on(holder(name), name) for name in ("strike", "dstrike")):
        yield Run(text, "struck")
    else:
        yield Run(text, _ALIGNMENTS.get(value(holder("vertAlign"), "vertAlign")) or _shifted(run))


def _shifted(run: Element) -> Setting:
    """The setting of a short text that is moved off its line, as LibreOffice may write it."""
    shift = value(run, "rPr/position") or ""
    if len(run.findtext("t", "")) > _LONGEST_SHIFTED or not re.fullmatch(r"-?\d{1,3}", shift):
        return "plain"
    return "raised" if int(shift) >= _RAISED else "lowered" if int(shift) <= _LOWERED else "plain"


def _equation(equation: Element) -> Iterator[Run]:
    for part in equation:
        if part.tag in ("sup", "sub"):
            yield Run(joined(_equation(part)), "raised" if part.tag == "sup" else "lowered")
        elif part.tag == "t":
            yield Run(part.text or "")
        else:
            yield from [Run("/")] * (part.tag == "den")
            yield from _equation(part)


def _characters(element: Element, font: str) -> str:
    if element.tag == "t":
        return in_unicode(element.text or "", font)
    if element.tag == "sym":
        return _symbol(element)
    if element.tag == "fldChar":
        return _field_value(element)
    return _CHARACTERS.get(str(element.tag), "")


def _symbol(element: Element) -> str:
    try:
        character = chr(int(element.get("char", ""), 16))
    except (ValueError, OverflowError):
        return "\ufffd"
    shown = in_unicode(character, element.get("font", "Symbol"))
    return shown if shown.isprintable() else "\ufffd"


def _field_value(field: Element) -> str:
    """The value of a legacy tick box or drop-down list, which no run spells out."""
    if (box := field.find("ffData/checkBox")) is not None:
        state = "default" if box.find("checked") is None else "checked"
        return f" {TICKED if is_on(box, state) else UNTICKED} "
    entries = field.findall("ffData/ddList/listEntry")
    chosen = number(field, "ffData/ddList/result") or 0
    return entries[chosen].get("val", "") if chosen < len(entries) else ""
