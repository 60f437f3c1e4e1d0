"""Small PDF files, written by hand."""

import zlib
from hashlib import md5

from pdfminer.arcfour import Arcfour
from pdfminer.pdfdocument import PDFStandardSecurityHandler

PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "


def pdf(*pages: str, password: bytes | None = None, entries: str = "") -> bytes:
    padding = PDFStandardSecurityHandler.PASSWORD_PADDING
    key = md5(((password or b"") + padding)[:32] + bytes(32) + b"\xfc\xff\xff\xffid").digest()[:5]
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]>>"]
    for content in pages:
        number, stream = len(objects) + 2, zlib.compress(content.encode("cp1252"))
        if password is not None:
            stream = Arcfour(md5(key + bytes([number, 0, 0, 0, 0])).digest()[:10]).encrypt(stream)
        objects += [
            f"<</Type/Page/MediaBox[0 0 600 800]/Contents {number} 0 R{entries}"
            f"/Resources<</Font<</F {font}>>>>>>",
            f"<</Filter/FlateDecode/Length {len(stream)}>>\n"
            f"stream\n{stream.decode('latin-1')}\nendstream",
        ]
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    user = Arcfour(key).encrypt(padding).hex()
    lock = f"/ID[(id)(id)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'00' * 32}>/U<{user}>>>"
    trailer = f"trailer\n<</Root 1 0 R{'' if password is None else lock}>>"
    return f"{file}{table}{trailer}\nstartxref\n{len(file)}\n%%EOF".encode("latin-1")


def at(x: int, top: int, *lines: str, size: int = 10) -> str:
    return "".join(
        f"BT /F {size} Tf {x} {800 - top - 12 * n} Td ({line}) Tj ET "
        for n, line in enumerate(lines)
    )
