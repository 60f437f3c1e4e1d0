"""An e-mail message as Markdown, and the files that are attached to it."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from typing import Any, NamedTuple, cast

from groundwire_contracts.errors import InvalidRequestError
from groundwire_contracts.internal.messages import Message
from groundwire_shared.documents.document import Converted
from groundwire_shared.documents.encoding import decode
from groundwire_shared.documents.html.reader import html_to_markdown
from groundwire_shared.documents.typography import heading, one_line
from groundwire_shared.lang import english

_HEADERS = ("From", "To", "Cc", "Date")
_LONGEST_HEADER = 4000
"""The standard parser takes more than linear time on a header."""
_SIGNATURES = ("pkcs7-signature", "x-pkcs7-signature", "pgp-signature")


class _Policy(policy.EmailPolicy):
    """The standard policy, with a limit on a header's length."""

    def header_fetch_parse(self, name: str, value: str) -> Any:
        return super().header_fetch_parse(name, value[:_LONGEST_HEADER].rstrip())


class Attachment(NamedTuple):
    """An attached file, or a forwarded message."""

    name: str
    data: bytes


def read_mail(data: bytes, name: str) -> tuple[Converted, list[Attachment]]:
    try:
        parsed = message_from_bytes(data.removeprefix(BOM_UTF8), policy=_Policy())
        message = cast(EmailMessage, parsed)
        if not any(header in message for header in (*_HEADERS, "Subject")):
            raise InvalidRequestError(english("files.corrupt", name=name, format="EML"))
        parts = list(_leaves(message))
        bodies = [_body(part, name) for part in parts if _is_body(part)]
        attachments = [_attachment(part) for part in parts if _is_attached(part)]
        opening, subject = _opening(message), one_line(str(message.get("Subject", "")))
    except (InvalidRequestError, RecursionError):
        raise
    except Exception as error:  # On a damaged header, the parser fails in any way at all.
        detail = str(error)[:100] or Message.of("files.unparsable")
        raise InvalidRequestError(
            english("files.corrupt_as", name=name, format="EML", detail=detail)
        ) from None
    texts = [heading(1, subject) if subject else "", opening, *(b.text.strip() for b in bodies)]
    unread = next((body.unread for body in bodies if body.unread), ())
    return Converted("\n\n".join(filter(None, texts)) + "\n", subject, unread), attachments


def _opening(message: EmailMessage) -> str:
    lines = []
    for header in filter(message.__contains__, _HEADERS):
        sent = getattr(message[header], "datetime", None)
        # In angle brackets, an address would be taken for markup.
        value = re.sub(r"<([^<>]*)>", r"(\1)", one_line(str(message[header])))
        lines.append(f"{header}: {f'{sent:%Y-%m-%d %H:%M %Z}'.strip() if sent else value}")
    return "\n".join(lines)


def _leaves(part: MIMEPart) -> Iterator[MIMEPart]:
    """The parts that have content. Of alternatives, only HTML can show what is struck out."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_leaves(child)) for child in part.iter_parts()]
    if part.get_content_subtype() == "alternative":
        kinds = [{leaf.get_content_type() for leaf in leaves} for leaves in children]
        if any("text/html" in own for own in kinds):
            children = [c for c, own in zip(children, kinds, strict=True) if own != {"text/plain"}]
    for leaves in children:
        yield from leaves


def _is_body(part: MIMEPart) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not (part.is_attachment() or part.get_filename())


def _is_attached(part: MIMEPart) -> bool:
    """Whether the part is a file of its own, and not a logo in the text or a signature."""
    is_inline = part.get_content_maintype() == "image" and not part.is_attachment()
    return not (_is_body(part) or is_inline or part.get_content_subtype() in _SIGNATURES)


def _body(part: MIMEPart, name: str) -> Converted:
    data = _bytes(part)
    try:
        text = data.decode(part.get_content_charset() or "ascii")
    except (LookupError, ValueError):
        text = decode(data, name)
    if part.get_content_subtype() == "html":
        return html_to_markdown(text)
    text = text.replace("\r\n", "\n").replace("\f", "\n")
    if str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!\n--) \n(?![>\n])", joint, text)
    return Converted(text)


def _attachment(part: MIMEPart) -> Attachment:
    if part.get_content_type() == "message/rfc822":
        name = one_line(part.get_filename() or "message")[:200].removesuffix(".eml")
        verbatim = _Policy(refold_source="none")
        return Attachment(f"{name}.eml", part.get_content().as_bytes(policy=verbatim))
    return Attachment(one_line(part.get_filename() or part.get_content_type())[:200], _bytes(part))


def _bytes(part: MIMEPart) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""
