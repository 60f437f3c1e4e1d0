"""How the time to read a file grows with repeated punctuation: about 4 is linear, 16 quadratic."""

import sys
import time
from contextlib import suppress
from itertools import product

from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.documents import chunk_document, read_documents

FILES = {
    "a.rst": "Text {} end\n",
    "role.rst": "Text :role:`a{}b`\n",
    "a.md": "Text {} end\n",
    "a.html": "<p>Text {} end",
    "a.csv": "a,b\n1,x{}\n",
    "a.eml": "Subject: a\n\nText {} end\n",
}
UNITS = ["-", "*", " ", "a-", ":a", "*a ", "`a ", "|a ", "[", "\n\n----\n\na"]
WORST_RATIO = 9
NOISE_S = 0.05


def seconds(name: str, unit: str, length: int) -> float:
    data, began = FILES[name].format(unit * (length // len(unit))).encode(), time.process_time()
    with suppress(InvalidRequestError):
        for document in read_documents(data, name, max_bytes=10**7):
            list(chunk_document(document, name))
    return time.process_time() - began


def main() -> None:
    ratios = {}
    for name, unit in product(FILES, UNITS):
        _, short, long = (seconds(name, unit, length) for length in (10, 5_000, 20_000))
        ratios[name, unit] = long / max(short, NOISE_S / 4)
    worst = max(ratios, key=ratios.get)
    print(f"Four times the text takes at most {ratios[worst]:.1f} times as long: {worst}")
    sys.exit(ratios[worst] > WORST_RATIO)


if __name__ == "__main__":
    main()
