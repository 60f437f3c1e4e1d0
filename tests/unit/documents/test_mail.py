from email.message import EmailMessage

import pytest
from support.meaning import assert_twins
from support.office_files import workbook

from groundwire_contracts import Unread
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents import source_text


def mail(subject, body, **options):
    message = EmailMessage()
    message["Subject"], message["From"] = subject, "Zoé <zoe@example.com>"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-15"])
@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
def test_a_message_in_any_encoding(read, charset, cte):
    message = mail("Café", "The fee is 85 €.", charset=charset, cte=cte)
    message["Date"] = "Tue, 04 Mar 2025 10:00:00 +0000"
    document = read(message.as_bytes(), "a.eml")
    assert document.text == (
        "# Café\n\nFrom: Zoé (zoe@example.com)\nDate: 2025-03-04 10:00 UTC\n\nThe fee is 85 €.\n"
    )
    assert_twins(document.text, "The fee is 85 €.", "The fee is 58 €.")


def test_attachments_are_documents_or_are_named():
    message = mail("Stock", "See the files.")
    sheet = workbook(["Item", "Price"], ["Nuts", "$5"], ["Bolts", "$7"])
    for name, data in [("a.xlsx", sheet), ("a.xlsx", sheet), ("b.zip", b"PK\3\4"), ("c.pdf", b"x")]:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    message.add_attachment(b"\x89PNG", "image", "png", disposition="inline")
    message.add_attachment(mail("Earlier", "It was late."))
    first, *_, body = documents = source_text(message.as_bytes(), "a.eml", max_bytes=10**6)
    assert [document.id for document in documents] == ["a.xlsx", "a.xlsx (2)", "message.eml", None]
    assert body.unread == (Unread(kind="attachment", where="b.zip, c.pdf"),)
    assert_twins(first.text, "The price of nuts is $5.", "The price of nuts is $7.")


def test_messages_inside_messages_end():
    message = mail("First", "Text.")
    for _ in range(9):
        inner, message = message, mail("Forwarded", "Text.")
        message.add_attachment(inner)
    documents = source_text(message.as_bytes(), "a.eml", max_bytes=10**6)
    assert len(documents) == 4
    assert documents[0].unread == (Unread(kind="attachment", where="message.eml"),)


def test_a_file_that_is_no_message_is_refused(read):
    with pytest.raises(InvalidRequestError, match=r"a\.eml is corrupt"):
        read("Only text.", "a.eml")
