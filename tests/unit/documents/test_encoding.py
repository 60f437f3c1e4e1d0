import gzip
import io
import os
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundwire_contracts.errors import InvalidRequestError, LimitExceededError
from groundwire_shared.documents import decode, read_text

FRENCH = "L’été, le «\xa0café\xa0» créé à Nîmes coûte 3\xa0€.\r\nŒuvre où il fait 20 °C…\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(encoding: str) -> None:
    text = FRENCH + "Привет 😀"
    assert decode(f"\ufeff{text}".encode(encoding), "a.txt") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [FRENCH, "à", "", "Größe: 5 m², São João, ¿qué?", "“ÉTÉ”"])
def test_western_text_needs_no_mark(text: str, encoding: str) -> None:
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("В отеле сорок номеров.", "cp1251"),
        ("В отеле сорок номеров.", "koi8-r"),
        ("ホテルには40室あります", "shift_jis"),
        ("酒店有四十个房间", "gbk"),
        ("Recepcja była zamknięta", "cp1250"),
        ("Hotel má dvě patra a čtyřicet lůžek", "cp1250"),
        ("Le café est fermé.", "mac_roman"),
        ("Le café est fermé.", "cp850"),
    ],
)
def test_another_legacy_encoding_is_refused(text: str, encoding: str) -> None:
    with pytest.raises(InvalidRequestError, match=r"a\.txt .* save it as UTF-8"):
        decode(text.encode(encoding), "a.txt")


@pytest.mark.parametrize("good", ["café", "It’s", "œuf", "5 €", "ok ✅", "😀", "µm", "○", "Λ"])
def test_one_bad_byte_does_not_turn_utf8_into_mojibake(good: str) -> None:
    with pytest.raises(InvalidRequestError, match="byte 0xe9 on line 2"):
        decode(good.encode() + b"\nferm\xe9 !", "a.txt")


@pytest.mark.parametrize("text", ["<meta charset=windows-1252>é", "A fee of €8 × 2", "ș"])
def test_valid_utf8_is_never_read_as_windows_1252(text: str) -> None:
    assert decode(text.encode(), "a.txt") == text


def test_a_truncated_utf16_file_is_called_damaged() -> None:
    with pytest.raises(InvalidRequestError, match="damaged UTF-16"):
        decode("hotel".encode("utf-16")[:-1], "a.txt")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\nonly ASCII follows", "a PDF"),
        (b"PK\x03\x04\x14\x00", "DOCX or XLSX"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"\xff\xd8\xff\xe0", "an image"),
        (b"some text\x00and more", "binary data"),
        (bytes(64), "binary data"),
        (bytes(range(1, 128)), "binary data"),
    ],
)
def test_binary_data_is_named(data: bytes, kind: str) -> None:
    with pytest.raises(InvalidRequestError, match=rf"a\.txt looks like .*{kind}"):
        decode(data, "a.txt")


@settings(derandomize=True, deadline=None)
@given(st.binary())
def test_any_bytes_give_text_or_a_message(data: bytes) -> None:
    try:
        assert "\0" not in decode(data, "a.txt")
    except InvalidRequestError as error:
        assert "a.txt" in str(error)


def test_gzip_is_told_by_content(tmp_path: Path) -> None:
    (tmp_path / "a.txt").write_bytes(gzip.compress(FRENCH.encode("utf-16")))
    assert read_text(tmp_path / "a.txt", max_bytes=1000) == FRENCH


def test_a_dash_is_standard_input(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"caf\xe9" * 10)))
    assert read_text(Path("-"), max_bytes=40) == "café" * 10
    sys.stdin.seek(0)
    with pytest.raises(LimitExceededError, match="standard input holds at least 11 bytes"):
        read_text(Path("-"), max_bytes=10)


def test_a_pipe_is_read_to_its_end(tmp_path: Path) -> None:
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=[b"x" * 200_000], daemon=True).start()
    assert read_text(pipe, max_bytes=200_000) == "x" * 200_000


@pytest.mark.parametrize(
    ("data", "seen"),
    [(b"x" * 5000, "holds 5,000"), (gzip.compress(b"x" * 5000), "unpacks to at least 1,001")],
    ids=["plain", "gzipped"],
)
def test_too_much_gives_the_limit_and_the_size(tmp_path: Path, data: bytes, seen: str) -> None:
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(LimitExceededError, match=f"{seen} bytes, and the limit is 1,000"):
        read_text(tmp_path / "a", max_bytes=1000)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "does not exist"),
        (".", "is a folder"),
        ("cut.gz", "damaged gzip"),
        ("cut.gz/inside", "cannot be read: Not a directory"),
    ],
)
def test_an_unreadable_path_names_the_cause(tmp_path: Path, name: str, cause: str) -> None:
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"hotel")[:-6])
    with pytest.raises(InvalidRequestError, match=cause):
        read_text(tmp_path / name, max_bytes=1000)
