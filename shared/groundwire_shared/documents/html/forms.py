"""Replaces a form's controls with the values that they show."""

from itertools import islice

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from groundwire_shared.text.tick_boxes import TICKED, UNTICKED

_NO_VALUE = ("hidden", "password", "submit", "reset", "button", "image", "file", "search")


def show_values(soup: BeautifulSoup) -> None:
    controls = soup.select("input, select, textarea, [role=checkbox], [role=radio], [role=switch]")
    labels = {str(label["for"]): label for label in soup.select("label[for]")} if controls else {}
    for control in controls:
        if control.name in ("input", "select", "textarea"):
            _show(control, labels.pop(str(control.get("id")), None))
        else:
            control.insert(0, f" {TICKED if control.get('aria-checked') == 'true' else UNTICKED} ")


def _show(control: Tag, label: Tag | None) -> None:
    kind = str(control.get("type", "")).lower()
    if kind in ("checkbox", "radio"):
        value = TICKED if control.has_attr("checked") else UNTICKED
        # Wherever the page draws the box, it is written before its own label.
        if own := label or control.find_parent("label"):
            is_apart = own.find_parent(["td", "th"]) is not control.find_parent(["td", "th"])
            if not is_apart and not own.get_text().rstrip().endswith((":", "?")):
                own.insert(0, f" {value} ")
                value = ""
    else:
        value = "" if kind in _NO_VALUE else _value(control)
        nearby = (e for e in islice(control.previous_elements, 8) if isinstance(e, NavigableString))
        before = next((text for text in nearby if text.strip()), None)
        is_labelled = before is not None and before.parent and before.parent.name == "label"
        if value and before and is_labelled and before.strip()[-1].isalnum():
            before.replace_with(f"{before.rstrip()}:")
    control.name, control.string = "span", f" {value} "
    control.attrs = {key: control[key] for key in ("hidden", "style") if control.has_attr(key)}


def _value(control: Tag) -> str:
    if control.name == "select":
        # With nothing selected, a browser shows the first option, which nobody chose.
        chosen = (o for o in control.find_all("option", selected=True) if o.get("value") != "")
        return ", ".join(option.get_text(strip=True) for option in chosen)
    return control.get_text() if control.name == "textarea" else str(control.get("value", ""))
