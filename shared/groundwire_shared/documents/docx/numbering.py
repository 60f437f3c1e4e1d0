"""The numbers that Word shows before list items and headings. The file does not store them."""

import re

from groundwire_shared.documents.docx.package import Element, number, value

_ROMAN = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_ROMAN |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}
_LEVELS = 9


class Numbering:
    """Counts list items. Lists that share a definition share its counters, unless they restart."""

    def __init__(self, numbering: Element) -> None:
        self._lists = {item.get("numId"): item for item in numbering.iterfind("num")}
        self._definitions = {
            item.get("abstractNumId"): item for item in numbering.iterfind("abstractNum")
        }
        self._linked = {value(item, "styleLink"): item for item in self._definitions.values()}
        self._counters: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[int, int]] = set()

    def next_label(self, list_id: int, level: int) -> str | None:
        """The next item's label, such as "3." or "2.1", "-" for a bullet, or None for no label."""
        instance = self._lists.get(str(list_id))
        if instance is None or level >= _LEVELS:
            return None
        levels = [self._level(instance, depth) for depth in range(level + 1)]
        counters = self._counters.setdefault(value(instance, "abstractNumId"), {})
        restart = number(instance, f"lvlOverride[@ilvl='{level}']/startOverride")
        if restart is not None and (list_id, level) not in self._begun:
            counters[level] = restart - 1
        self._begun.add((list_id, level))
        for depth, form in enumerate(levels):
            start = number(form, "start")
            counters.setdefault(depth, (1 if start is None else start) - (depth == level))
        counters[level] += 1
        for deeper in range(level + 1, _LEVELS):
            counters.pop(deeper, None)
        if value(levels[-1], "numFmt") == "bullet":
            return "-"
        shown = {
            f"%{depth + 1}": _format_number(counters[depth], value(form, "numFmt"))
            for depth, form in enumerate(levels)
        }
        pattern = value(levels[-1], "lvlText") or ""
        return re.sub(r"%\d", lambda slot: shown.get(slot[0], ""), pattern).strip() or None

    def _level(self, instance: Element, level: int) -> Element | None:
        if (own := instance.find(f"lvlOverride[@ilvl='{level}']/lvl")) is not None:
            return own
        definition = self._definitions.get(value(instance, "abstractNumId"))
        if link := value(definition, "numStyleLink"):
            definition = self._linked.get(link)
        return None if definition is None else definition.find(f"lvl[@ilvl='{level}']")


def _format_number(count: int, form: str | None) -> str:
    if form == "none":
        return ""
    if not form or not form.endswith(("Letter", "Roman")) or not 0 < count < 4000:
        return str(count)
    if form.endswith("Letter"):
        rounds, letter = divmod(count - 1, 26)
        text = chr(ord("a") + letter) * (rounds + 1)
    else:
        text = ""
        for worth, letters in _ROMAN.items():
            times, count = divmod(count, worth)
            text += letters * times
    return text.upper() if form.startswith("upper") else text
