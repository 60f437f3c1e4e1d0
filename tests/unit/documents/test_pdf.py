import pytest
from support.pdf_files import PICTURE, at, pdf

from groundwire_contracts import Unread
from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_shared.documents import chunk_document, source_text


def test_paragraphs_headings_and_lists(read) -> None:
    page = (
        at(50, 120, "Pump care", size=18)
        + at(50, 150, "The pump needs a thorough inspec-", "tion of its high-pressure and high-")
        + at(50, 174, "pressure parts.")
        + at(50, 200, "1. Open the valve, then wait for")
        + at(62, 212, "Green.", "• Slowly.")
        + at(50, 236, "2. Close it.")
    )
    (document,) = source_text(pdf(page), "wrong.txt", max_bytes=10_000)
    assert document.title == "Pump care"
    assert document.text == (
        "# Pump care\n\nThe pump needs a thorough inspection of its high-pressure and "
        "high-pressure parts.\n\n1. Open the valve, then wait for Green.\n   - Slowly.\n"
        "2. Close it.\n\f"
    )


@pytest.mark.parametrize("across", [False, True])
def test_two_columns_are_read_in_turn(read, across: bool) -> None:
    left = [
        "The first column starts here and",
        "then goes on for a little while",
        "until it has no room left, so",
    ]
    right = [
        "the second column takes over and",
        "carries the very same sentence",
        "all the way down to its end.",
    ]
    lines = [
        (x, 200 + 12 * n, line) for x, c in [(50, left), (320, right)] for n, line in enumerate(c)
    ]
    page = "".join(at(*line) for line in sorted(lines, key=lambda line: line[across]))
    assert read(pdf(page), "a.pdf").text == " ".join(left + right) + "\n\f"


def test_margins_are_left_out_and_pages_counted(read) -> None:
    bodies = [at(50, 200, "It goes"), at(50, 200, "on here."), "", at(50, 200, "End", size=16)]
    bodies[3] += at(50, 230, "The very last page of it.")
    pages = [
        at(50, 30, "Acme manual") + body + at(50, 780, f"Acme, page {number} of 4")
        for number, body in enumerate(bodies, start=1)
    ]
    document = read(pdf(*pages), "a.pdf")
    assert document.text == "It goes \fon here.\n\n\f\f\n# End\n\nThe very last page of it.\n\f"
    assert [chunk.page for chunk in chunk_document(document, "a.pdf")] == [1, 4]


@pytest.mark.parametrize("ruled", [False, True])
def test_a_table_goes_on_over_the_page(read, ruled: bool) -> None:
    def page(*rows: tuple[str, str]) -> str:
        return "".join(
            at(55, 214 + 20 * n, a)
            + at(155, 214 + 20 * n, b)
            + ruled * f"50 {580 - 20 * n} 100 20 re 150 {580 - 20 * n} 100 20 re S "
            for n, (a, b) in enumerate(rows)
        )

    first = page(("Model", "Load"), ("A", "1 kg"), ("B", "2 kg"))
    text = read(pdf(first, page(("Model", "Load"), ("C", "3 kg"), ("D", "4 kg"))), "a.pdf").text
    assert text == (
        "| Model | Load |\n| --- | --- |\n| A | 1 kg |\n| B | 2 kg |\f\n"
        "| C | 3 kg |\n| D | 4 kg |\n\f"
    )


def test_scanned_pages_are_named(read) -> None:
    document = read(pdf(PICTURE, at(50, 200, "Text."), PICTURE, PICTURE), "a.pdf")
    assert document.text == "\f\nText.\n\f\f\f"
    assert document.unread == (Unread(kind="scanned", where="1, 3-4"),)


def test_an_empty_password_opens(read) -> None:
    assert read(pdf(at(50, 200, "Text."), password=b""), "a.pdf").text == "Text.\n\f"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf(PICTURE), "scanned"),
        (pdf(""), "empty"),
        (pdf("", password=b"secret"), "locked"),
        (pdf("")[:60], "a corrupt PDF"),
    ],
    ids=["scanned", "empty", "locked", "corrupt"],
)
def test_refusals(read, data: bytes, cause: str) -> None:
    with pytest.raises(InvalidRequestError, match=rf"a\.pdf is {cause}"):
        read(data, "a.pdf")


def test_a_stream_is_not_unpacked_past_the_limit(read) -> None:
    with pytest.raises(LimitExceededError, match=r"a\.pdf unpacks to at least"):
        read(pdf(" " * 2_000_000), "a.pdf")
