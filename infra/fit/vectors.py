"""The model's hidden states, kept on disk, so that only the first fit pays for them."""

import hashlib
import io
import os
import sqlite3
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import numpy as np
from rich.progress import track

from groundwire_services.verifier.entailment.encoder import Encoded, Encoder

Pair = tuple[str, str]


class VectorStore:
    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path, timeout=60)
        self._database.execute("PRAGMA journal_mode=WAL")
        self._database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, arrays)")

    def missing(self, pairs: Iterable[Pair]) -> list[Pair]:
        known = {key for (key,) in self._database.execute("SELECT key FROM vectors")}
        return [pair for pair in dict.fromkeys(pairs) if _key(pair) not in known]

    def fill(self, pairs: list[Pair], encoder: Encoder) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = zip(pairs, pool.map(lambda pair: encoder(*pair), pairs), strict=True)
            for pair, encoded in track(results, "Encoding", total=len(pairs)):
                arrays = io.BytesIO()
                np.savez(arrays, **asdict(encoded))
                with self._database:
                    row = (_key(pair), arrays.getvalue())
                    self._database.execute("INSERT OR REPLACE INTO vectors VALUES (?, ?)", row)

    def __getitem__(self, pair: Pair) -> Encoded:
        query = "SELECT arrays FROM vectors WHERE key = ?"
        (arrays,) = self._database.execute(query, (_key(pair),)).fetchone()
        return Encoded(**np.load(io.BytesIO(arrays)))


def _key(pair: Pair) -> str:
    return hashlib.sha256("\0".join(pair).encode()).hexdigest()
