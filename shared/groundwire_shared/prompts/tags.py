"""Renders a prompt's data as XML-style tags, escaped so that no text can pass for a tag."""

from typing import ClassVar
from xml.sax.saxutils import escape

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    """The input of a prompt. Each field becomes a tag, and `id` becomes an attribute."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    tag: ClassVar[str]


def render(data: Data) -> str:
    number = getattr(data, "id", None)
    opening = data.tag if number is None else f'{data.tag} id="{number}"'
    return f"<{opening}>\n{render_fields(data)}\n</{data.tag}>"


def render_fields(data: Data) -> str:
    """The fields as tags, without the empty ones."""
    return "\n".join(
        render(item) if isinstance(item, Data) else f"<{name}>{escape(item)}</{name}>"
        for name, value in data
        if name != "id"
        for item in (value if isinstance(value, list) else [value])
        if item
    )
